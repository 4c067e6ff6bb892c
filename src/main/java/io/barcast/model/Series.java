package io.barcast.model;

import static java.util.Objects.requireNonNull;

import io.barcast.feature.Channel;
import io.barcast.feature.Features;
import io.barcast.market.Bars;
import io.barcast.market.ExchangeCalendar;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One symbol's bars made ready for windows. A window is named by its anchor, the index of its last bar. The bars
 * themselves are not kept, so that a large training set takes under 60 bytes a bar with twelve channels.
 */
public final class Series {
    /** The least scoring unit. A window that reaches it has no movement to scale a return by. */
    private static final float FLAT_UNIT = 1e-6f;

    private final Hyperparameters settings;
    private final Map<Channel, float[]> channels = new EnumMap<>(Channel.class);
    /** A running total, whose small changes float32 would lose. */
    private final double[] obv;

    private final float[] close;
    private final float[] unit;
    private final short[] slot;
    private final List<Moments> symbolMoments;

    /** {@code symbolMoments} is empty unless the model scales by symbol. */
    Series(Bars bars, Features features, Hyperparameters settings, List<Moments> symbolMoments) {
        this.settings = settings;
        this.symbolMoments = symbolMoments;
        for (Channel channel : Channel.first(settings.channels())) {
            if (channel != Channel.OBV) {
                channels.put(channel, narrow(features.column(channel)));
            }
        }
        obv = features.column(Channel.OBV);
        close = requireNonNull(channels.get(Channel.CLOSE));
        unit = units(bars, settings.context());
        slot = slots(bars, settings.horizon());
    }

    /** The scoring unit: the weighted mean of the window's absolute one-bar log returns. */
    public double unit(int anchor) {
        return unit[anchor];
    }

    /** Whether the window never moved. Such windows are forecast, but neither trained on nor scored. */
    public boolean isFlat(int anchor) {
        return unit[anchor] <= FLAT_UNIT;
    }

    /** The log return from the anchor's close to the close this many bars later. */
    public double logReturn(int anchor, int ahead) {
        return Math.log((double) close[anchor + ahead] / close[anchor]);
    }

    double close(int anchor) {
        return close[anchor];
    }

    /** The anchor's time of day, in minutes from midnight at the exchange; 0 for daily and weekly bars. */
    int slot(int anchor) {
        return slot[anchor];
    }

    List<Moments> symbolMoments() {
        return symbolMoments;
    }

    /** Copies one channel of a window into {@code window}, which is as long as the context. */
    void copy(Channel channel, int anchor, double[] window) {
        int first = anchor + 1 - settings.context();
        float[] column = channels.get(channel);
        if (column == null) {
            System.arraycopy(obv, first, window, 0, window.length);
            return;
        }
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

    private static float[] units(Bars bars, int context) {
        int returns = context - 1;
        double decay = Math.pow(0.5, 1.0 / (bars.interval().isIntraday() ? 78 : 40));
        double expired = Math.pow(decay, returns);
        double totalWeight = (1 - expired) / (1 - decay);
        double[] size = new double[bars.size()];
        float[] units = new float[bars.size()];
        double sum = 0;
        for (int i = 1; i < units.length; i++) {
            size[i] = Math.abs(Math.log(bars.close()[i] / bars.close()[i - 1]));
            sum = decay * sum + size[i] - (i > returns ? expired * size[i - returns] : 0);
            units[i] = Math.max((float) (sum / totalWeight), FLAT_UNIT);
        }
        return units;
    }

    /** A half day's last bars forecast across the night, so they take the slots of a full day's last bars. */
    private static short[] slots(Bars bars, int horizon) {
        short[] slots = new short[bars.size()];
        if (bars.interval().isIntraday()) {
            ExchangeCalendar.Session[] sessions = ExchangeCalendar.sessions(bars);
            long reach = (long) horizon * bars.interval().seconds();
            for (int i = 0; i < slots.length; i++) {
                ExchangeCalendar.Session session = sessions[i];
                long time = bars.time()[i];
                long sinceOpen = session.holds(time) && time + reach >= session.close()
                        ? ExchangeCalendar.FULL_SESSION_SECONDS - (session.close() - time)
                        : time - session.open();
                slots[i] = (short) Math.floorMod(9 * 60 + 30 + sinceOpen / 60, Baselines.SLOTS);
            }
        }
        return slots;
    }
}
