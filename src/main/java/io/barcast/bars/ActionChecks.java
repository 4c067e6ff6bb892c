package io.barcast.bars;

import io.barcast.market.ActionEvidence;
import io.barcast.market.ActionReview;
import io.barcast.market.BarClock;
import io.barcast.market.CorporateAction;
import io.barcast.market.DateRange;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Suggestions;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;

/** Holds a symbol's splits and dividends against its stored bars. */
record ActionChecks(Handle handle) {
    private static final Period LONGEST_NOTICE = Period.ofYears(1);

    /**
     * Refuses newly stored actions that cannot be right, and unless the user insists, those that the bars contradict.
     *
     * @param fresh oldest first
     */
    void require(String symbol, List<CorporateAction> fresh, boolean insisted) {
        List<StoredSeries> loaded = BarStore.loaded(handle, symbol);
        CorporateAction newest = fresh.get(fresh.size() - 1);
        if (newest.date().isAfter(LocalDate.now(ZoneOffset.UTC).plus(LONGEST_NOTICE))) {
            throw new InvalidInputException("is wrong: " + newest.describe() + " is more than a year ahead");
        }
        if (loaded.isEmpty() && !insisted) {
            List<String> known = handle.select("select distinct symbol from series")
                    .mapTo(String.class)
                    .list();
            throw new InvalidInputException(
                    "replace",
                    "has a " + newest.kind().label() + " for " + symbol
                            + ", which has no bars. Load its bars first, or insist with replace, which keeps it for later"
                            + Suggestions.didYouMean(symbol, known));
        }
        for (StoredSeries series : loaded) {
            ActionReview review = review(series, fresh.get(0).date(), Set.copyOf(fresh)::contains);
            review.fault().or(() -> aboveLastClose(series, fresh)).ifPresent(fault -> {
                throw new InvalidInputException("is wrong: " + fault);
            });
            if (!insisted) {
                review.doubt().ifPresent(doubt -> {
                    throw new InvalidInputException(
                            "replace",
                            "contradicts the stored bars: " + doubt
                                    + ". Check the file; if it is right, insist with replace");
                });
            }
        }
    }

    /** About the actions in or near some dates. */
    List<String> notes(String symbol, DateRange dates) {
        LocalDate from = dates.from().minusDays(ActionEvidence.NEAR_DAYS);
        LocalDate to = dates.to().plusDays(ActionEvidence.NEAR_DAYS);
        List<StoredSeries> loaded = BarStore.loaded(handle, symbol);
        if (loaded.isEmpty()) {
            return List.of(
                    symbol + " has splits or dividends and no bars; they will apply to the next bars under that name");
        }
        return loaded.stream()
                .flatMap(series -> review(series, from, action -> !action.date().isAfter(to)).notes().stream())
                .toList();
    }

    private ActionReview review(StoredSeries series, LocalDate from, Predicate<CorporateAction> wanted) {
        StoredSeries.Loaded loaded = series.loaded();
        BarClock clock = loaded.clock();
        return new ActionReview(
                clock,
                Adjustments.effects(handle, series.symbol(), loaded, from).stream()
                        .filter(effect -> wanted.test(effect.action()))
                        .toList(),
                range -> Adjustments.apply(
                        handle,
                        loaded,
                        BarRows.read(
                                handle,
                                loaded.id(),
                                series.symbol(),
                                clock,
                                clock.startOf(range.from()),
                                clock.endOf(range.to()))));
    }

    /** A dividend that is still to come has only the newest price to go by. */
    private Optional<String> aboveLastClose(StoredSeries series, List<CorporateAction> fresh) {
        StoredSeries.Loaded loaded = series.loaded();
        return fresh.stream()
                .filter(action -> action.kind() == CorporateAction.Kind.DIVIDEND
                        && action.date().isAfter(series.to())
                        && action.date().isBefore(series.to().plus(LONGEST_NOTICE)))
                .max(Comparator.comparingDouble(CorporateAction::value))
                .filter(largest -> largest.value()
                        >= BarRows.read(
                                        handle,
                                        loaded.id(),
                                        series.symbol(),
                                        loaded.clock(),
                                        loaded.last(),
                                        loaded.last() + 1)
                                .close()[0])
                .map(largest -> largest.describe() + " is no smaller than the last price");
    }
}
