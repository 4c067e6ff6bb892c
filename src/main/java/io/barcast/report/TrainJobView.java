package io.barcast.report;

import io.barcast.queue.Job;
import io.barcast.report.html.Block;
import io.barcast.report.html.Page;
import io.barcast.support.Download;
import io.barcast.training.TrainResult;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A finished training. */
record TrainJobView(TrainResult result) implements JobView {
    TrainJobView(Job job) {
        this(job.resultAs(TrainResult.class));
    }

    @Override
    public String summary() {
        TrainResult.Decision decision = result.promotion();
        return Tables.training(result).replace("). ", ").\n") + "\n"
                + (decision.promoted() ? "It is promoted: " : "It is not promoted: ") + decision.reason() + ".\n"
                + Parts.skippedLine(result.skipped()) + String.join("\n", result.notes());
    }

    @Override
    public List<Block> outcome(ViewData data) {
        return Stream.concat(
                        Stream.of(
                                ModelView.headline(result),
                                Parts.onward("Open the model", Addresses.model(result.model()))),
                        caveats().stream())
                .toList();
    }

    @Override
    public Optional<Supplier<Page>> report(ViewData data) {
        return Optional.of(() -> new ModelView(data.models().get(result.model()))
                .page(ALL_ROWS)
                .followedBy(List.of(ModelView.headline(result)))
                .followedBy(caveats()));
    }

    @Override
    public Map<Export, Download> files(ViewData data) {
        return Map.of(Export.WEIGHTS, data.models().weights(result.model()));
    }

    @Override
    public boolean generated() {
        return result.generated();
    }

    private List<Block> caveats() {
        return Stream.concat(Parts.skipped(result.skipped(), ALL_ROWS).stream(), Parts.notes(result.notes()).stream())
                .toList();
    }
}
