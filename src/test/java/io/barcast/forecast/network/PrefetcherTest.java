package io.barcast.forecast.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.barcast.forecast.Series;
import io.barcast.forecast.Windows;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PrefetcherTest {
    private final Windows windows =
            new Windows(new Series[8], IntStream.range(0, 8).toArray());

    @Test
    void theNextPartIsEncodedBeforeItIsAskedForAndOnlyOnce() {
        List<Integer> encoded = new CopyOnWriteArrayList<>();
        var ahead = new Prefetcher<>(windows, 3, part -> {
            encoded.add(part.anchors()[0]);
            return part.anchors();
        });

        assertThat(ahead.from(0)).containsExactly(0, 1, 2);
        await().until(() -> encoded.contains(3));
        assertThat(ahead.from(3)).containsExactly(3, 4, 5);
        assertThat(ahead.from(6)).containsExactly(6, 7);
        assertThat(encoded).containsExactlyInAnyOrder(0, 3, 6);
    }

    @Test
    void aPartThatWasNotForeseenIsStillRight() {
        var ahead = new Prefetcher<>(windows, 3, Windows::anchors);

        assertThat(ahead.from(3)).containsExactly(3, 4, 5);
        assertThat(ahead.from(0)).containsExactly(0, 1, 2);
    }
}
