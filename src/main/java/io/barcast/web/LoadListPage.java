package io.barcast.web;

import static java.util.Objects.requireNonNull;

import io.barcast.app.Barcast;
import io.barcast.bars.Load;
import io.barcast.bars.LoadChange;
import io.barcast.ingest.IngestResult;
import io.barcast.ingest.IngestSpec;
import io.barcast.queue.FinishedJob;
import io.barcast.queue.JobQuery;
import io.barcast.queue.JobState;
import io.barcast.report.Addresses;
import io.barcast.report.IngestView;
import io.barcast.report.html.Block;
import io.barcast.report.html.Card;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.support.Text;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The journal of loads, and the ingests that were refused or failed. */
record LoadListPage(Barcast barcast) {
    private static final int FAILURES = 10;

    /** An ingest, or a part of one, that stored nothing. */
    private record NotLoaded(long job, @Nullable Instant at, String why) {}

    Page show(Visit visit) {
        String symbol = visit.symbol();
        Long before = visit.number("before");
        List<Load> loads = barcast.market().loads(symbol, before, Paging.ROWS + 1);
        List<FinishedJob<IngestResult>> ingests =
                barcast.jobs().succeeded(IngestSpec.KIND, before, Paging.ROWS, IngestResult.class);
        Map<Long, IngestResult> results =
                ingests.stream().collect(Collectors.toMap(FinishedJob::id, FinishedJob::result));

        Form filter = Form.filter(
                DataTab.LOADS.address,
                Field.of(Field.Type.TEXT, "symbol", "Symbol").holding(symbol));
        Block grid =
                grid(Paging.shown(loads), results).orElse("The journal has no such load. It keeps only recent ones.");
        Links pages = Paging.links(
                before,
                Paging.next(loads, Load::id),
                next -> Addresses.with(DataTab.LOADS.address, "symbol", symbol, "before", next));
        List<Block> blocks = new ArrayList<>();
        if (symbol == null && before == null) {
            blocks.addAll(notLoaded(ingests));
        }
        blocks.add(Card.of("Journal", filter, grid, pages));
        return DataTab.LOADS.page("Loads", blocks);
    }

    /** {@code results} has those of the loads' jobs that are at hand. */
    static Grid.Builder<Load> grid(List<Load> loads, Map<Long, IngestResult> results) {
        return Grid.of(loads)
                .phrase("Load", load -> Phrase.link("#" + load.id(), Addresses.load(load.id())))
                .phrase("State", LoadPage::state)
                .phrase("When", load -> Times.relative(load.loadedAt()))
                .text("Symbols", load -> few(load.symbols()))
                .text("Details", LoadListPage::changes)
                .phrase("Files", load -> load.files().isEmpty() ? Phrase.NONE : Phrase.of(few(load.files())))
                .phrase("Warnings", load -> troubles(load, results.get(load.id())))
                .actions(LoadPage::buttons);
    }

    private List<Block> notLoaded(List<FinishedJob<IngestResult>> ingests) {
        var query = new JobQuery(JobState.FAILED, IngestSpec.KIND, null, null, null, Paging.ROWS);
        Stream<NotLoaded> failed = barcast.jobs().list(query).jobs().stream()
                .filter(job -> !job.spec().path("dryRun").asBoolean())
                .map(job -> new NotLoaded(
                        job.id(),
                        job.finishedAt(),
                        requireNonNull(job.failure()).withoutField()));
        Stream<NotLoaded> refused = ingests.stream()
                .filter(job -> !job.result().dryRun())
                .flatMap(job -> job.result().refused().stream().map(why -> new NotLoaded(job.id(), job.at(), why)));
        List<NotLoaded> latest = Stream.concat(failed, refused)
                .sorted(Comparator.comparingLong(NotLoaded::job).reversed())
                .limit(FAILURES)
                .toList();
        if (latest.isEmpty()) {
            return List.of();
        }
        Grid grid = Grid.of(latest)
                .phrase("Job", one -> JobPhrases.link(one.job()))
                .phrase("When", one -> Times.relative(one.at()))
                .text("Details", NotLoaded::why)
                .build();
        Link all = Link.to(
                "All failed ingests",
                Addresses.with("/jobs", "kind", IngestSpec.KIND.label(), "state", JobState.FAILED));
        return List.of(Card.of("Failed or refused lately", grid, Links.buttons("Failures", List.of(all))));
    }

    private static String changes(Load load) {
        return load.changes().isEmpty()
                ? load.summary()
                : load.changes().stream().map(LoadChange::summary).collect(Collectors.joining("; "));
    }

    private static Phrase troubles(Load load, @Nullable IngestResult result) {
        List<String> troubles = result == null ? List.of() : IngestView.troubles(result);
        return troubles.isEmpty()
                ? Phrase.NONE
                : Phrase.of(String.join(", ", troubles), Tone.WARNING).linked(Addresses.job(load.id()));
    }

    private static String few(List<String> names) {
        return names.size() <= 2
                ? String.join(", ", names)
                : Text.format("%s and %,d more", names.get(0), names.size() - 1);
    }
}
