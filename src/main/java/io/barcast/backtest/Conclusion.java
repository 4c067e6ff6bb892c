package io.barcast.backtest;

import io.barcast.support.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A backtest's verdicts in a plain sentence. */
public final class Conclusion {
    public static final String VOLATILITY = "No signals: a volatility model is a gate, so it is scored and not traded.";

    private Conclusion() {}

    public static String of(BacktestReport report, List<BacktestReport.Blocked> blocked) {
        Map<Verdict, List<String>> ratios = new EnumMap<>(Verdict.class);
        for (BacktestReport.Row row : report.sweep()) {
            if (row.verdict() == null) {
                return "No verdict: the model has already seen these dates, so the figures say nothing about its skill.";
            }
            ratios.computeIfAbsent(row.verdict(), unused -> new ArrayList<>()).add(row.name());
        }
        boolean ranked = report.sweep().get(0).portfolio() != null;
        if (ratios.containsKey(Verdict.EDGE)) {
            return (ranked
                            ? "Edge: the portfolio beats its"
                            : "Edge at " + String.join(", ", ratios.get(Verdict.EDGE)) + ": the signals beat their")
                    + " time-shifted control, and the net return's 95% interval lies above zero.";
        }
        if (ratios.containsKey(Verdict.NO_EDGE)) {
            return ranked
                    ? "No edge: the portfolio does not both beat its time-shifted control and clearly make money after costs."
                    : "No edge: at no ratio do the signals both beat their time-shifted control and clearly make money after costs.";
        }
        if (report.signals() == 0) {
            return "No signals: "
                    + (ranked
                            ? "no symbol had a forecast on these dates"
                            : blocked.isEmpty()
                                    ? "no forecast move passed the threshold"
                                    : "the gates blocked every one")
                    + ", so there is nothing to judge.";
        }
        if (ratios.containsKey(Verdict.PERIOD_TOO_SHORT)) {
            BacktestReport.Length length = report.length();
            return Text.format(
                    "Period too short to judge: a verdict needs %,d %s, which is %d times the %s, and these dates have %,d.",
                    length.needed(),
                    length.inWeeks() ? "weeks" : "trading days",
                    Judge.LEAST_BLOCKS,
                    ranked ? "time between rebalances" : "longest hold",
                    length.tested());
        }
        int most = report.sweep().stream()
                .mapToInt(BacktestReport.Row::trades)
                .max()
                .orElse(0);
        return "Too few trades to judge: a verdict needs " + Judge.LEAST_TRADES + ", and there are " + most + ".";
    }

    public static String ratioName(double ratio) {
        return ratio == 0 ? "no stop" : "1:" + Text.number(ratio);
    }
}
