package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.backtest.NoSignal;
import io.barcast.forecast.Preset;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.queue.Job;
import io.barcast.queue.JobState;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** One daily model of generated bars serves all, and each test has a strategy of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class StrategyTest {
    private static final String RULES =
            "\nmodel: m\ncapital: 90000\nrules: {threshold: 0, longOnly: false, maxHold: 3}";

    private final TestApp app = new TestApp();

    static List<Map<String, String>> csv(TestApp app, String name, Strategy.File file) {
        return Oracle.parse(Samples.text(app.barcast.strategies().csv(name, null, file)));
    }

    @BeforeAll
    void train() {
        app.ingest(Stream.of("A", "B", "C")
                .map(Samples.market(Interval.DAY, 0.8)::bars)
                .toArray(Bars[]::new));
        app.train("m", Preset.ORION, "", "");
    }

    @AfterAll
    void close() {
        app.close();
    }

    @Test
    void theOrdersThatANightPublishesAreThoseThatTheNextFills() {
        app.apply("name: orders" + RULES.replace("maxHold: 3", "maxHold: 2, barriers: quantiles, ratios: [1]"));
        BookState monday = night("orders", "2024-12-02").book();
        BookState tuesday = night("orders", "2024-12-03").book();

        assertThat(monday.orders()).hasSize(3).allSatisfy(order -> {
            assertThat(order.amount()).isEqualTo(30_000);
            assertThat(order.shares()).isEqualTo((long) (30_000 / order.close()));
            assertThat(order.lastBar()).isEqualTo("2024-12-04");
        });
        assertThat(List.of(monday.cash(), monday.equity(), monday.backfilled()))
                .containsExactly(90_000.0, 90_000.0, true);
        assertThat(tuesday.positions()).isNotEmpty().allSatisfy(held -> {
            BookState.Order order = monday.orders().stream()
                    .filter(one -> one.symbol().equals(held.symbol()))
                    .findFirst()
                    .orElseThrow();
            assertThat(held.target()).isEqualTo(held.entry() * (1 + order.target()));
            assertThat(held.stop()).isEqualTo(held.entry() * (1 + order.stop()));
            assertThat(tuesday.declined()).contains(new BookState.Declined(held.symbol(), NoSignal.POSITION_OPEN));
            assertThat(csv(app, "orders", Strategy.File.ORDERS))
                    .anySatisfy(row -> assertThat(row)
                            .containsEntry("symbol", held.symbol())
                            .containsEntry("action", "exit")
                            .containsEntry("at", "close"));
        });
    }

    @Test
    void onlyItsOwnNewNightsChangeABook() {
        app.apply("name: own" + RULES);
        night("own", "2024-12-02");
        assertThat(night("own", "2024-12-05").notes())
                .singleElement()
                .asString()
                .startsWith("No night was run for 2 ");
        BookState state = state("own");

        app.run("kind: forecast\nmodel: m\nasOf: 2024-12-20\nlive: true");
        app.run("kind: backtest\nstrategy: own");
        assertThat(night("own", "2024-12-05").book()).isEqualTo(state);
        assertThat(night("own", "2024-12-03").book()).isNull();
        assertThatThrownBy(() -> night("own", "2024-11-29")).hasMessageContaining("begins later, at 2024-12-02");
        assertThat(state("own")).isEqualTo(state);
    }

    @Test
    void nightsThatRunAtOnceGiveTheBookOfNightsInTurn() {
        List<String> days = List.of("2024-12-09", "2024-12-10", "2024-12-11", "2024-12-12");
        app.apply("name: turn" + RULES);
        app.apply("name: race" + RULES);
        days.forEach(day -> night("turn", day));

        List<Long> jobs = days.stream()
                .map(day -> app.submit("kind: forecast\nstrategy: race\nasOf: " + day)
                        .id())
                .toList();
        List<CompletableFuture<Job>> racing = Stream.of(3, 0, 2, 1)
                .map(i ->
                        CompletableFuture.supplyAsync(() -> app.finish(jobs.get(i)), work -> new Thread(work).start()))
                .toList();

        assertThat(racing).map(job -> job.join().state()).containsOnly(JobState.SUCCEEDED);
        assertThat(state("race")).isEqualTo(state("turn"));
        assertThat(csv(app, "race", Strategy.File.EQUITY)).hasSize(4).isEqualTo(csv(app, "turn", Strategy.File.EQUITY));
    }

    @Test
    void changingAStrategyKeepsItsBookAndOpensAnother() {
        String wide = "name: edit" + RULES.replace("maxHold: 3", "maxHold: 9, barriers: quantiles, ratios: [0]");
        app.apply(wide);
        night("edit", "2024-12-02");
        BookState before = night("edit", "2024-12-03").book();
        Job planned = app.submit("kind: forecast\nstrategy: edit\nasOf: 2024-12-04");

        assertThat(app.apply(wide).state()).isEqualTo(before);
        Strategy changed = app.apply("name: edit" + RULES);

        assertThat(changed.book()).isEqualTo(2);
        assertThat(changed.warnings())
                .singleElement()
                .asString()
                .contains("No order will close", before.positions().get(0).symbol());
        assertThat(app.finish(planned.id()).failure().message()).contains("was changed");
        assertThat(night("edit", "2024-12-04").book().equity()).isEqualTo(90_000);
        assertThat(app.barcast.strategies().get("edit", 1).state()).isEqualTo(before);
        assertThat(app.barcast.strategies().trades("edit", 1)).hasSize(3);
    }

    @Test
    void whatCannotBeTradedIsRefusedByItsField() {
        app.apply("name: fine" + RULES);

        Map.of(
                        "model: nobody", "unknown model",
                        "model: m\nsymbols: [A, Z]", "symbols: Z has no 1d bars",
                        "model: m\nuniverse: none", "universe: there is no universe",
                        "model: m\ncapital: 0", "capital: must be from 1",
                        "model: m\nrules: {ratios: [1, 2]}", "rules.ratios: a strategy trades one",
                        "model: m\nrules: {signalStride: 2}", "rules.signalStride")
                .forEach((fields, message) -> assertThatThrownBy(() -> app.apply("name: bad\n" + fields))
                        .hasMessageContaining(message));
        Map.of(
                        "kind: forecast\nstrategy: fin", "there is no strategy 'fin'",
                        "kind: forecast\nstrategy: fine\nrules: {costBps: 0}", "strategy: takes the place",
                        "kind: backtest\nstrategy: fine\nsymbols: [A]", "strategy: takes the place",
                        "kind: forecast\nstrategy: fine\nasOf: 2021-03-01", "a book holds only later nights")
                .forEach((spec, message) ->
                        assertThatThrownBy(() -> app.submit(spec)).hasMessageContaining(message));
    }

    private ForecastResult night(String strategy, String day) {
        return app.run("kind: forecast\nstrategy: " + strategy + "\nasOf: " + day)
                .resultAs(ForecastResult.class);
    }

    private BookState state(String strategy) {
        return app.barcast.strategies().get(strategy, null).state();
    }
}
