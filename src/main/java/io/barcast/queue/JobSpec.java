package io.barcast.queue;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.experiment.SweepSpec;
import io.barcast.experiment.WalkForwardSpec;
import io.barcast.ingest.IngestSpec;
import io.barcast.strategy.BacktestSpec;
import io.barcast.strategy.ForecastSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Labelled;
import io.barcast.support.StrictReader;
import io.barcast.support.Suggestions;
import io.barcast.support.Text;
import io.barcast.training.TrainSpec;
import java.util.Arrays;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.DiscriminatorMapping;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** What a job is asked to do. A spec never names a path, a command or SQL. */
@Schema(
        oneOf = {
            IngestSpec.class,
            TrainSpec.class,
            ForecastSpec.class,
            BacktestSpec.class,
            SweepSpec.class,
            WalkForwardSpec.class
        },
        discriminatorProperty = "kind",
        discriminatorMapping = {
            @DiscriminatorMapping(value = "ingest", schema = IngestSpec.class),
            @DiscriminatorMapping(value = "train", schema = TrainSpec.class),
            @DiscriminatorMapping(value = "forecast", schema = ForecastSpec.class),
            @DiscriminatorMapping(value = "backtest", schema = BacktestSpec.class),
            @DiscriminatorMapping(value = "sweep", schema = SweepSpec.class),
            @DiscriminatorMapping(value = "walk-forward", schema = WalkForwardSpec.class)
        })
public interface JobSpec {
    JobKind kind();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static JobSpec of(JsonNode tree) {
        String kind = tree.path("kind").asText().strip();
        List<String> submitted = Labelled.labels(JobKind.class).stream()
                .filter(label -> !label.equals(JobKind.SHARD.label()))
                .toList();
        return Arrays.stream(JobKind.values())
                .filter(known -> known.label().equalsIgnoreCase(kind))
                .findFirst()
                .<JobSpec>map(known -> StrictReader.bind(tree, known.specType()))
                .orElseThrow(() -> new InvalidInputException(
                        "kind",
                        (tree.hasNonNull("kind") ? Text.quote(kind) + " is not" : "is required:") + " one of "
                                + String.join(", ", submitted) + Suggestions.didYouMean(kind, submitted)));
    }
}
