package io.barcast.api;

import io.barcast.db.UnavailableException;
import io.barcast.support.ConflictException;
import io.barcast.support.InvalidInputException;
import io.barcast.support.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every exception into a {@link Problem}. Stack traces go to the server's log alone. */
public class Problems {
    private static final Logger LOG = Logger.getLogger(Problems.class.getName());

    @ServerExceptionMapper
    public Response map(Exception e) {
        String message = String.valueOf(e.getMessage());
        if (e instanceof InvalidInputException invalid) {
            return Problem.answer(400, message, invalid.field()).build();
        }
        if (e instanceof NotFoundException || e instanceof ConflictException) {
            return Problem.answer(e instanceof NotFoundException ? 404 : 409, message, null)
                    .build();
        }
        if (e instanceof WebApplicationException web && web.getResponse().getStatus() < 500) {
            return Problem.answer(web.getResponse().getStatus(), "the API takes no such request; see /q/openapi", null)
                    .build();
        }
        if (UnavailableException.behind(e).isPresent()) {
            return Problem.answer(503, "the database or the sign-in provider is unavailable; try again", null)
                    .header("Retry-After", 5)
                    .build();
        }
        LOG.log(Level.SEVERE, "A request failed", e);
        return Problem.answer(500, "an internal error; the server's log has the cause", null)
                .build();
    }
}
