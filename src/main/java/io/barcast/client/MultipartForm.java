package io.barcast.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.barcast.support.Download;
import io.barcast.support.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Text fields and files as {@code multipart/form-data}. The files are read as the form is sent. */
final class MultipartForm {
    private MultipartForm() {}

    static Download of(Map<String, String> fields, String filesField, List<Source> files) {
        String boundary = UUID.randomUUID().toString();
        String part = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"";
        return new Download("multipart/form-data; boundary=" + boundary, out -> {
            for (Map.Entry<String, String> field : fields.entrySet()) {
                write(out, part + field.getKey() + "\"\r\n\r\n" + field.getValue() + "\r\n");
            }
            for (Source file : files) {
                write(
                        out,
                        part + filesField + "\"; filename=\"" + file.name().replaceAll("[\"\\\\\\p{Cc}]", "_")
                                + "\"\r\n\r\n");
                try (InputStream in = file.open()) {
                    in.transferTo(out);
                }
                write(out, "\r\n");
            }
            write(out, "--" + boundary + "--\r\n");
        });
    }

    private static void write(OutputStream out, String text) throws IOException {
        out.write(text.getBytes(UTF_8));
    }
}
