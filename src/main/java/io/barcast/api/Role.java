package io.barcast.api;

/** What a caller may do. */
enum Role {
    /** Is who they say, but has neither of Barcast's roles. */
    NONE,
    VIEWER,
    OPERATOR;

    boolean allows(String method) {
        return this == OPERATOR || (this == VIEWER && (method.equals("GET") || method.equals("HEAD")));
    }
}
