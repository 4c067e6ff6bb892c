package io.barcast.experiment;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.backtest.Rules;
import io.barcast.forecast.Overrides;
import io.barcast.forecast.Preset;
import io.barcast.forecast.model.Recipe;
import io.barcast.market.DateRange;
import io.barcast.market.Symbols;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobSpec;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import io.barcast.training.TrainSpec;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Trains variants of one spec as child jobs, and compares them on validation. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@Schema(
        description = "Trains variants of one model as child jobs, and compares them.",
        requiredProperties = {"kind", "base"})
public record SweepSpec(
        JobKind kind,
        TrainSpec base,

        @Schema(description = "What each variant changes in the base.") @Nullable
        List<Variant> variants,

        @Schema(
                description = "In place of variants: values for some overrides, of which every combination is tried.",
                type = SchemaType.OBJECT,
                implementation = Object.class)
        @Nullable
        Map<String, List<JsonNode>> grid,

        @Nullable Trial backtest)
        implements JobSpec {
    public static final JobKind KIND = new JobKind("sweep");

    static final int MOST_VARIANTS = 64;

    /** Fields of a train spec that replace the base's. Overrides are added to the base's. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Schema(requiredProperties = "name")
    public record Variant(
            String name,
            @Nullable Preset preset,
            @Nullable Recipe recipe,
            @Nullable List<String> symbols,
            @Nullable String universe,
            @Nullable List<String> holdOut,
            @Nullable DateRange train,
            @Nullable DateRange validation,

            @Schema(description = "An earlier variant's name, or a model.") @Nullable
            String warmStart,

            @Nullable Long seed,
            @Nullable Overrides overrides) {
        public Variant {
            InvalidInputException.require(
                    name != null && name.matches("[ -~]{1,200}"), "name", "is required, as up to 200 plain characters");
        }
    }

    /** A backtest that every variant gets. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Trial(
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable List<String> symbols,
            @Nullable Rules rules) {
        public Trial {
            DateRange.requireOrdered(from, to);
            symbols = Symbols.normalizeField(symbols);
        }
    }

    public SweepSpec {
        InvalidInputException.require(base != null, "base", "is required: the train spec that the variants change");
        InvalidInputException.require((variants == null) != (grid == null), "variants", "give either variants or grid");
        if (grid != null) {
            variants = combinations(grid);
            grid = null;
        }
        InvalidInputException.require(
                !requireNonNull(variants).isEmpty() && variants.size() <= MOST_VARIANTS,
                "variants",
                "must list from 1 to " + MOST_VARIANTS);
        InvalidInputException.require(
                variants.stream().map(Variant::name).distinct().count() == variants.size(),
                "variants",
                "two have the same name");
    }

    private static List<Variant> combinations(Map<String, List<JsonNode>> grid) {
        List<ObjectNode> combinations = List.of(Json.MAPPER.createObjectNode());
        for (Map.Entry<String, List<JsonNode>> axis : grid.entrySet()) {
            InvalidInputException.require(
                    !axis.getValue().isEmpty()
                            && (long) combinations.size() * axis.getValue().size() <= MOST_VARIANTS,
                    "grid",
                    "must have from 1 to " + MOST_VARIANTS + " combinations");
            combinations = combinations.stream()
                    .flatMap(chosen -> axis.getValue().stream()
                            .map(value -> chosen.deepCopy().<ObjectNode>set(axis.getKey(), value)))
                    .toList();
        }
        try {
            return combinations.stream()
                    .map(chosen -> new Variant(
                            chosen.isEmpty()
                                    ? "base"
                                    : chosen.toString().replaceAll("[{}\"]", "").replace(":", " "),
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            null,
                            StrictReader.bind(chosen, Overrides.class)))
                    .toList();
        } catch (InvalidInputException e) {
            throw e.under("grid");
        }
    }
}
