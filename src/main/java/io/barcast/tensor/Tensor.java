package io.barcast.tensor;

import static io.barcast.tensor.Operators.COMMON;

import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.IValue;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A libtorch tensor. Results belong to the calling thread's {@link Scope}. Methods that return nothing change this
 * tensor in place. One length of a shape may be -1, for whatever is left.
 */
public final class Tensor {

    // Libtorch's codes for its scalar types.
    private static final int FLOAT32 = 6;
    private static final int BFLOAT16 = 15;

    /** A multiple of the widest vector, so that no row is left to scalar code, which rounds differently. */
    private static final int SOFTMAX_GROUP = 64;

    /** A result, and the map from a gradient at that result to the gradient at the input. */
    public record Differentiable(Tensor result, List<Tensor> needs, UnaryOperator<Tensor> backward) {}

    private IValue value;

    Tensor(IValue value) {
        this.value = value;
        Scope.current().own(this);
    }

    /** A float32 copy of these values on the scope's device. It does not wait for a GPU. */
    public static Tensor of(float[] values, long... shape) {
        boolean gpu = Scope.current().onGpu();
        return Scope.keep(() -> {
            Tensor host = COMMON.call("staging", new long[] {values.length}, gpu);
            host.withMemory(memory -> memory.put(values));
            return (gpu ? COMMON.call("to_gpu", host) : host).reshape(shape);
        });
    }

    public static Tensor zeros(long size) {
        return COMMON.call("zeros", size, Scope.current().onGpu() ? "cuda" : "cpu");
    }

    /** The three along a new first axis. */
    public static Tensor stack(Tensor a, Tensor b, Tensor c) {
        return COMMON.call("stack", a, b, c);
    }

    IValue value() {
        return value;
    }

    void free() {
        value.close();
    }

    /** Exchanges contents, so that a tensor of a long-lived scope can take on a new result. */
    void exchange(Tensor other) {
        IValue mine = value;
        value = other.value;
        other.value = mine;
    }

    /** Copies the values to the host, waiting for the device. */
    float[] toFloats() {
        return COMMON.call("to_host", this).withMemory(memory -> {
            float[] values = new float[memory.remaining()];
            memory.get(values);
            return values;
        });
    }

    /** This tensor is on the host, contiguous and in float32. */
    private <T> T withMemory(Function<FloatBuffer, T> use) {
        try (PtNDArray array = value.toTensor(Torch.HOST)) {
            return use.apply(array.toByteBuffer(true).asFloatBuffer());
        }
    }

    /** This tensor in another precision; the same memory if it has that one. */
    public Tensor to(Precision precision) {
        return COMMON.call("cast", this, precision == Precision.BFLOAT16 ? BFLOAT16 : FLOAT32);
    }

    public Tensor reshape(long... shape) {
        return COMMON.call("reshape", this, shape);
    }

    /** Sees this tensor in the shape {@code split}, takes those axes in another order, and joins them into {@code shape}. */
    public Tensor rearrange(long[] split, long[] axes, long... shape) {
        return COMMON.call("rearrange", this, split, axes, shape);
    }

    /** A view with two axes exchanged. */
    public Tensor swap(int first, int second) {
        return COMMON.call("swap", this, first, second);
    }

    /** A view with the last two axes exchanged. */
    public Tensor transposed() {
        return swap(-1, -2);
    }

    /** A view of {@code length} entries along an axis. */
    public Tensor narrow(int axis, long start, long length) {
        return COMMON.call("narrow", this, axis, start, length);
    }

    /** A view of one entry along an axis, without that axis. */
    public Tensor select(int axis, long index) {
        return COMMON.call("select", this, axis, index);
    }

    /** A view of this vector from {@code start} on, in the shape of another tensor. */
    public Tensor stretch(long start, Tensor like) {
        return COMMON.call("stretch", this, start, like);
    }

    /** Copies along a new axis. */
    public Tensor repeat(int axis, int count) {
        return COMMON.call("repeat", this, axis, count);
    }

    public Tensor plus(Tensor other) {
        return COMMON.call("plus", this, other);
    }

    public Tensor minus(Tensor other) {
        return COMMON.call("minus", this, other);
    }

    public Tensor times(Tensor other) {
        return COMMON.call("times", this, other);
    }

    public Tensor dividedBy(Tensor other) {
        return COMMON.call("divided_by", this, other);
    }

    public Tensor plusProduct(Tensor a, Tensor b) {
        return COMMON.call("plus_product", this, a, b);
    }

    public Tensor plus(double number) {
        return COMMON.call("plus_scalar", this, number);
    }

    public Tensor times(double factor) {
        return COMMON.call("times_scalar", this, factor);
    }

    public Tensor atLeast(double least) {
        return COMMON.call("at_least", this, least);
    }

    public Tensor sign() {
        return COMMON.call("sign", this);
    }

    public Tensor sqrt() {
        return COMMON.call("sqrt", this);
    }

    public Tensor sum() {
        return COMMON.call("total", this);
    }

    public Tensor sum(int axis) {
        return COMMON.call("sum", this, axis);
    }

    public Tensor mean(int axis) {
        return COMMON.call("mean", this, axis);
    }

    public Tensor matmul(Tensor other) {
        return COMMON.call("matmul", this, other);
    }

    /** The products of two stacks of matrices, times a factor. */
    public Tensor matmul(Tensor other, double factor) {
        return COMMON.call("scaled_matmul", this, other, factor);
    }

    /** {@code this @ weight.T + bias} over the last axis. */
    public Tensor linear(Tensor weight, Tensor bias) {
        return COMMON.call("linear", this, weight, bias);
    }

    /** LayerNorm over the last axis, without its learned scale and shift. */
    public Differentiable standardize() {
        // Not one tensor but three: the result, and each row's mean and spread.
        Tensor norm = COMMON.call("standardize", this);
        return new Differentiable(
                COMMON.call("first", norm),
                List.of(this, norm),
                gradient -> COMMON.call("standardize_gradient", this, norm, gradient));
    }

    /** The exact GELU, not its tanh approximation. */
    public Differentiable gelu() {
        return new Differentiable(
                COMMON.call("gelu", this), List.of(this), gradient -> COMMON.call("gelu_gradient", this, gradient));
    }

    /**
     * Softmax over the last axis. The CPU kernels vectorize along a row only if that is long. Ours are short, so there
     * the rows are turned into columns, and the gradient's row sums are a matrix product.
     */
    public Differentiable softmax() {
        boolean gpu = Scope.current().onGpu();
        Tensor shares = gpu ? COMMON.call("softmax", this) : COMMON.call("short_softmax", this, SOFTMAX_GROUP);
        return new Differentiable(
                shares,
                List.of(shares),
                gradient -> COMMON.call(gpu ? "softmax_gradient" : "short_softmax_gradient", shares, gradient));
    }

    /** Overwrites the values, converting their precision. */
    public void assign(Tensor source) {
        COMMON.callInPlace("assign", this, source);
    }

    public void clear() {
        COMMON.callInPlace("clear", this);
    }

    public void add(Tensor other) {
        COMMON.callInPlace("add", this, other);
    }

    public void addProduct(Tensor a, Tensor b) {
        COMMON.callInPlace("add_product", this, a, b);
    }

    public void scale(Tensor factors) {
        COMMON.callInPlace("multiply", this, factors);
    }

    public void scale(double factor) {
        COMMON.callInPlace("scale", this, factor);
    }

    /** Moves this share of the way toward {@code target}. */
    public void approach(Tensor target, double share) {
        COMMON.callInPlace("approach", this, target, share);
    }

    /** Adds {@code factor * numerator / denominator}. */
    public void addQuotient(Tensor numerator, Tensor denominator, double factor) {
        COMMON.callInPlace("add_quotient", this, numerator, denominator, factor);
    }
}
