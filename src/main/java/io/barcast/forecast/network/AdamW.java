package io.barcast.forecast.network;

import io.barcast.forecast.OptimizerSettings;
import io.barcast.tensor.DeviceKind;
import io.barcast.tensor.Lanes;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * PyTorch's AdamW with clipping by global norm, on flat vectors. The vectors are cut into pieces that fit a core's
 * cache, and the lanes update those in parallel. No value is read back from the device.
 */
final class AdamW {
    private static final double BETA_1 = 0.9;
    private static final double BETA_2 = 0.999;
    private static final double EPSILON = 1e-8;
    private static final int CPU_PIECE = 1 << 16;

    /** Views of the same range of every vector. {@code gradient} is the first lane's, and {@code others} are the rest's. */
    private record Piece(
            int index,
            boolean decays,
            Tensor weights,
            Tensor mean,
            Tensor square,
            Tensor gradient,
            List<Tensor> others) {}

    /** The running means of the gradient and of its square. */
    record State(float[] mean, float[] square) {}

    private final OptimizerSettings settings;
    private final Lanes lanes;
    private final List<Piece> pieces = new ArrayList<>();
    private final Tensor squaredNorms;
    private final Tensor mean;
    private final Tensor square;

    /** {@code gradients} holds each lane's share of the gradient. */
    AdamW(LoadedNetwork loaded, ParameterLayout layout, List<Tensor> gradients) {
        settings = loaded.settings().training().optimizer();
        lanes = loaded.lanes();
        int size = layout.size();
        int decaying = layout.decayingSize();
        int longest = loaded.compute().device() == DeviceKind.CPU ? CPU_PIECE : size;
        mean = Tensor.zeros(size);
        square = Tensor.zeros(size);
        for (int from = 0; from < size; ) {
            int start = from;
            int length = Math.min((from < decaying ? decaying : size) - from, longest);
            UnaryOperator<Tensor> cut = flat -> flat.narrow(0, start, length);
            pieces.add(new Piece(
                    pieces.size(),
                    from < decaying,
                    cut.apply(loaded.weights().flat()),
                    cut.apply(mean),
                    cut.apply(square),
                    cut.apply(gradients.get(0)),
                    gradients.stream().skip(1).map(cut).toList()));
            from += length;
        }
        squaredNorms = Tensor.zeros(pieces.size());
    }

    /** Moves every lane's gradient into the first lane's. */
    void gather() {
        lanes.forEach(pieces, piece -> {
            for (Tensor other : piece.others()) {
                piece.gradient().add(other);
                other.clear();
            }
        });
    }

    /** Takes step number {@code count}, counted from 1, by the gathered gradient, and clears that. */
    void step(int count, double learningRate) {
        lanes.forEach(
                pieces,
                piece -> squaredNorms
                        .narrow(0, piece.index(), 1)
                        .assign(piece.gradient().matmul(piece.gradient())));
        Scope.run(() -> {
            Tensor excess = squaredNorms
                    .sum()
                    .sqrt()
                    .plus(1e-6)
                    .times(1 / settings.clipNorm())
                    .atLeast(1);
            lanes.forEach(pieces, piece -> update(piece, excess, count, learningRate));
        });
    }

    State state() {
        return new State(Scope.read(() -> mean), Scope.read(() -> square));
    }

    void restore(State state) {
        Scope.run(() -> mean.assign(Tensor.of(state.mean, state.mean.length)));
        Scope.run(() -> square.assign(Tensor.of(state.square, state.square.length)));
    }

    private void update(Piece piece, Tensor excess, int count, double learningRate) {
        Tensor gradient = piece.gradient().dividedBy(excess);
        piece.gradient().clear();
        piece.mean().approach(gradient, 1 - BETA_1);
        gradient.scale(gradient);
        piece.square().approach(gradient, 1 - BETA_2);
        if (piece.decays()) {
            piece.weights().scale(1 - learningRate * settings.weightDecay());
        }
        // The second moment's bias correction is moved out of the denominator, which saves a pass.
        double correction = Math.sqrt(1 - Math.pow(BETA_2, count));
        Tensor denominator = piece.square().sqrt().plus(EPSILON * correction);
        piece.weights()
                .addQuotient(piece.mean(), denominator, -learningRate * correction / (1 - Math.pow(BETA_1, count)));
    }
}
