package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Preset;
import io.barcast.market.GeneratedMarket;
import io.barcast.queue.Job;
import io.barcast.queue.JobStore;
import io.barcast.report.Export;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardTaskTest {
    @ParameterizedTest
    @CsvSource({"HELIOS, forecast", "HELIOS, backtest", "NOVA, backtest"})
    void aShardedJobGivesWhatOneWorkerWould(Preset preset, String kind) {
        try (var app = new TestApp()) {
            GeneratedMarket market = Samples.market(preset.defaults().interval(), 0.6);
            app.ingest(
                    market.bars("A"),
                    market.bars("B"),
                    market.bars("C"),
                    market.bars("OLD").slice(0, 900));
            app.run("kind: train\nmodel: m\npreset: " + preset.label() + "\noverrides: " + Samples.TINY);
            String spec = "model: m\nkind: " + kind
                    + (kind.equals("backtest") ? "\nrules: {threshold: 0}\nreuse: false" : "\nasOf: latest");

            Job whole = app.run(spec);
            Job sharded = app.run(spec + "\nshards: 9");

            assertThat(new JobStore(app.jdbi).children(sharded.id())).hasSize(4);
            assertThat(app.export(sharded, Export.FORECASTS))
                    .isNotEmpty()
                    .isEqualTo(app.export(whole, Export.FORECASTS));
            assertThat(sharded.result().path("skipped")).hasSize(1);
            assertThat(sharded.result()
                            .equals(
                                    (a, b) -> a.equals(b)
                                                    || (a.isDouble() && Math.abs(a.asDouble() - b.asDouble()) < 1e-12)
                                            ? 0
                                            : 1,
                                    whole.result()))
                    .as("%s%n%s", sharded.result(), whole.result())
                    .isTrue();
        }
    }
}
