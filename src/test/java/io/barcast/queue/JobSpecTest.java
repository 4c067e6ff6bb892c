package io.barcast.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.testing.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobSpecTest {
    @Test
    void yamlAndJsonGiveTheSameSpec() {
        JobRequest json = Samples.spec("""
                \uFEFF{"kind": "train", "preset": "helios", "symbols": ["on", "NO"],
                \t"train": {"from": "2025-05-12", "to": "2025-10-31"}, "overrides": {"maxSteps": 600, "learningRate": 1e-3}}""");

        assertThat(Samples.spec("""
                kind: Train
                preset: HELIOS
                symbols: [ON, NO]
                train: {from: 2025-05-12, to: 2025-10-31}
                overrides: {maxSteps: 600, learningRate: 1e-3}
                """)).isEqualTo(json);
        assertThat(Samples.spec(Json.write(json.toJson()))).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "preset: helios|kind: is required",
                "kind: fit|kind: 'fit' is not one of ingest",
                "kind: train|preset: is required",
                "kind: train; preset: gpt|preset: must be one of helios",
                "kind: train; preset: helios; sead: 1|sead: unknown field",
                "kind: train; presett: helios|presett: unknown field",
                "kind: train; preset: helios; overrides: {steps: 5}|overrides.steps: unknown field",
                "kind: train; preset: helios; seed: '1'|seed: must be a whole number",
                "kind: train; preset: helios; seed: ''|seed: must be a whole number",
                "kind: train; preset: helios; seed: 010|line 3: 010 would be read as octal",
                "kind: forecast; model: &ko m; symbols: [AAPL, *ko]|line 3: *ko is an alias",
                "kind: train; preset: nova; train: &all {from: 2025-01-02, to: 2025-02-03}; validation: *all|*all is an alias",
                "kind: train; preset: helios; seed: 1.5|seed: must be a whole number",
                "kind: train; preset: helios; overrides: {batch: 99999999999}|overrides.batch: is too large",
                "kind: train; preset: helios; overrides: {batch: 0}|overrides.batch: must be from 1",
                "kind: train; preset: helios; overrides: {heads: 5}|overrides.heads: 5 must divide the width",
                "kind: train; preset: helios; overrides: {quantiles: [0.1, 0.9]}|overrides.quantiles: must include 0.5",
                "kind: train; preset: helios; symbols: AAPL|symbols: must be a list",
                "kind: train; preset: helios; symbols: [A, null]|symbols[1]: must not be null",
                "kind: train; preset: helios; symbols: []|symbols: must list",
                "kind: train; preset: helios; model: a/b|model: 'a/b' is not name",
                "kind: train; preset: helios; model: 5|model: must be text",
                "kind: train; preset: helios; train: {from: 2025-02-01, to: 2025-01-01}|train.from: 2025-02-01 is after 'to'",
                "kind: train; preset: helios; train: {from: 2025-02-01}|train.to: is required",
                "kind: train; preset: helios; train: 2025|train: must be an object",
                "kind: forecast; model: m; asOf: 2025-02-30|asOf: must be a date",
                "kind: forecast; model: m; asOf: 20250203|asOf: must be a date",
                "kind: forecast; model: m; model: n|Duplicate field 'model'",
                "kind: backtest|model: is required",
                "kind: backtest; model: m; from: 2025-02-01; to: 2025-01-01|from: 2025-02-01 is after",
                "kind: backtest; model: m; rules: {fills: best}|rules.fills: must be one of stop-first",
                "kind: backtest; model: m; rules: {costBps: -1}|rules.costBps: must be from 0",
                "kind: backtest; model: m; rules: {overlap: 1}|rules.overlap: must be true or false",
                "kind: ingest; image: mine|image: unknown field",
                "kind: ingest; priority: 101|priority: must be from -100",
                "kind: train; preset: nova; shards: 2|shards: only a model",
                "kind: shard|kind: shards are made by",
                "kind: ingest; path: /etc/passwd|path: unknown field",
                "kind: ingest; zone: Mars|zone: is not a time zone",
                "{\"kind\": \"train\"|not valid JSON at line 1",
                "{\"kind\": \"ingest\"} {}|more text after its end",
                "[1]|must be a JSON or YAML object",
                "``|must be a JSON or YAML object",
                "a: [[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]|nesting depth"
            })
    void aBadSpecIsRefusedWithItsFieldAndCause(String spec, String message) {
        assertThatThrownBy(() -> Samples.spec(spec.replace("; ", "\n")))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(message)
                .hasMessageNotContainingAny("jackson", "io.barcast", "`");
    }

    @Test
    void commentsTrailingCommasAndNonBreakingSpacesAreLetThrough() {
        assertThat(Samples.spec("{\"kind\":\u00A0\"ingest\", // nightly\n\"priority\": 1,}"))
                .isEqualTo(Samples.spec("kind: ingest\npriority: 1"));
    }

    @Test
    void anOversizedSpecIsRefused() {
        assertThatThrownBy(() -> Samples.spec("kind: train\n#" + "x".repeat(1 << 20)))
                .hasMessageContaining("1 MiB");
    }
}
