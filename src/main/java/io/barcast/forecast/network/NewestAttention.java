package io.barcast.forecast.network;

import io.barcast.forecast.Hyperparameters;
import io.barcast.tensor.Tensor;
import java.util.List;

/**
 * Attention across time for the newest patch's query alone, from standardized tokens (B·C·P, D) to (B·C, D).
 *
 * <p>With one query there is no need to project every token. A score {@code q · (K x)} is also {@code (q K) · x}, so the
 * keys' matrix goes to the query, and the values' matrix is applied after the tokens are mixed. The keys' bias moves all
 * of a query's scores alike, and drops out.
 */
final class NewestAttention implements Layer {
    private static final int QUERIES = 0;
    private static final int KEYS = 1;
    private static final int VALUES = 2;

    private final int block;
    private final Linear projection;
    private final int patches;
    private final int width;
    private final int heads;

    NewestAttention(int block, Linear projection, Hyperparameters settings) {
        this.block = block;
        this.projection = projection;
        patches = settings.patches();
        width = settings.network().width();
        heads = settings.network().heads();
    }

    @Override
    public Tensor apply(Tensor x, Pass pass) {
        Tensor weight = pass.folded(projection).weight();
        Tensor bias = pass.folded(projection).bias();
        Tensor tokens = x.reshape(-1, patches, width);
        Tensor newest = tokens.select(1, patches - 1);
        Tensor queries = byHead(newest.linear(rows(weight, QUERIES), rows(bias, QUERIES)));
        Tensor probes = queries.matmul(blocks(weight, KEYS)).swap(0, 1); // (B·C, heads, D)
        var attention = new DotProductAttention(probes, tokens, tokens, width / heads, pass);
        pass.watcher()
                .see(block, SelfAttention.Axis.TIME, () -> attention.shares().reshape(-1, patches));
        Tensor mixed = attention.mixed().swap(0, 1); // (heads, B·C, D)

        pass.record(List.of(newest, queries, mixed), gradient -> {
            Tensor atWeight = pass.gradient(projection.weight());
            Tensor atBias = pass.gradient(projection.bias());
            Tensor atValues = byHead(gradient);
            rows(atBias, VALUES).add(gradient.sum(0));
            blocks(atWeight, VALUES).add(atValues.transposed().matmul(mixed));

            DotProductAttention.Gradients at =
                    attention.backward(atValues.matmul(blocks(weight, VALUES)).swap(0, 1));
            Tensor atProbes = at.queries().swap(0, 1);
            blocks(atWeight, KEYS).add(queries.transposed().matmul(atProbes));

            Tensor atQueries = joined(atProbes.matmul(blocks(weight, KEYS).transposed()));
            rows(atBias, QUERIES).add(atQueries.sum(0));
            rows(atWeight, QUERIES).add(atQueries.transposed().matmul(newest));

            Tensor atTokens = at.keys().plus(at.values());
            atTokens.select(1, patches - 1).add(atQueries.matmul(rows(weight, QUERIES)));
            return atTokens.reshape(-1, width);
        });
        return joined(mixed.matmul(blocks(weight, VALUES).transposed())).plus(rows(bias, VALUES));
    }

    private Tensor rows(Tensor parameter, int part) {
        return parameter.narrow(0, (long) part * width, width);
    }

    /** One part's matrix as (head, feature, D). */
    private Tensor blocks(Tensor matrix, int part) {
        return rows(matrix, part).reshape(heads, -1, width);
    }

    /** Maps (B·C, D) to (head, B·C, feature). */
    private Tensor byHead(Tensor x) {
        return x.reshape(-1, heads, width / heads).swap(0, 1);
    }

    private Tensor joined(Tensor x) {
        return x.swap(0, 1).reshape(-1, width);
    }
}
