package io.barcast.forecast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Chooses, on validation windows, how large a median move must be to count as a signal. */
public final class Threshold {
    /** Six thresholds are tried, from "trade every forecast" to "trade only the largest 5%". */
    private static final double[] SHARES_LEFT_OUT = {0, 0.5, 0.7, 0.8, 0.9, 0.95};

    private static final int LEAST_SIGNALS = 30;
    private static final double ROUND_TRIP_COST = 12e-4;

    /** No forecast reaches it in practice, so it stands for no signals. */
    public static final double LARGEST = 10;

    private Threshold() {}

    /**
     * The threshold with the best net return for its number of trades: the total return divided by the square root of
     * that number. Each signal is held to the horizon and charged the default costs.
     */
    public static double choose(FitResult fit, Hyperparameters settings, boolean longOnly) {
        if (!fit.forecaster().givesSignals()) {
            return LARGEST;
        }
        if (settings.target() != Target.CLOSE) {
            return 0;
        }
        Windows windows = fit.validation();
        record Call(double size, double earned) {}
        List<Call> calls = new ArrayList<>();
        for (int w = 0; w < windows.size(); w++) {
            double move = Math.expm1(fit.forecasts()[w * settings.outputs() + settings.lastMedian()]);
            if (move > 0 || (move < 0 && !longOnly)) {
                double outcome = Math.expm1(windows.outcome(w, settings.horizon()));
                calls.add(new Call(Math.abs(move), Math.signum(move) * outcome - ROUND_TRIP_COST));
            }
        }
        calls.sort(Comparator.comparingDouble(Call::size));
        double best = 0;
        double bestMerit = Double.NEGATIVE_INFINITY;
        for (double share : SHARES_LEFT_OUT) {
            int leftOut = (int) (share * calls.size());
            List<Call> taken = calls.subList(leftOut, calls.size());
            double merit = taken.stream().mapToDouble(Call::earned).sum() / Math.sqrt(taken.size());
            if (taken.size() >= LEAST_SIGNALS && merit > bestMerit) {
                bestMerit = merit;
                best = leftOut == 0 ? 0 : calls.get(leftOut - 1).size();
            }
        }
        return Math.min(best, LARGEST);
    }
}
