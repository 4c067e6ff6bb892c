package io.barcast.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.queue.Job;
import io.barcast.report.Export;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Invented bars on which a careless simulator makes trades that nobody could have made. */
class HardTradesTest {
    private final TestApp app = new TestApp();

    @AfterEach
    void close() {
        app.close();
    }

    @Test
    void nothingFillsInAHaltOrOnASaturday() throws IOException {
        Job job = backtest("fills-on-untraded-bars");

        assertThat(trades(job))
                .containsExactly(
                        "QAH 2024-03-07 2024-03-11 timeout 0",
                        "QAI 2024-03-05 2024-03-13 overdue -0.75",
                        "QAJ 2024-03-11 2024-03-15 timeout 0");
    }

    @Test
    void aStockThatFallsBelowACentIsStoppedAtItsOpen() throws IOException {
        assertThat(trades(backtest("sub-penny-collapse"))).containsExactly("QAR 2024-03-12 2024-03-14 stop -0.8");
    }

    @Test
    void aShortsDebtCountsAgainstTheOtherSymbolsCapital() throws IOException {
        BacktestResult result = backtest("short-loses-over-100").resultAs(BacktestResult.class);

        assertThat(result.sweep().get(0).netReturn()).isEqualTo(-0.75);
        assertThat(result.notes()).anyMatch(note -> note.startsWith("Trades in QAS lost the symbol's whole part"));
    }

    private Job backtest(String name) throws IOException {
        app.run("kind: ingest", Samples.text("bars.csv", text(name, "bars.csv")));
        return app.run(text(name, "spec.json"), Samples.text("signals.csv", text(name, "signals.csv")));
    }

    private List<String> trades(Job job) {
        return app.export(job, Export.TRADES).stream()
                .map(trade -> Stream.of("symbol", "entryTime", "exitTime", "reason", "grossReturn")
                        .map(trade::get)
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private static String text(String name, String file) throws IOException {
        return Files.readString(Path.of("src/test/resources/trading", name, file));
    }
}
