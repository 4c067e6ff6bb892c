package io.barcast.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.market.Bars;
import io.barcast.network.Checkpoints;
import io.barcast.network.TrainingState;
import io.barcast.support.Digests;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Ties a training run's checkpoints to the bars that it learns from. */
final class TrainingCheckpoints implements Checkpoints {
    private final JobContext context;
    private final MessageDigest digest = Digests.sha256();
    private String fingerprint = "";

    TrainingCheckpoints(JobContext context) {
        this.context = context;
    }

    /** Adds a symbol's bars to the fingerprint, before training starts. */
    Bars note(Bars bars) {
        digest.update((bars.symbol() + " " + bars.size()).getBytes(UTF_8));
        ByteBuffer column = ByteBuffer.allocate(Long.BYTES * bars.size());
        column.asLongBuffer().put(bars.time());
        digest.update(column.array());
        for (double[] values : List.of(bars.open(), bars.high(), bars.low(), bars.close(), bars.volume())) {
            column.asDoubleBuffer().put(values);
            digest.update(column.array());
        }
        return bars;
    }

    @Override
    public Optional<TrainingState> restore() {
        fingerprint = HexFormat.of().formatHex(digest.digest());
        return context.saves().open().flatMap(bytes -> {
            try (bytes) {
                Optional<TrainingState> state = TrainingState.read(bytes, fingerprint);
                context.progress()
                        .log(
                                state.map(found -> "resuming from step "
                                                + found.position().step())
                                        .orElse(
                                                "starting over: bars in the job's range, or Barcast's checkpoint format, changed since the checkpoint"));
                return state;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void offer(Supplier<TrainingState> state) {
        context.saves().offer(() -> state.get().open(fingerprint));
    }
}
