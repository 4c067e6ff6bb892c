package io.barcast.barfile;

import io.barcast.market.CorporateAction;
import io.barcast.support.Text;
import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads splits and dividends, from a table of them or from the columns of a bar file. */
final class ActionRows {
    private static final Pattern RATIO = Pattern.compile("(?i)([\\d.,]+)\\s*(?::|/|-?\\s*for\\s*-?)\\s*([\\d.,]+)");
    private static final int MOST_ACTIONS = 2_000_000;
    private static final double LARGEST_SPLIT = 100_000;

    private record Key(String symbol, LocalDate date, CorporateAction.Kind kind) {}

    private final CsvTable table;
    private final Spelling spelling;
    private final Map<Key, CorporateAction> actions = new LinkedHashMap<>();

    ActionRows(CsvTable table, Spelling spelling) {
        this.table = table;
        this.spelling = spelling;
    }

    /** Whether these are the columns of a table of actions. */
    static boolean fits(Set<Column> columns) {
        return Collections.disjoint(columns, Column.PRICES)
                && (columns.contains(Column.SPLIT)
                        || columns.contains(Column.DIVIDEND)
                        || columns.containsAll(Set.of(Column.SPLIT_FROM, Column.SPLIT_TO))
                        || columns.containsAll(Set.of(Column.ACTION, Column.VALUE)));
    }

    /** One bad row refuses a table, since a dropped split spoils every price before it. */
    List<CorporateAction> readTable() {
        table.scan(row -> {
            try {
                row.checkWidth();
                String symbol = spelling.symbol(row);
                for (CorporateAction action :
                        in(row, symbol, spelling.stamp(row).date(spelling.calendar(symbol)))) {
                    keep(action, /* adding= */ true);
                }
            } catch (UnreadableException e) {
                if (!row.repeatsHeader()) {
                    throw table.fault("line " + row.line() + ": " + e.getMessage());
                }
            }
            return true;
        });
        if (actions.isEmpty()) {
            throw table.fault("has a header but no splits or dividends");
        }
        return table.header().listsPastAdjustments() ? asPaid() : List.copyOf(actions.values());
    }

    /** Takes what one row of a bar file lists. */
    void takeFromBar(CsvTable.Row row, String symbol, LocalDate date) {
        try {
            for (CorporateAction action : in(row, symbol, date)) {
                boolean inPrices = action.kind() == CorporateAction.Kind.DIVIDEND
                        && table.header().listsPastAdjustments();
                if (!action.isNothing() && !inPrices) {
                    keep(action, /* adding= */ false);
                }
            }
        } catch (UnreadableException e) {
            throw table.fault("line " + row.line() + ": " + e.getMessage());
        }
    }

    List<CorporateAction> takenFromBars() {
        for (CorporateAction action : actions.values()) {
            CorporateAction next =
                    actions.get(new Key(action.symbol(), action.date().plusDays(1), action.kind()));
            if (next != null && next.value() == action.value()) {
                throw table.fault("gives " + action.symbol() + " the same "
                        + action.kind().label() + " on " + action.date()
                        + " and the day after; that column must list each one only on its ex-date");
            }
        }
        return List.copyOf(actions.values());
    }

    private List<CorporateAction> in(CsvTable.Row row, String symbol, LocalDate date) {
        double split = split(row.get(Column.SPLIT));
        double dividend = spelling.number(row, Column.DIVIDEND);
        if (!row.get(Column.SPLIT_TO).isEmpty()) {
            split = spelling.number(row, Column.SPLIT_TO) / spelling.number(row, Column.SPLIT_FROM);
        } else if (table.has(Column.ACTION) && !row.get(Column.VALUE).isEmpty()) {
            String kind = Column.letters(row.get(Column.ACTION));
            if (kind.matches("(stock|forward|reverse)?splits?")) {
                split = split(row.get(Column.VALUE));
            } else if (kind.matches("(cash|special)?div(idends?)?")) {
                dividend = spelling.number(row, Column.VALUE);
            } else {
                throw new UnreadableException(Text.quote(row.get(Column.ACTION)) + " is neither split nor dividend");
            }
        }
        if (split < 0
                || split > LARGEST_SPLIT
                || (split > 0 && split < 1 / LARGEST_SPLIT)
                || dividend < 0
                || Double.isInfinite(dividend)) {
            throw new UnreadableException(
                    "a split must be new shares for each old one, and a dividend cash for each share");
        }
        if (!table.has(Column.CLOSE) && Double.isNaN(split) && Double.isNaN(dividend)) {
            throw new UnreadableException("it has neither a split nor a dividend");
        }
        return Stream.of(
                        new CorporateAction(symbol, date, CorporateAction.Kind.SPLIT, split),
                        new CorporateAction(symbol, date, CorporateAction.Kind.DIVIDEND, dividend))
                .filter(action -> !Double.isNaN(action.value()))
                .toList();
    }

    private double split(String text) {
        Matcher ratio = RATIO.matcher(text);
        NumberStyle numbers = spelling.numbers();
        return ratio.matches() ? numbers.parse(ratio.group(1)) / numbers.parse(ratio.group(2)) : numbers.parse(text);
    }

    /** In a table, different dividends of one day are a regular and a special one, and add up. */
    private void keep(CorporateAction action, boolean adding) {
        if (actions.size() >= MOST_ACTIONS) {
            throw table.fault("has more than the limit of " + MOST_ACTIONS + " splits and dividends");
        }
        actions.merge(new Key(action.symbol(), action.date(), action.kind()), action, (old, unused) -> {
            if (!adding || old.isNothing() || old.value() == action.value()) {
                return action;
            }
            if (action.kind() == CorporateAction.Kind.SPLIT && !action.isNothing()) {
                throw new UnreadableException(action.symbol() + " already has another split on " + action.date());
            }
            return action.isNothing()
                    ? old
                    : new CorporateAction(old.symbol(), old.date(), old.kind(), old.value() + action.value());
        });
    }

    /** Turns dividends for today's shares back into what was paid. */
    private List<CorporateAction> asPaid() {
        Map<String, List<CorporateAction>> splits = actions.values().stream()
                .filter(action -> action.kind() == CorporateAction.Kind.SPLIT && !action.isNothing())
                .collect(Collectors.groupingBy(CorporateAction::symbol));
        return actions.values().stream()
                .map(action -> action.kind() == CorporateAction.Kind.SPLIT
                        ? action
                        : new CorporateAction(
                                action.symbol(),
                                action.date(),
                                action.kind(),
                                splits.getOrDefault(action.symbol(), List.of()).stream()
                                        .filter(split -> split.date().isAfter(action.date()))
                                        .mapToDouble(CorporateAction::value)
                                        .reduce(action.value(), (cash, split) -> cash * split)))
                .toList();
    }
}
