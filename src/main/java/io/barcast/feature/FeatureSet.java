package io.barcast.feature;

import io.barcast.support.InvalidInputException;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The channels that a model reads. Stored models depend on a set's order and values, so a set never changes. */
public enum FeatureSet {
    /** Prices, volume and seven indicators. MACD is the last to warm up. */
    BASIC(EnumSet.range(Channel.OPEN, Channel.OBV), /* warmUp= */ 33, /* atrPeriod= */ 14),
    /** Twelve more indicators. The 50-bar mean is the last to warm up. */
    FULL(EnumSet.range(Channel.OPEN, Channel.VOLUME_TO_SMA), /* warmUp= */ 49, /* atrPeriod= */ 21);

    @SuppressWarnings("ImmutableEnumChecker") // List.copyOf
    private final List<Channel> channels;

    private final int warmUp;
    final int atrPeriod;

    FeatureSet(Set<Channel> channels, int warmUp, int atrPeriod) {
        this.channels = List.copyOf(channels);
        this.warmUp = warmUp;
        this.atrPeriod = atrPeriod;
    }

    /** Specs and model cards name a set by its number of channels. */
    public static FeatureSet ofSize(int channels) {
        for (FeatureSet set : values()) {
            if (set.channels.size() == channels) {
                return set;
            }
        }
        Stream<String> sizes = Stream.of(values()).map(set -> String.valueOf(set.channels.size()));
        throw new InvalidInputException("channels", "must be " + sizes.collect(Collectors.joining(" or ")));
    }

    public List<Channel> channels() {
        return channels;
    }

    /** The number of leading bars for which some channel has no value yet. */
    public int warmUp() {
        return warmUp;
    }
}
