package io.barcast.support;

import java.util.SplittableRandom;

/** Random streams that depend only on a seed and a position, so that any step of a run can be repeated alone. */
public final class Seeds {
    private Seeds() {}

    public static SplittableRandom stream(long seed, String purpose, long... position) {
        long state = new SplittableRandom(seed).nextLong() ^ purpose.hashCode();
        for (long part : position) {
            state = new SplittableRandom(state).nextLong() ^ part;
        }
        return new SplittableRandom(new SplittableRandom(state).nextLong());
    }

    /** The numbers from 0 to {@code size - 1} in random order. */
    public static int[] permutation(int size, SplittableRandom random) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) {
            int other = random.nextInt(i + 1);
            order[i] = order[other];
            order[other] = i;
        }
        return order;
    }

    /** A standard normal value by the Box-Muller formula, which unlike the JDK's own is the same in every release. */
    public static double normal(SplittableRandom random) {
        return Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()))
                * StrictMath.cos(2 * Math.PI * random.nextDouble());
    }
}
