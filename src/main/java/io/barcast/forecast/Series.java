package io.barcast.forecast;

import static java.util.Objects.requireNonNull;

import io.barcast.feature.Channel;
import io.barcast.feature.Features;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * One symbol's bars made ready for windows. A window is named by its anchor, the index of its last bar. The bars
 * themselves are not kept, so that a large training set takes about 70 bytes a bar with twelve channels.
 */
public final class Series {
    /** The least scoring unit. A window that reaches it has no movement to scale a return by. */
    static final float FLAT_UNIT = 1e-6f;

    private final String symbol;
    private final Hyperparameters settings;
    private final long[] time;
    private final Map<Channel, float[]> channels;
    /** Kept as doubles: it is a running total, whose small changes float32 would lose. */
    private final double[] obv;

    private final List<float[]> covariates;
    private final float[] close;
    private final float[] unit;
    private final short[] slot;
    private final List<Moments> symbolMoments;
    private final float[] level;
    private final float @Nullable [] scale;

    /** {@code symbolMoments} is empty unless the model scales by symbol. */
    public Series(
            Bars bars,
            Features features,
            Hyperparameters settings,
            List<Moments> symbolMoments,
            List<Covariate> others) {
        this.symbol = bars.symbol();
        this.settings = settings;
        this.symbolMoments = symbolMoments;
        time = bars.time();
        channels = new EnumMap<>(Channel.class);
        for (Channel channel : settings.features().channels()) {
            if (channel != Channel.OBV) {
                channels.put(channel, narrow(features.column(channel)));
            }
        }
        obv = features.column(Channel.OBV);
        covariates = others.stream().map(other -> other.alongside(bars)).toList();
        close = column(Channel.CLOSE);
        unit = usualMove(bar -> bars.close()[bar], bars.interval().isIntraday() ? 78 : 40, /* squared= */ false);
        slot = slots(bars, settings.horizon());
        level = unit;
        scale = null;
    }

    private Series(Series same, float[] level, float @Nullable [] scale) {
        symbol = same.symbol;
        settings = same.settings;
        time = same.time;
        channels = same.channels;
        obv = same.obv;
        covariates = same.covariates;
        close = same.close;
        unit = same.unit;
        slot = same.slot;
        symbolMoments = same.symbolMoments;
        this.level = level;
        this.scale = scale;
    }

    /** The same series, with outcomes measured against the window's exponentially weighted volatility. */
    Series measuredAgainstVolatility(double halfLife) {
        return new Series(this, usualMove(this::close, halfLife, /* squared= */ true), null);
    }

    /** The same series, with a factor for each anchor by which its outcome is expected to exceed its level. */
    public Series scaledBy(float[] scales) {
        return new Series(this, level, scales);
    }

    public String symbol() {
        return symbol;
    }

    Target target() {
        return settings.target();
    }

    public long time(int anchor) {
        return time[anchor];
    }

    /** The first window that holds no warm-up bar, and no bar from before a covariate starts. */
    public int firstAnchor() {
        int covered = 0;
        for (float[] covariate : covariates) {
            while (covered < covariate.length && Float.isNaN(covariate[covered])) {
                covered++;
            }
        }
        return Math.max(settings.leastHistory(), covered + settings.context()) - 1;
    }

    /** The scoring unit: the weighted mean of the window's absolute one-bar log returns. */
    public double unit(int anchor) {
        return unit[anchor];
    }

    /** What this window's forecast and outcome are measured against. */
    public ScoringBasis scoringBasis(int anchor) {
        return new ScoringBasis(level[anchor], slot[anchor]);
    }

    /** Whether the window never moved. Such windows are forecast, but neither trained on nor scored. */
    public boolean isFlat(int anchor) {
        return unit[anchor] <= FLAT_UNIT;
    }

    /** What the model's {@link Target} turned out to be, this many bars after the anchor. */
    public double outcome(int anchor, int ahead) {
        return settings.target().outcome(this::close, anchor, ahead);
    }

    /** The size that the window's past lets one expect: its level, times the learned scale if there is one. */
    double expectedSize(int anchor) {
        return (double) level[anchor] * scale(anchor);
    }

    /** What an outcome is measured against: the scoring unit, or for volatility the window's own volatility. */
    public double level(int anchor) {
        return level[anchor];
    }

    public double scale(int anchor) {
        return scale == null ? 1 : scale[anchor];
    }

    public int size() {
        return time.length;
    }

    public double close(int anchor) {
        return close[anchor];
    }

    /** The anchor's time of day, in minutes from midnight at the exchange; 0 for daily and weekly bars. */
    public int slot(int anchor) {
        return slot[anchor];
    }

    public List<Moments> symbolMoments() {
        return symbolMoments;
    }

    /** Any channel but OBV. */
    public float[] column(Channel channel) {
        return requireNonNull(channels.get(channel));
    }

    /** Copies one channel of a window into {@code window}, which is as long as the context. */
    public void copy(Channel channel, int anchor, double[] window) {
        if (channel == Channel.OBV) {
            System.arraycopy(obv, anchor + 1 - window.length, window, 0, window.length);
        } else {
            copy(column(channel), anchor, window);
        }
    }

    public void copyCovariate(int index, int anchor, double[] window) {
        copy(covariates.get(index), anchor, window);
    }

    private static void copy(float[] column, int anchor, double[] window) {
        int first = anchor + 1 - window.length;
        for (int i = 0; i < window.length; i++) {
            window[i] = column[first + i];
        }
    }

    private static float[] narrow(double[] column) {
        float[] narrowed = new float[column.length];
        for (int i = 0; i < column.length; i++) {
            narrowed[i] = (float) column[i];
        }
        return narrowed;
    }

    /** Each window's weighted mean absolute, or root mean square, one-bar log return. */
    private float[] usualMove(IntToDoubleFunction closes, double halfLife, boolean squared) {
        double[] sizes = new double[time.length];
        for (int i = 1; i < sizes.length; i++) {
            double move = Target.CLOSE.outcome(closes, i - 1, 1);
            sizes[i] = squared ? move * move : Math.abs(move);
        }
        double[] means = ExponentialMean.of(sizes, halfLife, settings.context() - 1);
        float[] moves = new float[sizes.length];
        for (int i = 0; i < moves.length; i++) {
            moves[i] = Math.max((float) (squared ? Math.sqrt(means[i]) : means[i]), FLAT_UNIT);
        }
        return moves;
    }

    /** A half day's last forecasts span the night, as a full day's last ones do, so they are given the same slots. */
    private static short[] slots(Bars bars, int horizon) {
        short[] slots = new short[bars.size()];
        if (bars.interval().isIntraday()) {
            ExchangeCalendar.Session[] sessions = bars.sessions();
            ExchangeCalendar calendar = bars.clock().calendar();
            long reach = (long) horizon * bars.interval().seconds();
            for (int i = 0; i < slots.length; i++) {
                ExchangeCalendar.Session session = sessions[i];
                long time = bars.time()[i];
                long sinceOpen = session.holds(time) && time + reach >= session.close()
                        ? calendar.week().sessionSeconds() - (session.close() - time)
                        : time - session.open();
                slots[i] = (short) Math.floorMod((calendar.week().open() + sinceOpen) / 60, Baselines.SLOTS);
            }
        }
        return slots;
    }
}
