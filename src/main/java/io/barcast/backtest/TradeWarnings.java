package io.barcast.backtest;

import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.support.Text;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** What a backtest's reader must be told about its trades, and would not see in its figures. */
final class TradeWarnings {
    private static final int LONGEST_USUAL_PAUSE = 5;

    /** The paper protocol stops just short of it. */
    private static final double ALL_LOST = -0.999999;

    private final Engine engine;
    private final SortedSet<String> heldWithoutBars = new TreeSet<>();
    private final SortedSet<String> ruined = new TreeSet<>();
    private final SortedSet<String> offCalendar = new TreeSet<>();
    private int longestSessions;
    private String longest = "";

    TradeWarnings(Engine engine) {
        this.engine = engine;
    }

    void add(TradedBars prices, List<SymbolTrades> byRatio) {
        Bars bars = prices.bars();
        if (byRatio.stream().anyMatch(traded -> traded.netReturn() <= ALL_LOST)) {
            ruined.add(bars.symbol());
        }
        long usual = Duration.ofDays(LONGEST_USUAL_PAUSE).toSeconds();
        int[] next = prices.next();
        for (int bar = 0; bar < bars.size(); bar++) {
            if (!prices.trades(bar)) {
                if (bars.volume()[bar] > 0) {
                    offCalendar.add(bars.symbol());
                }
            } else if (next[bar] == bars.size()) {
                pause(bars, bar, engine.range().to(), byRatio);
            } else if (bars.time()[next[bar]] - bars.time()[bar] > usual) {
                pause(bars, bar, bars.date(next[bar]).minusDays(1), byRatio);
            }
        }
    }

    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        if (!heldWithoutBars.isEmpty()) {
            sentences.add("Positions in " + some(heldWithoutBars) + " were held through more than "
                    + LONGEST_USUAL_PAUSE
                    + " sessions without trading, in which no stop could end them. The longest was " + longest + ".");
        }
        if (!ruined.isEmpty()) {
            sentences.add("Trades in " + some(ruined) + " lost the symbol's whole part of the capital. "
                    + (engine.rules().sharing() == Account.Sharing.BORROWED
                            ? "The paper protocol leaves out any loss beyond that."
                            : "Any debt counts in full, and the symbol was traded no more."));
        }
        if (!offCalendar.isEmpty()) {
            sentences.add(
                    "No order was filled in the bars of " + some(offCalendar) + " that lie on days when the calendar "
                            + engine.clock().calendar().name() + " has no session.");
        }
        return sentences;
    }

    /** The symbol traded in this bar, and then not up to the end of a date. */
    private void pause(Bars bars, int bar, LocalDate until, List<SymbolTrades> byRatio) {
        LocalDate last = bars.clock().lastDateOf(bars.time()[bar]);
        int sessions = last.isBefore(until)
                ? bars.clock()
                        .calendar()
                        .tradingDays(new DateRange(last.plusDays(1), until))
                        .size()
                : 0;
        if (sessions > LONGEST_USUAL_PAUSE
                && byRatio.stream()
                        .flatMap(traded -> traded.trades().stream())
                        .anyMatch(trade -> trade.entryBar() <= bar
                                && (trade.exitBar() > bar || trade.reason() == ExitReason.OPEN))) {
            heldWithoutBars.add(bars.symbol());
            if (sessions > longestSessions) {
                longestSessions = sessions;
                longest = bars.symbol() + ", for " + sessions + " sessions after " + last;
            }
        }
    }

    private static String some(SortedSet<String> symbols) {
        return Text.some(List.copyOf(symbols));
    }
}
