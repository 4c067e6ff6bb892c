package io.barcast.tensor;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.List;

/**
 * A libtorch tensor, with only those operations that are safe in both precisions. Results belong to the calling
 * thread's {@link Scope}. Methods that return nothing change this tensor in place.
 */
public final class Tensor {

    // Libtorch's codes for its scalar types.
    private static final int FLOAT32 = 6;
    private static final int BFLOAT16 = 15;

    private final PtNDArray array;

    Tensor(PtNDArray array) {
        this.array = array;
    }

    /** A float32 copy of these values on the scope's device. */
    public static Tensor of(float[] values, long... shape) {
        // DJL's array borrows a Java buffer, which libtorch must not outlive when it saves a tensor for gradients.
        try (NDArray borrowed = Scope.manager().create(values, new Shape(shape))) {
            return own(borrowed.duplicate());
        }
    }

    public static Tensor zeros(long size) {
        return own(Scope.manager().zeros(new Shape(size), DataType.FLOAT32));
    }

    private static Tensor own(NDArray result) {
        result.attach(Scope.manager());
        return new Tensor((PtNDArray) result);
    }

    PtNDArray array() {
        return array;
    }

    public long[] shape() {
        return array.getShape().getShape().clone();
    }

    /** Copies the values to the host, waiting for the device. */
    float[] toFloats() {
        return Operators.call("to_host", this).array.toFloatArray();
    }

    /** This tensor in another precision, with gradients flowing through; the same memory if it has that one. */
    public Tensor to(Precision precision) {
        return Operators.call("cast", this, precision == Precision.BFLOAT16 ? BFLOAT16 : FLOAT32);
    }

    public Tensor reshape(long... shape) {
        return own(JniUtils.reshape(array, shape));
    }

    public Tensor permute(long... axes) {
        return own(JniUtils.permute(array, axes));
    }

    /** A view of {@code length} entries along an axis. */
    public Tensor narrow(int axis, long start, long length) {
        return Operators.call("narrow", this, axis, start, length);
    }

    /** A view of each entry along an axis, without that axis. */
    public List<Tensor> unbind(int axis) {
        return Operators.callForList("unbind", this, axis);
    }

    public Tensor plus(Tensor other) {
        return own(JniUtils.add(array, other.array));
    }

    public Tensor minus(Tensor other) {
        return own(JniUtils.sub(array, other.array));
    }

    public Tensor times(Tensor other) {
        return own(JniUtils.mul(array, other.array));
    }

    public Tensor dividedBy(Tensor other) {
        return own(JniUtils.div(array, other.array));
    }

    public Tensor plus(double value) {
        return Operators.call("add_scalar", this, value);
    }

    public Tensor times(double factor) {
        return Operators.call("mul_scalar", this, factor);
    }

    public Tensor atLeast(double least) {
        return Operators.call("clamp_min", this, least);
    }

    public Tensor max(Tensor other) {
        return own(JniUtils.max(array, other.array));
    }

    public Tensor sqrt() {
        return own(JniUtils.sqrt(array));
    }

    public Tensor sum() {
        return own(JniUtils.sum(array));
    }

    public Tensor mean(int axis) {
        return own(JniUtils.mean(array, axis, false));
    }

    public Tensor matmul(Tensor other) {
        return own(JniUtils.matmul(array, other.array));
    }

    /** {@code this @ weight.T + bias} over the last axis. */
    public Tensor linear(Tensor weight, Tensor bias) {
        return own(JniUtils.linear(array, weight.array, bias.array));
    }

    /** LayerNorm over the last axis, without its learned scale and shift. */
    public Tensor standardize() {
        return Operators.call("standardize", this);
    }

    /** The exact GELU, not its tanh approximation. */
    public Tensor gelu() {
        return own(JniUtils.gelu(array));
    }

    /** Softmax over the last axis. */
    public Tensor softmax() {
        if (array.getDevice().isGpu()) {
            return Operators.call("softmax", this, -1);
        }
        // The CPU kernel vectorizes along a row only if that is long. Ours are short, so it is given columns.
        long[] shape = shape();
        Tensor columns = reshape(-1, shape[shape.length - 1]).permute(1, 0);
        return Operators.call("softmax", columns, 0).permute(1, 0).reshape(shape);
    }

    /** A view of the same memory for which {@link #gradients} can be asked. */
    public Tensor trainable() {
        PtNDArray leaf = JniUtils.detachGradient(array);
        JniUtils.attachGradient(leaf, true);
        return own(leaf);
    }

    /** The gradients of this recorded scalar. Nothing is stored on the inputs, so threads may share them. */
    public List<Tensor> gradients(List<Tensor> inputs) {
        return Operators.callForList("gradients", this, inputs);
    }

    /** Overwrites the values, converting their precision. */
    public void assign(Tensor source) {
        Operators.callInPlace("assign", this, source);
    }

    public void add(Tensor other) {
        JniUtils.addi(array, other.array);
    }

    public void scale(double factor) {
        Operators.callInPlace("scale", this, factor);
    }

    /** Moves this share of the way toward {@code target}. */
    public void approach(Tensor target, double share) {
        Operators.callInPlace("approach", this, target, share);
    }

    /** Adds {@code factor * numerator / denominator}. */
    public void addQuotient(Tensor numerator, Tensor denominator, double factor) {
        Operators.callInPlace("add_quotient", this, numerator, denominator, factor);
    }
}
