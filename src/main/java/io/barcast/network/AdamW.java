package io.barcast.network;

import io.barcast.model.Hyperparameters;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Lanes;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;

/**
 * PyTorch's AdamW with clipping by global norm, on flat vectors. The lanes share the vector in pieces that fit their
 * caches, and no value is read back from the device.
 */
final class AdamW {
    private static final double BETA_1 = 0.9;
    private static final double BETA_2 = 0.999;
    private static final double EPSILON = 1e-8;
    private static final int CPU_PIECE = 1 << 16;

    /** Views of one stretch of every vector. {@code gradients} has one for each lane. */
    private record Piece(
            boolean decays, Tensor master, Tensor working, Tensor mean, Tensor square, List<Tensor> gradients) {}

    private final Hyperparameters settings;
    private final Lanes lanes;
    private final Precision precision;
    private final List<Piece> pieces = new ArrayList<>();
    private final Tensor squaredNorms;
    private final Tensor mean;
    private final Tensor square;

    /** {@code gradients} holds each lane's share of the gradient, which a step adds up and then clears. */
    AdamW(Hyperparameters settings, Weights weights, List<Tensor> gradients, Lanes lanes, DeviceKind device) {
        this.settings = settings;
        this.lanes = lanes;
        this.precision = weights.precision();
        int size = weights.layout().size();
        int decaying = weights.layout().decayingSize();
        mean = Tensor.zeros(size);
        square = Tensor.zeros(size);
        for (int from = 0; from < size; ) {
            int start = from;
            int length =
                    Math.min((from < decaying ? decaying : size) - from, device == DeviceKind.CPU ? CPU_PIECE : size);
            UnaryOperator<Tensor> cut = flat -> flat.narrow(0, start, length);
            pieces.add(new Piece(
                    from < decaying,
                    cut.apply(weights.master()),
                    cut.apply(weights.working()),
                    cut.apply(mean),
                    cut.apply(square),
                    gradients.stream().map(cut).toList()));
            from += length;
        }
        squaredNorms = Tensor.zeros(pieces.size());
    }

    /** Takes step number {@code count}, counted from 1. */
    void step(int count, double learningRate) {
        lanes.run(lane -> forEachPiece(lane, this::gather));
        lanes.run(lane -> {
            Tensor excess = squaredNorms
                    .sum()
                    .sqrt()
                    .plus(1e-6)
                    .times(1 / settings.clipNorm())
                    .atLeast(1);
            forEachPiece(lane, index -> update(pieces.get(index), excess, count, learningRate));
        });
    }

    List<float[]> moments() {
        return List.of(Scope.read(() -> mean), Scope.read(() -> square));
    }

    void restore(List<float[]> moments) {
        Scope.run(() -> mean.assign(Tensor.of(moments.get(0), moments.get(0).length)));
        Scope.run(() -> square.assign(Tensor.of(moments.get(1), moments.get(1).length)));
    }

    private void gather(int index) {
        List<Tensor> gradients = pieces.get(index).gradients();
        Tensor total = gradients.get(0);
        for (Tensor share : gradients.subList(1, gradients.size())) {
            total.add(share);
            share.scale(0);
        }
        squaredNorms.narrow(0, index, 1).assign(total.times(total).sum());
    }

    private void update(Piece piece, Tensor excess, int count, double learningRate) {
        Tensor gradient = piece.gradients().get(0).dividedBy(excess);
        piece.gradients().get(0).scale(0);
        piece.mean().approach(gradient, 1 - BETA_1);
        piece.square().approach(gradient.times(gradient), 1 - BETA_2);
        if (piece.decays()) {
            piece.master().scale(1 - learningRate * settings.weightDecay());
        }
        // The second moment's bias correction is moved out of the denominator, which saves a pass.
        double correction = Math.sqrt(1 - Math.pow(BETA_2, count));
        Tensor denominator = piece.square().sqrt().plus(EPSILON * correction);
        piece.master()
                .addQuotient(piece.mean(), denominator, -learningRate * correction / (1 - Math.pow(BETA_1, count)));
        if (precision != Precision.FLOAT32) {
            piece.working().assign(piece.master());
        }
    }

    private void forEachPiece(int lane, IntConsumer work) {
        for (int i = lane; i < pieces.size(); i += lanes.count()) {
            int index = i;
            Scope.run(() -> work.accept(index));
        }
    }
}
