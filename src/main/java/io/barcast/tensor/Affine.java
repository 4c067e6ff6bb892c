package io.barcast.tensor;

/**
 * The map {@code x @ weight.T + bias} on rows, by the fastest kernels that the device has. On x86 those are oneDNN's,
 * which add the bias and apply GELU while a tile is in registers, and take the weight already packed into tiles.
 * Libtorch by itself gives float32 to MKL, which runs at under half of oneDNN's rate on AMD's processors.
 */
public final class Affine {
    /** OneDNN chooses its tiles by the number of rows, and chooses the same ones for any large number. */
    private static final int USUAL_ROWS = 1024;

    /** Loaded on first use, since only libtorch for x86 has these. */
    private static final class OneDnn {
        static final Operators OPERATORS = new Operators("onednn.torchscript");
    }

    private final Precision precision;
    private final boolean oneDnn;
    private final boolean widens;
    private final Tensor weight = Tensor.zeros(1);
    private final Tensor packed = Tensor.zeros(1);
    private final Tensor bias = Tensor.zeros(1);

    /** It has no weights until {@link #set}. */
    public Affine(int inputs, int outputs, Precision precision) {
        this(inputs, outputs, precision, !Scope.current().onGpu() && Torch.hasOneDnn(precision));
    }

    Affine(int inputs, int outputs, Precision precision, boolean oneDnn) {
        this.precision = precision;
        this.oneDnn = oneDnn;
        this.widens = outputs > inputs;
    }

    /** Any thread may call this, while no other uses this map. */
    public void set(Tensor newWeight, Tensor newBias) {
        weight.exchange(newWeight.to(precision));
        bias.exchange(newBias.to(precision));
        if (oneDnn) {
            packed.exchange(OneDnn.OPERATORS.call("pack", weight, USUAL_ROWS));
        }
    }

    /** As (outputs, inputs). */
    public Tensor weight() {
        return weight;
    }

    public Tensor bias() {
        return bias;
    }

    public Tensor apply(Tensor x) {
        return oneDnn ? OneDnn.OPERATORS.call("linear", x, packed, bias, "none") : x.linear(weight, bias);
    }

    public Tensor applyWithGelu(Tensor x) {
        return oneDnn
                ? OneDnn.OPERATORS.call("linear", x, packed, bias, "gelu")
                : apply(x).gelu().result();
    }

    /** The gradient at the input, from the gradient at the output. */
    public Tensor inputGradient(Tensor gradient) {
        return product(gradient, weight);
    }

    /** The gradient at the weight, from the input and the gradient at the output. */
    public Tensor weightGradient(Tensor x, Tensor gradient) {
        // The left factor has to be copied in transposed order, so that should be the narrower one.
        return avoidsMkl() && widens
                ? product(x.transposed(), gradient).transposed()
                : product(gradient.transposed(), x);
    }

    private Tensor product(Tensor left, Tensor right) {
        return avoidsMkl() ? OneDnn.OPERATORS.call("matmul", left, right) : left.matmul(right);
    }

    private boolean avoidsMkl() {
        return oneDnn && precision == Precision.FLOAT32;
    }
}
