package io.barcast.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.bars.BarExports;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.queue.FailureReason;
import io.barcast.queue.Job;
import io.barcast.testing.Samples;
import io.barcast.testing.TestApp;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class IngestTaskTest {
    private final TestApp app = new TestApp();
    private final Bars bars = Samples.market(Interval.DAY, 0).bars("A");

    @AfterEach
    void close() {
        app.close();
    }

    private String stored() {
        return Samples.text(new BarExports(app.stores.bars()).bars("a", null, null, null, false));
    }

    @Test
    void loadingAgainChangesNothingAndNewerValuesWin() {
        assertThat(app.ingest(bars.slice(0, 1000)).added()).isEqualTo(1000);
        assertThat(app.ingest(bars.slice(0, 1000)).unchanged()).isEqualTo(1000);
        Bars corrected = Samples.scaled(bars, i -> 1, i -> i == 995 ? 2 : 1);

        IngestResult result = app.ingest(corrected.slice(990, bars.size()));

        assertThat(List.of(result.added(), result.replaced(), result.unchanged()))
                .containsExactly(bars.size() - 1000L, 1L, 9L);
        assertThat(stored()).isEqualTo(Samples.text(BarExports.of(corrected)));
        assertThat(app.stores.bars().find("A", null).bars()).isEqualTo(bars.size());
    }

    @Test
    void anExtremeMoveIsFlaggedAndKeptEvenAcrossLoads() {
        app.ingest(bars.slice(0, 100));

        IngestResult result = app.ingest(Samples.scaled(bars, i -> 0.4, i -> 1).slice(100, 101));

        assertThat(List.of(result.extremeMoves(), result.added())).containsOnly(1L);
    }

    @Test
    void oneBadFileLeavesTheStoredBarsAsTheyWere() {
        app.ingest(bars.slice(0, 10));
        String before = stored();

        Job job = app.attempt(
                "kind: ingest",
                Samples.file(bars),
                Samples.text("b.csv", "date,symbol,open,high,low,close\n2024-01-02,B,1,0,2,1\n"));

        assertThat(job.failure().reason()).isEqualTo(FailureReason.BAD_INPUT);
        assertThat(job.failure().message()).startsWith("b.csv is mostly bad");
        assertThat(stored()).isEqualTo(before);
        assertThat(app.count("blob")).isZero();
    }

    @Test
    void generatedBarsStayOutOfRealModels() {
        app.run("{\"kind\": \"ingest\", \"generated\": true}", Samples.file(bars));
        assertThat(app.attempt("kind: ingest", Samples.file(bars)).failure().message())
                .contains("never mixed");
        app.ingest(
                Samples.market(Interval.DAY, 0).bars("REAL"),
                Samples.market(Interval.DAY, 0).bars("VIX"));

        assertThat(app.submit("kind: train\npreset: nova").resolved().path("symbols"))
                .hasToString("[\"REAL\"]");
    }
}
