package io.barcast.job;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.StrictReader;
import io.barcast.support.Text;
import java.util.Arrays;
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
public sealed interface JobSpec
        permits IngestSpec, TrainSpec, ForecastSpec, BacktestSpec, SweepSpec, WalkForwardSpec, ShardSpec {
    JobKind kind();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static JobSpec of(JsonNode tree) {
        JobKind kind = Arrays.stream(JobKind.values())
                .filter(known -> known.label()
                        .equalsIgnoreCase(tree.path("kind").asText().strip()))
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        "kind",
                        (tree.hasNonNull("kind") ? Text.quote(tree.get("kind").asText()) + " is not" : "is required:")
                                + " one of ingest, train, forecast, backtest, sweep, walk-forward"));
        return StrictReader.bind(tree, kind.specType());
    }
}
