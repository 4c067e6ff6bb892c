package io.barcast.report.html;

import io.barcast.support.Labelled;
import java.util.List;

/**
 * Fields and the buttons that send them.
 *
 * @param action where it is sent, unless a button names another address
 */
public record Form(String action, Method method, List<Field> fields, List<Field> moreFields, List<Link> buttons)
        implements Block {
    /** How it is sent. */
    public enum Method implements Labelled {
        /** By GET, whenever a choice changes. */
        FILTER,
        POST,
        /** With files, by a script that keeps them chosen and shows the answer below the form. */
        UPLOAD
    }

    public static Form filter(String action, Field... fields) {
        return new Form(action, Method.FILTER, List.of(fields), List.of(), List.of(Link.to("Show", action)));
    }

    public boolean isFilter() {
        return method == Method.FILTER;
    }

    public boolean isUpload() {
        return method == Method.UPLOAD;
    }

    /** Whether the folded fields hold something that the user should see. */
    public boolean isUnfolded() {
        return moreFields.stream().anyMatch(field -> !field.value().isEmpty());
    }
}
