package io.barcast.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.Digests;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A request with its files.
 *
 * @param key makes repeating the submission safe: the same key and content give the same job
 */
public record Submission(
        JobRequest request, List<Source> files, @Nullable String key) {
    public Submission {
        InvalidInputException.require(
                key == null || key.matches("[ -~]{1,255}"),
                "Idempotency-Key",
                "must be 1 to 255 printable ASCII characters");
    }

    public Submission(JobSpec spec, List<Source> files) {
        this(new JobRequest(spec), files, null);
    }

    /** This submission, such that sending the same form again, as by a double click, gives the same job. */
    public Submission oncePer(String form) {
        return new Submission(
                request, files, "form " + form + " " + HexFormat.of().formatHex(hash()));
    }

    /** A digest of what was asked for, in which the spec's layout and the order of its fields do not count. */
    byte[] hash() {
        MessageDigest digest = Digests.sha256();
        digest.update(Json.write(request.toJson()).getBytes(UTF_8));
        for (Source file : files) {
            try (InputStream in = new DigestInputStream(file.open(), digest)) {
                long size = in.transferTo(OutputStream.nullOutputStream());
                digest.update((size + " " + file.name() + "\n").getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return digest.digest();
    }
}
