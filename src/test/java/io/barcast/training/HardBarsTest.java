package io.barcast.training;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.Bars;
import io.barcast.market.BarsBuilder;
import io.barcast.market.GeneratedMarket;
import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.support.Json;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HardBarsTest {
    private final TestApp app = new TestApp();

    @AfterEach
    void close() {
        app.close();
    }

    @ParameterizedTest
    @CsvSource({"ORION,ROBUST", "ORION,PAPER", "VEGA,ROBUST", "VEGA,PAPER", "HELIOS,ROBUST"})
    void flatStretchesNoVolumeAndHugeGapsGiveFiniteOrderedQuantiles(Preset preset, Recipe recipe) {
        GeneratedMarket market = Samples.market(preset.defaults().interval(), 0);
        Bars flat = market.bars("FLAT");
        int size = flat.size();
        // One stretch in each of training, validation and the test range, the last running to the end.
        IntPredicate odd = bar ->
                Stream.of(0.3, 0.75, 0.93).anyMatch(start -> bar >= start * size && bar <= (start + 0.07) * size);
        var stuck = new BarsBuilder();
        for (int bar = 0; bar < size; bar++) {
            if (odd.test(bar)) {
                stuck.add(flat.time()[bar], 50, 50, 50, 50, 0);
            } else {
                stuck.add(flat, bar);
            }
        }
        app.ingest(
                stuck.build("FLAT", flat.clock()),
                Samples.scaled(market.bars("QUIET"), bar -> 1, bar -> odd.test(bar) ? 0 : 1),
                Samples.scaled(market.bars("GAP"), bar -> odd.test(bar) ? 0.1 : 1, bar -> 1));
        int levels = app.train("m", preset, "recipe: " + recipe.label(), "'dropZeroVolume': false")
                .settings()
                .quantiles()
                .size();

        for (String spec :
                List.of("kind: forecast\nasOf: latest", "kind: backtest\nrules: {threshold: 0, longOnly: false}")) {
            Job job = app.run(spec + "\nmodel: m");
            List<Map<String, String>> rows = app.export(job, Export.FORECASTS);
            double[] values = Oracle.column(rows, "value");

            assertThat(job.result().toString()).doesNotContain("NaN", "Infinity");
            assertThat(rows.stream().map(row -> row.get("symbol")).distinct()).hasSize(3);
            assertThat(IntStream.range(0, values.length))
                    .allMatch(i -> Double.isFinite(values[i])
                            && values[i] > 0
                            && (i % levels == 0 || values[i] >= values[i - 1]));
        }
        assertThat(Json.write(app.stores.models().details("m"))).doesNotContain("NaN", "Infinity");
    }
}
