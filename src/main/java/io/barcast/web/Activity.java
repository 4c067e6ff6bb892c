package io.barcast.web;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.db.Rows;
import io.barcast.forecast.LearningCurve;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobState;
import io.barcast.queue.LogLine;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** What pages ask about jobs beyond the API's lists. Each query reads a bounded stretch of an index. */
record Activity(Jdbi jdbi) {
    /** Counts stop here. */
    static final int MOST_COUNTED = 1000;

    /** As the trainer logs each validation pass. */
    private static final Pattern LOSSES =
            Pattern.compile("step (\\d+) of \\d+: training loss (\\d+\\.\\d+), validation loss (\\d+\\.\\d+)");

    /** A finished job, with the parts of its result that were asked for. */
    record Finished(long id, Instant at, JsonNode result) {}

    int count(JobState state) {
        return count("state = '" + state.label() + "'");
    }

    int failedInADay() {
        return count("state = 'failed' and finished_at > now() - interval '1 day'");
    }

    /** Jobs of these kinds that have succeeded, newest first. */
    List<Finished> finished(JobKind kind, @Nullable Long before, int limit, String... fields) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                select id, finished_at, (select json_object_agg(key, value) from json_each(result) where key = any (:fields)) as result
                from job where kind = :kind and state = 'succeeded' and id < :before order by id desc limit :limit
                """)
                .bind("kind", kind.label())
                .bind("before", requireNonNullElse(before, Long.MAX_VALUE))
                .bind("limit", limit)
                .bindArray("fields", String.class, List.of(fields))
                .map((row, unused) -> new Finished(
                        row.getLong("id"),
                        requireNonNull(Rows.instant(row, "finished_at")),
                        requireNonNull(Rows.json(row, "result", JsonNode.class))))
                .list());
    }

    /** Oldest first. */
    List<LogLine> lastLines(long job, int most) {
        return jdbi.withHandle(handle -> handle.select(
                        "select * from (select id, attempt, time, text from job_log where job_id = ? order by id desc limit ?) last order by id",
                        job,
                        most)
                .map((row, unused) -> new LogLine(
                        row.getLong("id"),
                        row.getInt("attempt"),
                        requireNonNull(Rows.instant(row, "time")),
                        row.getString("text")))
                .list());
    }

    /** The learning curve so far. A resumed attempt may repeat steps, and its values then count. */
    static List<LearningCurve.Point> losses(List<LogLine> lines) {
        SortedMap<Integer, LearningCurve.Point> points = new TreeMap<>();
        lines.stream()
                .map(line -> LOSSES.matcher(line.text()))
                .filter(Matcher::find)
                .map(found -> new LearningCurve.Point(
                        Integer.parseInt(found.group(1)),
                        Double.valueOf(found.group(2)),
                        Double.parseDouble(found.group(3))))
                .forEach(point -> points.put(point.step(), point));
        return List.copyOf(points.values());
    }

    private int count(String condition) {
        return jdbi.withHandle(handle -> handle.select(
                        "select count(*) from (select from job where " + condition + " limit ?) found", MOST_COUNTED)
                .mapTo(Integer.class)
                .one());
    }
}
