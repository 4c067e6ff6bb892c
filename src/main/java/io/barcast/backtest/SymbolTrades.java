package io.barcast.backtest;

import java.util.List;

/**
 * One symbol's trades at one ratio.
 *
 * @param time the stamps of the bars that the trades' indexes refer to
 * @param netReturn of the symbol's own part of the capital; in a portfolio, its gain as a fraction of all capital
 */
public record SymbolTrades(String symbol, double ratio, long[] time, List<Trade> trades, double netReturn) {}
