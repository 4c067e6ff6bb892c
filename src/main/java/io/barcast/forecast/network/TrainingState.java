package io.barcast.forecast.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.forecast.Checkpoints;
import io.barcast.forecast.LearningCurve;
import io.barcast.support.ChunkStream;
import io.barcast.support.Json;
import io.barcast.support.Progress;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Supplier;

/**
 * Everything that a training run needs to go on exactly as it would have. The schedule, the order of windows and the
 * dropout masks all follow from the seed and the step, so they need no saving.
 *
 * @param bestWeights empty while the best are the initial weights, which the seed gives again
 * @param bestOutputs the best weights' raw outputs on the validation windows
 */
record TrainingState(
        Position position, float[] weights, AdamW.State optimizer, float[] bestWeights, float[] bestOutputs) {
    /** Raise it when the layout changes, or when the same position would lead to other weights. */
    private static final int FORMAT = 1;

    private static final int CHUNK_FLOATS = 1 << 18;

    /**
     * How far the run has come.
     *
     * @param epochLoss the sum of the present epoch's step losses
     * @param bestStep negative before there is a best
     */
    record Position(
            int step,
            double epochLoss,
            List<LearningCurve.Point> points,
            int bestStep,
            long windowsTrained,
            long trainingNanos,
            long validationNanos) {}

    private record Header(int format, String fingerprint, Position position, int[] lengths) {}

    static void offer(Checkpoints checkpoints, Supplier<TrainingState> state) {
        checkpoints.offer().accept(() -> state.get().open(checkpoints.fingerprint()));
    }

    /** Empty if there is no checkpoint, or if it was saved for other bars or in another format. */
    static Optional<TrainingState> latest(Checkpoints checkpoints, Progress progress) {
        return checkpoints.latest().get().flatMap(bytes -> {
            try (var in = new DataInputStream(bytes)) {
                Header header = Json.read(new String(in.readNBytes(in.readInt()), UTF_8), Header.class);
                if (header.format() != FORMAT || !header.fingerprint().equals(checkpoints.fingerprint())) {
                    progress.log(
                            "starting over: bars in the job's range, or Barcast's checkpoint format, changed since the checkpoint");
                    return Optional.empty();
                }
                TrainingState state = read(in, header);
                progress.log("resuming from step " + state.position().step());
                return Optional.of(state);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    /** The bytes, made a chunk at a time. */
    private InputStream open(String fingerprint) {
        List<float[]> vectors = List.of(weights, optimizer.mean(), optimizer.square(), bestWeights, bestOutputs);
        int[] lengths = vectors.stream().mapToInt(vector -> vector.length).toArray();
        byte[] header =
                Json.write(new Header(FORMAT, fingerprint, position, lengths)).getBytes(UTF_8);
        List<Supplier<byte[]>> parts = new ArrayList<>();
        parts.add(() -> ByteBuffer.allocate(Integer.BYTES + header.length)
                .putInt(header.length)
                .put(header)
                .array());
        for (float[] vector : vectors) {
            for (int at = 0; at < vector.length; at += CHUNK_FLOATS) {
                int from = at;
                int count = Math.min(CHUNK_FLOATS, vector.length - from);
                parts.add(() -> {
                    ByteBuffer chunk = ByteBuffer.allocate(Float.BYTES * count);
                    chunk.asFloatBuffer().put(vector, from, count);
                    return chunk.array();
                });
            }
        }
        return new ChunkStream(parts);
    }

    private static TrainingState read(DataInputStream in, Header header) throws IOException {
        PrimitiveIterator.OfInt lengths = Arrays.stream(header.lengths()).iterator();
        float[] weights = readFloats(in, lengths.nextInt());
        var optimizer = new AdamW.State(readFloats(in, lengths.nextInt()), readFloats(in, lengths.nextInt()));
        float[] bestWeights = readFloats(in, lengths.nextInt());
        float[] bestOutputs = readFloats(in, lengths.nextInt());
        return new TrainingState(header.position(), weights, optimizer, bestWeights, bestOutputs);
    }

    private static float[] readFloats(DataInputStream in, int length) throws IOException {
        float[] vector = new float[length];
        byte[] chunk = new byte[Float.BYTES * CHUNK_FLOATS];
        for (int from = 0; from < length; from += CHUNK_FLOATS) {
            int count = Math.min(CHUNK_FLOATS, length - from);
            in.readFully(chunk, 0, Float.BYTES * count);
            ByteBuffer.wrap(chunk).asFloatBuffer().get(vector, from, count);
        }
        return vector;
    }
}
