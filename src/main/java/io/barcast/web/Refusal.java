package io.barcast.web;

import io.barcast.db.UnavailableException;
import io.barcast.report.html.Callout;
import io.barcast.report.html.Page;
import io.barcast.report.html.Tone;
import io.barcast.report.html.Words;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A request that was not carried out, as its sender is told of it. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = Logger.getLogger(Refusal.class.getName());

    private final int status;
    private final String title;

    Refusal(int status, String title, String explanation) {
        super(explanation);
        this.status = status;
        this.title = title;
    }

    static Refusal viewer() {
        return new Refusal(
                403,
                "That takes the operator role",
                "You are signed in as a viewer, who can see everything and change nothing.");
    }

    /** {@code status} is what the HTTP layer made of it. Stack traces go to the server's log alone. */
    static Refusal of(@Nullable Throwable failure, int status) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof InvalidInputException) {
            // It starts with a field's or a file's name, which keeps its case.
            return new Refusal(400, "That cannot be used", String.valueOf(failure.getMessage()));
        }
        if (failure instanceof NotFoundException) {
            return new Refusal(404, "Not found", Words.sentence(String.valueOf(failure.getMessage())));
        }
        if (failure instanceof ConflictException) {
            return new Refusal(409, "That cannot be done now", Words.sentence(String.valueOf(failure.getMessage())));
        }
        if (status >= 400 && status < 500) {
            return new Refusal(
                    status,
                    "That cannot be used",
                    "The request was too large or malformed. A spec may have 1 MiB, and an upload 4 GiB.");
        }
        if (failure != null && UnavailableException.behind(failure).isPresent()) {
            return new Refusal(
                    503,
                    "Unavailable for now",
                    "The database or the sign-in provider cannot be reached. Try again in a moment.");
        }
        LOG.log(Level.SEVERE, "A page failed", failure);
        return new Refusal(500, "Something went wrong", "It is a fault in Barcast. The server's log has the cause.");
    }

    int status() {
        return status;
    }

    Callout callout() {
        return new Callout(Tone.BAD, title, String.valueOf(getMessage()));
    }

    Page page() {
        return Page.of("Error " + status, callout());
    }
}
