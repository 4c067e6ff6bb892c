package io.barcast.web;

import static java.util.Objects.requireNonNull;

import io.barcast.report.Addresses;
import io.barcast.report.BookViews;
import io.barcast.report.ModelView;
import io.barcast.report.SignalGrids;
import io.barcast.report.html.Block;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Card;
import io.barcast.report.html.Chart;
import io.barcast.report.html.Code;
import io.barcast.report.html.Empty;
import io.barcast.report.html.Field;
import io.barcast.report.html.Form;
import io.barcast.report.html.Grid;
import io.barcast.report.html.Link;
import io.barcast.report.html.Page;
import io.barcast.report.html.Phrase;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.strategy.BookState;
import io.barcast.strategy.StoredStrategies;
import io.barcast.strategy.Strategy;
import io.barcast.strategy.TracedTrade;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Labelled;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The strategies, and each one's books. */
record StrategyPages(StoredStrategies strategies) {
    Page list(Visit visit) {
        return Page.of(
                "Strategies",
                Card.around(
                        Grid.of(strategies.list())
                                .phrase(
                                        "Strategy",
                                        one -> Phrase.link(
                                                one.spec().name(),
                                                Addresses.strategy(one.spec().name())))
                                .text("Model", one -> one.spec().model())
                                .phrase(
                                        "Last night",
                                        cell(state -> Phrase.of(Words.stamp(state.bar(), state.zone())
                                                + (state.backfilled() ? ", backfilled" : ""))))
                                .figure("Equity", cell(state -> BookViews.money(state.equity())))
                                .figure(
                                        "Return",
                                        one -> one.state() == null
                                                ? Phrase.NONE
                                                : Phrase.change(one.state().equity()
                                                                / one.spec().startingCapital()
                                                        - 1))
                                .figure(
                                        "Positions",
                                        cell(state ->
                                                Phrase.count(state.positions().size())))
                                .figure(
                                        "Orders",
                                        cell(state ->
                                                Phrase.count(state.orders().size())))
                                .phrase(
                                        "Warnings",
                                        one -> one.warnings().isEmpty()
                                                ? Phrase.NONE
                                                : Phrase.of(String.join(" ", one.warnings()), Tone.WARNING))
                                .orElse(
                                        "There are none. A strategy is a model, symbols, capital and rules, which are both backtested and run each night. Add one with “barcast strategies apply”.")));
    }

    Page show(Visit visit) {
        Strategy strategy = strategies.get(visit.path("name"), book(visit));
        String name = strategy.spec().name();
        List<Block> blocks = new ArrayList<>();
        strategy.warnings().forEach(warning -> blocks.add(Callout.of(Tone.WARNING, warning)));
        int books = strategies.get(name, null).book();
        if (books > 1) {
            blocks.add(Form.filter(
                    Addresses.strategy(name),
                    Field.choice(
                                    "book",
                                    "Book",
                                    null,
                                    IntStream.rangeClosed(1, books)
                                            .mapToObj(String::valueOf)
                                            .toList())
                            .holding(String.valueOf(strategy.book()))));
        }
        List<Link> actions = new ArrayList<>();
        if (strategy.state() == null) {
            blocks.add(
                    Empty.of("Its book is empty until its first night: a forecast job with “strategy: " + name + "”."));
        } else {
            blocks.addAll(BookViews.blocks(strategy.state(), Paging.MOST_RESULT_ROWS));
            blocks.add(Card.around(equity(
                    strategies.equity(name, strategy.book()), strategy.spec().startingCapital())));
            blocks.add(Card.of(
                    "Latest trades",
                    trades(
                            strategies.trades(name, strategy.book()),
                            strategy.state().zone())));
            actions.add(Link.to("Last night", Addresses.forecast(requireNonNull(strategy.job()))));
            for (Strategy.File file : Strategy.File.values()) {
                actions.add(Link.to(
                        Words.capitalized(file.label()) + " CSV",
                        Addresses.with(Addresses.strategy(name) + "/" + file.label(), "book", strategy.book())));
            }
        }
        blocks.add(Card.shut("Definition", new Code(Json.pretty(strategy.spec()))));
        if (strategy.rules() != null) {
            blocks.add(Card.shut("Rules in full", new Code(Json.pretty(strategy.rules()))));
        }
        return Page.of("Strategy " + name, blocks)
                .tagged(Phrase.quiet(strategy.spec().model()
                        + (strategy.since() == null || strategy.state() == null
                                ? ""
                                : ", since "
                                        + Words.stamp(
                                                strategy.since(),
                                                strategy.state().zone()))))
                .generated(strategy.state() != null && strategy.state().generated())
                .offering(actions);
    }

    void download(Visit visit) {
        String name = visit.path("name");
        Strategy.File file = Labelled.parse(Strategy.File.class, visit.path("file"));
        visit.download(name + "-" + file.label() + ".csv", strategies.csv(name, book(visit), file));
    }

    private static @Nullable Integer book(Visit visit) {
        Long number = visit.number("book");
        InvalidInputException.requireBetween("book", number, 1, Integer.MAX_VALUE);
        return number == null ? null : Integer.valueOf(number.intValue());
    }

    private static Function<Strategy, Phrase> cell(Function<BookState, Phrase> phrase) {
        return one -> one.state() == null ? Phrase.NONE : phrase.apply(one.state());
    }

    private static Chart equity(List<Strategy.Equity> days, double capital) {
        return Chart.of(
                "Return after costs",
                Chart.Axis.labelled(
                        "", days.stream().map(day -> day.date().toString()).toList()),
                Chart.Unit.PERCENT,
                List.of(new Chart.Line(
                        "book",
                        Chart.Ink.BLUE,
                        Chart.Stroke.FILLED,
                        Chart.values(days, day -> day.equity() / capital - 1))));
    }

    private static Block trades(List<TracedTrade> all, ZoneId zone) {
        return Grid.of(all.stream()
                        .sorted(Comparator.comparing(TracedTrade::exitTime).reversed())
                        .limit(Paging.ROWS)
                        .toList())
                .text("Symbol", TracedTrade::symbol)
                .phrase("Side", one -> SignalGrids.side(one.side()))
                .text("Entered", one -> Words.stamp(one.entryTime(), zone))
                .text("Left", one -> Words.stamp(one.exitTime(), zone))
                .text("Why", TracedTrade::reason)
                .figure("Entry", one -> Phrase.price(one.entry()))
                .figure("Exit", one -> Phrase.price(one.exit()))
                .figure("Net return", one -> Phrase.change(one.netReturn()))
                .phrase("Version", one -> one.model() == null ? Phrase.NONE : ModelView.link(one.model()))
                .orElse("There are none yet.");
    }
}
