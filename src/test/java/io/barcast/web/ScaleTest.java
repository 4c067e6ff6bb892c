package io.barcast.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.barcast.report.Export;
import io.barcast.testing.Oracle;
import io.barcast.testing.TestApp;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;

class ScaleTest {
    private static final int JOBS = 20_000;
    private static final int TRADES = 100_000;

    @Test
    void allPagesTogetherReadOnlyAFewOfTheJobsAndTrades() {
        Crowd crowd = Crowd.of(JOBS, TRADES);
        Map<String, Long> before = rowsRead(crowd);
        try (var app = new TestApp(crowd.settings());
                var server = new DashboardServer(app.barcast, Map.of("BARCAST_TOKEN", "secret"))) {
            crowd.pages().forEach(new Visitor(server.url).signIn("secret")::read);
        }
        Map<String, Long> after = rowsRead(crowd);

        assertThat(List.of("job", "job_attempt", "schedule_run", "trade"))
                .allSatisfy(table -> assertThat(after.get(table) - before.get(table))
                        .as(table)
                        .isBetween(1L, JOBS / 4L));
    }

    @Test
    void anExportOfSeveralPagesHasEachTradeOnceAndInOrder() {
        int trades = 40_001;
        Crowd crowd = Crowd.of(10, trades);
        try (var app = new TestApp(crowd.settings())) {
            app.jdbi.useHandle(handle -> handle.execute("update trade set entry = position"));

            assertThat(Oracle.column(app.export(app.barcast.jobs().get(crowd.backtest()), Export.TRADES), "entry"))
                    .isEqualTo(IntStream.range(0, trades).asDoubleStream().toArray());
        }
    }

    /** By table, as PostgreSQL counts them. A session hands in its counts when it ends. */
    private static Map<String, Long> rowsRead(Crowd crowd) {
        Map<String, String> settings = crowd.settings();
        return Jdbi.create(
                        settings.get("BARCAST_DB_URL"),
                        settings.get("BARCAST_DB_USER"),
                        settings.get("BARCAST_DB_PASSWORD"))
                .withHandle(handle -> {
                    await().pollInSameThread()
                            .until(() -> handle.select(
                                                    "select count(*) from pg_stat_activity where datname = current_database() and application_name = 'barcast'")
                                            .mapTo(Integer.class)
                                            .one()
                                    == 0);
                    return handle.select(
                                    "select relname, seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes i where i.relid = t.relid) from pg_stat_user_tables t where schemaname = 'barcast'")
                            .map((row, unused) -> Map.entry(row.getString(1), row.getLong(2)))
                            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
                });
    }
}
