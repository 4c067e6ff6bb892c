package io.barcast.api;

import io.barcast.support.Download;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;

/** Streams a download as the response. */
final class Downloads {
    private Downloads() {}

    static Response respond(Download download) {
        return Response.ok((StreamingOutput) download.body()::writeTo, download.mediaType())
                .build();
    }
}
