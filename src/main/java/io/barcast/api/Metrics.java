package io.barcast.api;

import static java.util.Objects.requireNonNullElse;

import io.barcast.app.Barcast;
import io.barcast.job.QueueFigures;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tag;
import io.micrometer.core.instrument.Tags;
import jakarta.inject.Singleton;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Prometheus gauges. They are read from the database, so every replica gives the same, and a restart resets nothing. */
@Singleton
public class Metrics {
    private final MeterRegistry registry;
    private final Map<MultiGauge, Supplier<List<QueueFigures.Figure>>> gauges = new LinkedHashMap<>();

    Metrics(MeterRegistry registry, Barcast barcast) {
        this.registry = registry;
        var queue = new QueueFigures(barcast.database().jdbi());
        add("jobs", "Jobs by kind and state", queue::jobs);
        add("queue.oldest.seconds", "How long the oldest ready job has waited for a worker", queue::oldestWait);
        add("failed.jobs", "Jobs that have failed, by reason", queue::failedJobs);
        add("failed.attempts", "Attempts that ended without a result, by reason", queue::failedAttempts);
        add("training.windows.per.second", "The speed of each model's latest training", queue::trainingSpeed);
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

    private void add(String name, String description, Supplier<List<QueueFigures.Figure>> figures) {
        gauges.put(
                MultiGauge.builder("barcast." + name).description(description).register(registry), figures);
    }
}
