package io.barcast.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import io.barcast.testing.TestDatabases;
import io.barcast.training.ModelDetails;
import io.barcast.training.Promotion;
import io.barcast.training.TrainResult;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** {@code schema-1.zip} is a backup that the first release wrote, on generated bars. */
class UpgradeTest {
    private static final long PAPER_FORECAST = 3;
    private static final long ROBUST_FORECAST = 5;
    private static final long BACKTEST = 6;
    private static final long INTERRUPTED = 7;

    private final TestApp app = new TestApp(TestDatabases.released());

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void modelsOfTheFirstFormatForecastWhatTheyDid() {
        Map.of(PAPER_FORECAST, "m@1", ROBUST_FORECAST, "m").forEach((job, model) -> {
            double[] then = Oracle.column(app.export(app.barcast.get(job), Export.FORECASTS), "value");
            double[] now =
                    Oracle.column(app.export(app.run("kind: forecast\nmodel: " + model), Export.FORECASTS), "value");

            assertThat(now).hasSize(35).containsExactly(then, within(1e-3 * then[0]));
        });
    }

    @Test
    void eachVersionWasPromotedWhenItWasMadeAndKeepsItsCurveAndScores() {
        TrainResult trained = app.barcast.get(4).resultAs(TrainResult.class);
        ModelDetails details = app.barcast.stores().models().details("m");

        assertThat(app.barcast.stores().promotions().history("m"))
                .extracting(Promotion::model)
                .containsExactly("m@1", "m@2");
        assertThat(details.provenance().validation()).isEqualTo(trained.validation());
        assertThat(details.provenance().curve().points()).isEqualTo(trained.curve());
    }

    @Test
    void oldResultsStillHaveReportsAndTrades() {
        Job backtest = app.barcast.get(BACKTEST);

        assertThat(app.export(backtest, Export.TRADES))
                .isNotEmpty()
                .allSatisfy(trade -> assertThat(trade).containsEntry("model", "m@2"));
        LongStream.rangeClosed(2, BACKTEST)
                .forEach(job -> assertThat(Samples.text(app.barcast.export(job, Export.REPORT)))
                        .contains("m@")
                        .doesNotContain("NaN"));
    }

    @Test
    void anInterruptedTrainingGoesOnFromItsCheckpointUnderItsOwnRecipe() {
        app.jdbi.useHandle(handle -> handle.execute("update job set not_before = now()"));
        TrainResult result = app.finish(INTERRUPTED).resultAs(TrainResult.class);

        assertThat(app.barcast.logs(INTERRUPTED, 0))
                .anyMatch(line -> line.text().startsWith("resuming from step"));
        assertThat(result.settings().learnedScale()).isFalse();
        assertThat(result.promotion().promoted()).isTrue();
    }
}
