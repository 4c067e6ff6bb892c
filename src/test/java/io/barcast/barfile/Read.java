package io.barcast.barfile;

import io.barcast.bars.BarExports;
import io.barcast.ingest.IngestSpec;
import io.barcast.market.Delivery;
import io.barcast.support.Progress;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Everything that reading a file gave. */
record Read(List<Delivery> parts, List<BarFile.Summary> summaries, List<String> passedOver) {
    static Read of(Source file, String specFields) {
        ReadOptions options = ((IngestSpec) Samples.spec("{\"kind\": \"ingest\""
                                + (specFields.isEmpty() ? "" : ", " + specFields.replace('\'', '"')) + "}")
                        .spec())
                .readOptions();
        var read = new Read(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        var sink = new BarFiles.Sink() {
            @Override
            public void take(Source table, Delivery delivery) {
                read.parts.add(delivery);
            }

            @Override
            public void finish(Source table, BarFile.Summary summary) {
                read.summaries.add(summary);
            }

            @Override
            public void flush() {}
        };
        read.passedOver.addAll(
                BarFiles.read(List.of(file), options, Instant.parse("2026-01-06T17:00:00Z"), Progress.NONE, sink));
        return read;
    }

    static Read of(String name, String content) {
        return of(Samples.text(name, content), "");
    }

    /** The bars as {@code barcast bars} prints them, without headers. */
    List<String> rows() {
        return parts.stream()
                .flatMap(
                        part -> Samples.text(BarExports.of(part.bars())).lines().skip(1))
                .toList();
    }

    Map<String, Long> dropped() {
        return summaries.get(0).dropped().counts();
    }
}
