package io.barcast.strategy;

import io.barcast.backtest.TradingRules;
import io.barcast.bars.SymbolSelection;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.support.InvalidInputException;
import io.barcast.training.ModelVersion;
import java.util.List;
import java.util.Optional;

/** Works out the symbols and rules that a strategy stands for. */
record StrategyTerms(Stores stores) {
    /** The book's own, or else those that its first night would fix now. */
    StoredBook.Terms of(StoredBook book) {
        return book.terms() != null ? book.terms() : of(book.strategy());
    }

    /** @throws InvalidInputException if it cannot be traded */
    StoredBook.Terms of(StrategySpec strategy) {
        ModelVersion model = stores.models().find(strategy.model());
        Hyperparameters settings = model.card().settings();
        InvalidInputException.require(
                settings.target() == Target.CLOSE,
                "model",
                model.ref() + " forecasts volatility, so it has no direction to trade; make it a gate with rules.risk");
        List<String> symbols =
                selection(strategy, model).usedSymbols().stream().sorted().toList();
        TradingRules rules = Advisers.resolve(stores, strategy.tradingRules(model.card()), model);
        Optional.ofNullable(rules.portfolio()).ifPresent(portfolio -> portfolio.requireFilledBy(symbols.size()));
        return new StoredBook.Terms(settings.interval(), symbols, rules);
    }

    SymbolSelection selection(StrategySpec strategy, ModelVersion model) {
        return strategy.universe() == null
                ? SymbolSelection.forModels(stores.bars(), List.of(model.card()), strategy.symbols())
                : SymbolSelection.available(
                        stores.bars(),
                        model.card().settings().interval(),
                        stores.universes().require(strategy.universe()).symbols());
    }
}
