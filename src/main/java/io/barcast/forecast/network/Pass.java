package io.barcast.forecast.network;

import static java.util.Objects.requireNonNull;

import io.barcast.tensor.Affine;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One run of some windows through the network. When it learns, each layer records here the function that carries a
 * gradient back through it. Libtorch's autograd is not used, because it cannot differentiate oneDNN's packed products.
 */
final class Pass {
    /** Sees each attention. If it asks, it gets the weights of the newest patch's queries, as (query, key). */
    interface Watcher {
        Watcher NONE = (block, axis, weights) -> {};

        void see(int block, SelfAttention.Axis axis, Supplier<Tensor> weights);
    }

    private final LoadedNetwork network;
    private final Scope scope;
    private final @Nullable Parameters gradient;
    private final Dropout.Masks masks;
    private final Watcher watcher;
    private final Deque<UnaryOperator<Tensor>> tape = new ArrayDeque<>();

    private Pass(
            LoadedNetwork network, Scope scope, @Nullable Parameters gradient, Dropout.Masks masks, Watcher watcher) {
        this.network = network;
        this.scope = scope;
        this.gradient = gradient;
        this.masks = masks;
        this.watcher = watcher;
    }

    static Pass forecasting(LoadedNetwork network, Watcher watcher) {
        return new Pass(network, Scope.current(), null, Dropout.Masks.NONE, watcher);
    }

    /** {@link #backward} adds to {@code gradient}. What it needs is kept until the current scope closes. */
    static Pass learning(LoadedNetwork network, Parameters gradient, Dropout.Masks masks) {
        return new Pass(network, Scope.current(), gradient, masks, Watcher.NONE);
    }

    /** The same pass with an empty tape, for a side branch. */
    Pass branch() {
        return new Pass(network, scope, gradient, masks, watcher);
    }

    boolean learns() {
        return gradient != null;
    }

    Dropout.Masks masks() {
        return masks;
    }

    Watcher watcher() {
        return watcher;
    }

    Precision precision() {
        return network.compute().precision();
    }

    Tensor weight(Parameter parameter) {
        return network.weights().get(parameter);
    }

    Affine folded(Linear linear) {
        return network.folded(linear);
    }

    Tensor gradient(Parameter parameter) {
        return requireNonNull(gradient).get(parameter);
    }

    /** Keeps tensors for the backward pass. */
    void save(List<Tensor> tensors) {
        if (learns()) {
            tensors.forEach(scope::adopt);
        }
    }

    /** {@code backward} maps the gradient at a layer's output to that at its input, and reads {@code needs}. */
    void record(List<Tensor> needs, UnaryOperator<Tensor> backward) {
        save(needs);
        tape.push(backward);
    }

    Tensor through(Tensor.Differentiable step) {
        record(step.needs(), step.backward());
        return step.result();
    }

    /** Carries the gradient at the output back through all that was recorded. */
    Tensor backward(Tensor atOutput) {
        return Scope.pipe(atOutput, tape);
    }
}
