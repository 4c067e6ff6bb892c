package io.barcast.market;

import io.barcast.support.Seeds;
import java.time.LocalDate;
import java.util.SplittableRandom;

/**
 * A seeded artificial market: a common factor, fat tails, clustered volatility, overnight gaps, and busier opens and
 * closes. The planted pattern is a hidden drift for each symbol that fades slowly, so that recent returns foretell the
 * next ones. No real market has so plain a pattern.
 *
 * @param pattern the drift's standard deviation as a share of one bar's volatility; at 0 nothing can be foretold
 */
public record GeneratedMarket(long seed, BarClock clock, DateRange range, double pattern) {
    private static final double DRIFT_HALF_LIFE_BARS = 14;
    private static final double MARKET_SHARE = 0.3;
    private static final double OVERNIGHT_SHARE = 0.2;
    private static final double YEARLY_GROWTH = 0.05;
    private static final int TICKS_PER_BAR = 8;

    public GeneratedMarket {
        if (clock.interval() == Interval.WEEK) {
            throw new IllegalArgumentException("weekly bars are not generated");
        }
    }

    /** The same symbol always gets the same bars, whichever others are generated. */
    public Bars bars(String symbol) {
        SplittableRandom market = Seeds.stream(seed, "market");
        SplittableRandom own = Seeds.stream(seed, symbol);
        double dailyVolatility = own.nextDouble(0.012, 0.024);
        double barVolatility = dailyVolatility / Math.sqrt(clock.barsPerSession());
        double usualVolume = own.nextDouble(2e6, 2e7) / clock.barsPerSession();
        double memory = Math.pow(0.5, 1 / DRIFT_HALF_LIFE_BARS);
        double price = own.nextDouble(60, 300);
        double marketMood = 0;
        double ownMood = 0;
        double drift = 0;
        double drifted = 0;
        var bars = new BarsBuilder();
        for (LocalDate date : clock.calendar().tradingDays(range)) {
            marketMood = 0.97 * marketMood + 0.06 * Seeds.normal(market);
            ownMood = 0.9 * ownMood + 0.08 * Seeds.normal(own);
            double mood = Math.exp(marketMood + ownMood);
            price *= Math.exp(YEARLY_GROWTH / clock.calendar().week().daysAYear()
                    + dailyVolatility * mood * Math.sqrt(OVERNIGHT_SHARE) * shock(market, own));
            long[] stamps = clock.stamps(new DateRange(date, date)).toArray();
            for (int bar = 0; bar < stamps.length; bar++) {
                drift = memory * drift + Math.sqrt(1 - memory * memory) * Seeds.normal(own);
                double burst = Math.exp(0.3 * Seeds.normal(own) - 0.09);
                double activity = mood * burst * timeOfDay(bar, stamps.length);
                double tick = barVolatility * activity * Math.sqrt((1 - OVERNIGHT_SHARE) / TICKS_PER_BAR);
                // What the drift has added wears off over about a year, which keeps prices in a believable range.
                double push = pattern * drift * barVolatility - drifted / 250;
                drifted += push;
                double open = price;
                double high = price;
                double low = price;
                for (int i = 0; i < TICKS_PER_BAR; i++) {
                    price *= Math.exp(push / TICKS_PER_BAR + tick * shock(market, own));
                    high = Math.max(high, price);
                    low = Math.min(low, price);
                }
                double volume = Math.rint(usualVolume * activity * Math.exp(0.25 * Seeds.normal(own)));
                bars.add(stamps[bar], round(open), round(high), round(low), round(price), volume);
            }
        }
        return bars.build(symbol, clock);
    }

    private static double timeOfDay(int bar, int bars) {
        double elapsed = (double) bar / bars;
        return bars == 1 ? 1 : 0.75 + 1.3 * Math.exp(-10 * elapsed) + 0.4 * Math.exp(-12 * (1 - elapsed));
    }

    private static double shock(SplittableRandom market, SplittableRandom own) {
        return Math.sqrt(MARKET_SHARE) * Seeds.normal(market) + Math.sqrt(1 - MARKET_SHARE) * Seeds.normal(own);
    }

    private static double round(double price) {
        return Math.rint(price * 1e4) / 1e4;
    }
}
