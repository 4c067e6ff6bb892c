package io.barcast.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ThreadsTest {
    private final List<Integer> items = IntStream.range(0, 200).boxed().toList();

    @Test
    void resultsComeInOrderAndFewAreMadeAhead() {
        var made = new AtomicInteger();
        List<Integer> used = new ArrayList<>();

        Threads.inOrder(
                items,
                3,
                item -> {
                    made.incrementAndGet();
                    return -item;
                },
                (item, result) -> {
                    assertThat(made.get()).isLessThanOrEqualTo(item + 4);
                    used.add(-result);
                });

        assertThat(used).isEqualTo(items);
    }

    @Test
    void aFailureIsThrownAsItWasAfterTheResultsBeforeIt() {
        List<Integer> used = new ArrayList<>();

        assertThatThrownBy(() -> Threads.inOrder(items, 3, item -> 1 / (5 - item), (item, result) -> used.add(item)))
                .isInstanceOf(ArithmeticException.class);
        assertThat(used).containsExactly(0, 1, 2, 3, 4);
    }
}
