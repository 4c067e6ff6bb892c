package io.barcast.web;

import io.barcast.report.html.Link;
import io.barcast.report.html.Links;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The buttons below a long list. Pages are found by their first key, so the last is as quick as the first. */
final class Paging {
    static final int ROWS = 50;

    /** Of a result's tables, which the exported report shows whole. */
    static final int MOST_RESULT_ROWS = 200;

    private Paging() {}

    /** {@code at} and {@code next} are the keys of this page and of the following one, where there are such. */
    static Links links(@Nullable Object at, @Nullable Object next, Function<@Nullable Object, String> address) {
        return Links.buttons(
                "Pages",
                Stream.of(
                                at == null ? null : Link.to("First page", address.apply(null)),
                                next == null ? null : Link.to("Next page", address.apply(next)))
                        .filter(Objects::nonNull)
                        .toList());
    }

    /** Of a list that was read with one row to spare. */
    static <T> List<T> shown(List<T> read) {
        return read.subList(0, Math.min(read.size(), ROWS));
    }

    static <T> @Nullable Object next(List<T> read, Function<T, Object> key) {
        return read.size() > ROWS ? key.apply(read.get(ROWS - 1)) : null;
    }
}
