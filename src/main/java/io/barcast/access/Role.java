package io.barcast.access;

/** What a caller may do. */
public enum Role {
    /** Is who they say, but has neither of Barcast's roles. */
    NONE,
    VIEWER,
    OPERATOR;

    public boolean allows(String httpMethod) {
        return this == OPERATOR || (this == VIEWER && (httpMethod.equals("GET") || httpMethod.equals("HEAD")));
    }
}
