package io.barcast.forecast.network;

import io.barcast.support.Seeds;
import io.barcast.tensor.Precision;
import io.barcast.tensor.Scope;
import io.barcast.tensor.Tensor;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Dropout whose masks are cut from a pool drawn once. That costs far less than drawing each mask, and makes a step's
 * masks depend on its seed alone.
 */
final class Dropout {
    /** One pass's masks. */
    interface Masks {
        Masks NONE = like -> Optional.empty();

        /** What to multiply such a tensor by, unless nothing is dropped. */
        Optional<Tensor> draw(Tensor like);
    }

    private static final int SPARE_POSITIONS = 1 << 20;

    private final @Nullable Tensor pool;

    /** {@code largest} is the size of the largest tensor that will be masked. */
    Dropout(double rate, int largest, Precision precision, long seed) {
        if (rate == 0) {
            pool = null;
            return;
        }
        SplittableRandom random = Seeds.stream(seed, "dropout pool");
        float[] masks = new float[largest + SPARE_POSITIONS];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = random.nextDouble() < rate ? 0 : (float) (1 / (1 - rate));
        }
        pool = Scope.keep(() -> Tensor.of(masks, masks.length).to(precision));
    }

    Masks masks(SplittableRandom random) {
        Tensor masks = pool;
        return masks == null ? Masks.NONE : like -> Optional.of(masks.stretch(random.nextInt(SPARE_POSITIONS), like));
    }
}
