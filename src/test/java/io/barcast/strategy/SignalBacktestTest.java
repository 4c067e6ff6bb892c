package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Samples;
import io.barcast.testing.Shown;
import io.barcast.testing.TestApp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SignalBacktestTest {
    private static final String SPEC =
            "kind: backtest\ninterval: 1d\nrules: {ratios: [2], maxHold: 2, costBps: 20, slippageBps: 5}";

    private final TestApp app = new TestApp();

    @BeforeEach
    void ingest() {
        app.ingest(Samples.daily(
                100, 100, 100, 100, 128, 130, 127, 129, 129, 170, 129, 150, 160, 161, 159, 160, 200, 200, 190, 195, 1,
                1, 1, 1));
    }

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void aFileOfSignalsIsTradedAndExported() {
        Job job = app.run(
                SPEC, Samples.text("s.csv", "timestamp,symbol,move\n2024-01-01,TEST,0.25\n2024-01-03,TEST,-0.125\n"));

        assertThat(Samples.text(app.barcast.exports().export(job.id(), Export.TRADES)))
                .isEqualTo("""
                ratio,symbol,signalTime,entryTime,exitTime,side,entry,exit,reason,ambiguous,grossReturn,netReturn,model,forecastJob,data
                2,TEST,2024-01-01,2024-01-02,2024-01-03,long,128,160,target,false,0.25,0.245,,,
                2,TEST,2024-01-03,2024-01-04,2024-01-05,short,160,200,stop,false,-0.25,-0.255,,,
                """);
        BacktestResult result = job.resultAs(BacktestResult.class);
        assertThat(result.sweep().get(0).netReturn()).isCloseTo(1.245 * 0.745 - 1, within(1e-12));
        assertThat(result.range()).isEqualTo(Samples.range("2024-01-01", "2024-01-05"));
        String report = Samples.text(app.barcast.exports().export(job.id(), Export.REPORT));
        assertThat(report).contains("Too few trades to judge");
        assertThat(Shown.in(report).tile("Net return")).isEqualTo("-7.25%");
        assertThat(Shown.in(report).card("First trades").column("Net return")).containsExactly("+24.50%", "-25.50%");
    }

    @Test
    void aSignalWithoutItsBarIsAnErrorAndNotDropped() {
        Job job = app.attempt(
                SPEC, Samples.text("s.csv", "timestamp,symbol,move\n2023-12-29,TEST,0.1\n2024-01-02,TEST,0.1\n"));

        assertThat(job.failure().message()).contains("TEST has a signal at 2023-12-29 but no 1d bar");
        assertThat(app.count("trade")).isZero();
    }
}
