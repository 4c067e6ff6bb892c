package io.barcast.report;

import io.barcast.bars.Findings;
import io.barcast.bars.SeriesHealth;
import io.barcast.bars.SymbolFinding;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.report.html.Block;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.Text;
import java.util.List;
import java.util.function.Function;

/** The findings of the health checks, as pages show them. */
public final class HealthView {
    private HealthView() {}

    public static Phrase status(SeriesHealth.HealthStatus status) {
        Tone tone = switch (status) {
            case BAD -> Tone.BAD;
            case WARNING -> Tone.WARNING;
            case OK -> Tone.GOOD;
        };
        return Phrase.badge(status.label(), tone);
    }

    /** {@code bar} names each finding's bar. */
    public static List<Block> findings(
            Findings findings, int most, String heading, Function<SymbolFinding, Phrase> bar) {
        List<SymbolFinding> shown =
                findings.first().subList(0, Math.min(findings.first().size(), most));
        Block grid = Grid.of(shown)
                .phrase(heading, bar)
                .phrase(
                        "Finding",
                        finding -> Phrase.badge(
                                Words.spaced(finding.kind().label()),
                                finding.kind().isSkipped() ? Tone.BAD : Tone.WARNING))
                .text("Details", HealthView::details)
                .orElse("The checks have found nothing.");
        return findings.count() == shown.size()
                ? List.of(grid)
                : List.of(
                        grid,
                        Prose.note(Text.format("These are %,d of %,d findings.", shown.size(), findings.count())));
    }

    private static String details(SymbolFinding finding) {
        return Words.sentence(finding.text()) + (finding.kind().isSkipped() ? " Models and backtests skip it." : "");
    }

    /** The address of the bars around a finding. */
    public static String around(SymbolFinding finding) {
        Interval interval = finding.interval();
        int days = interval.isIntraday() ? 3 : interval == Interval.DAY ? 30 : 180;
        var dates = new DateRange(finding.date().minusDays(days), finding.date().plusDays(days));
        return Addresses.bars(finding.symbol(), interval, dates);
    }
}
