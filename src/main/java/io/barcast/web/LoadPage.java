package io.barcast.web;

import io.barcast.bars.Load;
import io.barcast.bars.LoadChange;
import io.barcast.bars.StoredMarket;
import io.barcast.bars.Undone;
import io.barcast.report.Addresses;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Facts;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Prose;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.ConflictException;
import io.barcast.support.Text;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** One entry of the journal, and taking it back. */
record LoadPage(StoredMarket market) {

    Page show(Visit visit) {
        return page(market.load(visit.id()), List.of());
    }

    /** The second of two clicks waits for the first, finds the load undone, and is shown that. */
    void undo(Visit visit) {
        long id = visit.id();
        try {
            Undone undone = market.undo(id, Boolean.TRUE.equals(visit.choice("replace", Boolean.class)));
            if (undone.notes().isEmpty()) {
                visit.redirect(Addresses.load(id));
            } else {
                var notes = new Callout(
                        Tone.WARNING, "Undone, with something to look at", String.join("\n", undone.notes()));
                visit.show(200, page(undone.load(), List.of(notes)));
            }
        } catch (ConflictException e) {
            Load load = market.load(id);
            if (load.undoneAt() != null) {
                visit.redirect(Addresses.load(id));
                return;
            }
            var why = new Callout(
                    Tone.BAD, "Later loads rest on this one", Words.sentence(String.valueOf(e.getMessage())));
            Link insist = Link.post("Undo with replace", Addresses.with(undoAddress(id), "replace", true))
                    .confirmed("Undo load " + id + ", and let later loads replace the bars that they contradict?");
            visit.show(409, page(load, List.of(why)).offering(List.of(insist)));
        }
    }

    static Phrase state(Load load) {
        if (load.undoneAt() != null) {
            return Phrase.badge("undone", Tone.QUIET).hinted(Times.exact(load.undoneAt()));
        }
        return Phrase.badge(load.kind() == Load.LoadKind.DELETION ? "deletion in force" : "in force", Tone.BUSY);
    }

    static List<Link> buttons(Load load) {
        Link undo = Link.post("Undo", undoAddress(load.id()))
                .confirmed("Undo load " + load.id() + ", for " + Text.some(load.symbols())
                        + "? An undo cannot be taken back.");
        return load.undoneAt() == null ? List.of(undo) : List.of();
    }

    private static String undoAddress(long id) {
        return Addresses.load(id) + "/undo";
    }

    private Page page(Load load, List<Block> above) {
        boolean deletion = load.kind() == Load.LoadKind.DELETION;
        Facts facts = Facts.none()
                .and("Changed", load.summary())
                .and("Made", Times.exact(load.loadedAt()))
                .and("Undone", load.undoneAt() == null ? null : Times.exact(load.undoneAt()))
                .and("Files", load.files().isEmpty() ? null : Text.some(load.files()))
                .and("Job", deletion ? null : JobPhrases.link(load.id()));
        return Page.of((deletion ? "Deletion " : "Load ") + load.id(), above)
                .followedBy(List.of(Card.of("About", facts), changes(load)))
                .tagged(state(load))
                .offering(buttons(load));
    }

    private Card changes(Load load) {
        Set<List<Object>> stored = market.series().stream()
                .map(series -> List.<Object>of(series.symbol(), series.interval()))
                .collect(Collectors.toSet());
        List<LoadChange> shown =
                load.changes().stream().limit(Paging.MOST_RESULT_ROWS).toList();
        Function<LoadChange, Phrase> symbol = change ->
                change.interval() != null && stored.contains(List.<Object>of(change.symbol(), change.interval()))
                        ? Phrase.link(change.symbol(), Addresses.bars(change.symbol(), change.interval(), null))
                        : Phrase.of(change.symbol());
        Block grid = Grid.of(shown)
                .phrase("Symbol", symbol)
                .text("Details", LoadChange::summary)
                .orElse("It changed nothing.");
        Prose more = Prose.note(Text.format(
                "These are the first %,d of %,d. A symbol's own page lists its loads.",
                shown.size(), load.changes().size()));
        return shown.size() < load.changes().size() ? Card.of("By symbol", grid, more) : Card.of("By symbol", grid);
    }
}
