package io.barcast.strategy;

import io.barcast.bars.StoredSeries;
import io.barcast.forecast.Hyperparameters;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Interval;
import io.barcast.support.Progress;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;

/** Gives the forecasts of a live record the outcomes that the stored bars now show, corrections included. */
final class Settlement {
    /** Adjusting for a split moves an outcome by rounding alone. */
    private static final double ROUNDING = 1e-10;

    private final Stores stores;
    private final String name;
    private final LocalDate asOf;
    private final Map<Integer, ModelVersion> versions = new HashMap<>();
    private final Map<Interval, Map<String, StoredSeries>> stored = new EnumMap<>(Interval.class);
    private final List<NightlyStore.Entry> changed = new ArrayList<>();

    /** It finds no new outcome after {@code asOf}, so that past nights give what they would have given then. */
    Settlement(Stores stores, String name, LocalDate asOf) {
        this.stores = stores;
        this.name = name;
        this.asOf = asOf;
    }

    void prepare(Progress progress) {
        List<String> symbols = stores.nightly().symbols(name);
        for (int done = 0; done < symbols.size(); done++) {
            progress.report("scoring earlier forecasts", done, symbols.size());
            stores.nightly().entries(name, symbols.get(done)).stream()
                    .collect(Collectors.groupingBy(NightlyStore.Entry::version))
                    .forEach((version, entries) -> settle(version(version), entries));
        }
    }

    /** How many outcomes are new or corrected. */
    int outcomes() {
        return changed.size();
    }

    /** Within a transaction that holds the name's lock. */
    void publish(Handle transaction) {
        NightlyStore.setOutcomes(transaction, name, changed);
        changed.stream()
                .map(one -> Map.entry(
                        one.version(), version(one.version()).card().clock().lastDateOf(one.time())))
                .distinct()
                .forEach(day -> LiveRecordStore.rescore(transaction, version(day.getKey()), day.getValue()));
    }

    private ModelVersion version(int number) {
        return versions.computeIfAbsent(number, unused -> stores.models().find(name + "@" + number));
    }

    /** The entries are of one symbol, in time order. */
    private void settle(ModelVersion model, List<NightlyStore.Entry> entries) {
        Hyperparameters settings = model.card().settings();
        StoredSeries series = stored.computeIfAbsent(settings.interval(), stores.bars()::at)
                .get(entries.get(0).symbol());
        if (series == null
                || !series.clock().calendar().isSameMarket(model.card().calendar())) {
            return;
        }
        LocalDate from = series.clock().dateOf(entries.get(0).time());
        LocalDate to = stores.bars()
                .dateAfter(
                        series,
                        entries.get(entries.size() - 1).time(),
                        2 * settings.horizon() + 2 * series.clock().barsPerSession());
        Bars loaded = stores.bars().load(series, new DateRange(from, to.isBefore(from) ? from : to));
        Bars bars = settings.dataset().apply(settings.regularHours() ? loaded.regularHours() : loaded);
        int known = bars.countClosedBy(asOf);
        for (NightlyStore.Entry entry : entries) {
            Double before = entry.outcome();
            int anchor = bars.indexOf(entry.time());
            Double now = anchor >= 0 && anchor + settings.horizon() < (before == null ? known : bars.size())
                    ? settings.target().outcome(bar -> bars.close()[bar], anchor, settings.horizon())
                    : null;
            if ((before == null || now == null) ? !Objects.equals(before, now) : Math.abs(before - now) > ROUNDING) {
                changed.add(new NightlyStore.Entry(entry.version(), entry.symbol(), entry.time(), now));
            }
        }
    }
}
