package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackingTest {
    private static final byte[] CSV =
            ("timestamp,symbol,open,high,low,close,volume\n" + String.join("\n", LayoutsTest.DAILY)).getBytes(UTF_8);

    static byte[] gzip(byte[] bytes) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(out)) {
            gzip.write(bytes);
        }
        return out.toByteArray();
    }

    static byte[] zip(Map<String, byte[]> entries) throws IOException {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, byte[]> entry : new TreeMap<>(entries).entrySet()) {
                var header = new ZipEntry(entry.getKey());
                header.setTimeLocal(LocalDateTime.of(2024, 1, 1, 0, 0));
                zip.putNextEntry(header);
                zip.write(entry.getValue());
            }
        }
        return out.toByteArray();
    }

    static byte[] parquet(String name) throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/parquet", name + ".parquet"));
    }

    private static List<String> rows(byte[] bytes) {
        return Read.of(Source.of("upload", bytes), "").rows();
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd", "gzip", "lz4"})
    void parquetIsReadInEachCodecAndType(String name) throws IOException {
        assertThat(rows(parquet(name))).isEqualTo(LayoutsTest.INTRADAY);
    }

    @Test
    void aZipGivesItsDataFilesAndNothingElse() throws IOException {
        byte[] junk = "junk".getBytes(UTF_8);
        byte[] zip = zip(Map.of(
                "a/x.csv.gz",
                gzip(CSV),
                "b.parquet",
                parquet("daily"),
                "README.txt",
                junk,
                "__MACOSX/a/._x.csv",
                junk,
                "x.pdf",
                junk));
        assertThat(rows(zip))
                .extracting(row -> row.substring(0, 10))
                .containsExactly("2024-01-12", "2024-01-16", "2024-07-15", "2024-07-16");
    }

    @Test
    void bombsAndNestedZipsAreRefused() throws IOException {
        byte[] padded = Arrays.copyOf(CSV, 20 << 20);
        Arrays.fill(padded, CSV.length, padded.length, (byte) '\n');
        for (byte[] bomb : List.of(gzip(padded), zip(Map.of("a.csv", padded)), zip(Map.of("a.csv.gz", gzip(padded))))) {
            assertThatThrownBy(() -> rows(bomb))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("200 times its size");
        }
        byte[] nested = zip(Map.of("a.zip", zip(Map.of("a.csv", CSV))));
        assertThatThrownBy(() -> rows(nested)).hasMessageContaining("zip within a zip");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        for (byte[] whole : List.of(gzip(CSV), zip(Map.of("a.csv", CSV)), parquet("snappy"))) {
            for (int length = 0; length < whole.length; length += 3) {
                byte[] cut = Arrays.copyOf(whole, length);
                assertThatThrownBy(() -> rows(cut)).as("%d bytes", length).isInstanceOf(InvalidInputException.class);
            }
        }
    }
}
