package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.forecast.ModelRef;
import io.barcast.queue.QueueFigures;
import io.barcast.strategy.ForecastService;
import io.barcast.strategy.LiveRecord;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Prometheus gauges. They are read from the database, so every replica gives the same, and a restart resets nothing. */
@Singleton
public class Metrics {
    private final MeterRegistry registry;
    private final Map<MultiGauge, Supplier<List<QueueFigures.Figure>>> gauges = new LinkedHashMap<>();
    private final ForecastService forecasts;
    private volatile List<LiveRecord> live = List.of();

    Metrics(MeterRegistry registry, Barcast barcast, QueueFigures queue) {
        this.registry = registry;
        this.forecasts = barcast.forecasts();
        add("jobs", "Jobs by kind and state", queue::jobs);
        add("queue.oldest.seconds", "How long the oldest ready job has waited for a worker", queue::oldestWait);
        add("failed.jobs", "Jobs that have failed, by reason", queue::failedJobs);
        add("failed.attempts", "Attempts that ended without a result, by reason", queue::failedAttempts);
        add(
                "training.windows.per.second",
                "The speed of each model's latest training",
                () -> barcast.models().trainingSpeeds().entrySet().stream()
                        .map(speed -> new QueueFigures.Figure(Map.of("model", speed.getKey()), speed.getValue()))
                        .toList());
        add(
                "model.drift",
                "Each model's recent live loss relative to the baseline's, less that on validation",
                () -> byModel(LiveRecord::drift));
        add(
                "model.coverage.error",
                "How far each model's worst quantile has recently been from its level",
                () -> byModel(record ->
                        record.recent() == null ? null : record.recent().coverageError()));
        add(
                "schedule.last.success.timestamp.seconds",
                "When each unpaused schedule last succeeded, or else when it was made",
                () -> barcast.schedules().list().stream()
                        .filter(schedule -> !schedule.paused())
                        .map(schedule -> new QueueFigures.Figure(
                                Map.of("schedule", schedule.spec().name()),
                                (double) requireNonNullElse(schedule.lastSuccess(), schedule.createdAt())
                                        .getEpochSecond()))
                        .toList());
    }

    /** Live records change once a night and are slow to sum up, so they have a slower timer of their own. */
    void readLiveRecords() {
        live = forecasts.liveRecords();
    }

    void refresh() {
        gauges.forEach((gauge, figures) -> gauge.register(
                figures.get().stream()
                        .<MultiGauge.Row<?>>map(figure -> MultiGauge.Row.of(
                                Tags.of(figure.labels().entrySet().stream()
                                        .map(label -> Tag.of(label.getKey(), label.getValue()))
                                        .toList()),
                                figure.value()))
                        .toList(),
                /* overwrite= */ true));
    }

    private List<QueueFigures.Figure> byModel(Function<LiveRecord, @Nullable Double> figure) {
        return live.stream()
                .flatMap(record -> Stream.ofNullable(figure.apply(record))
                        .map(value -> new QueueFigures.Figure(
                                Map.of("model", ModelRef.parse(record.model()).name()), value)))
                .toList();
    }

    private void add(String name, String description, Supplier<List<QueueFigures.Figure>> figures) {
        gauges.put(
                MultiGauge.builder("barcast." + name).description(description).register(registry), figures);
    }
}
