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
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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
    void aZipNamesTheMembersThatItPassesOver() throws IOException {
        byte[] zip =
                zip(Map.of("./a.csv", CSV, "in/CD.xlsx", CSV, "EF.dat", CSV, ".DS_Store", CSV, "in/README.md", CSV));

        assertThat(Read.of(Source.of("x.zip", zip), "").passedOver())
                .containsExactly("x.zip/EF.dat", "x.zip/in/CD.xlsx");
    }

    @Test
    void aFolderNamesTheFilesThatItPassesOver(@TempDir Path folder) throws IOException {
        for (String name : List.of("AB.csv", "READMEX.csv", "CD.json", "LICENSE.txt", "~$AB.csv", ".git/x.csv")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), CSV);
        }

        assertThat(Folders.list(folder))
                .isEqualTo(new Folders.Listing(
                        List.of(folder.resolve("AB.csv"), folder.resolve("READMEX.csv")), List.of("CD.json")));
    }

    @Test
    void everyBadMemberIsNamedAndSoIsTheFateOfTheGoodOnes() throws IOException {
        byte[] doubtful = "date,symbol,open,high,low,close\n01/02/2024,A,1,2,1,2\n".getBytes(UTF_8);
        byte[] zip = zip(Map.of(
                "a.csv",
                CSV,
                "b.csv",
                new byte[0],
                "c.csv",
                CSV,
                "d.csv",
                doubtful,
                "e.parquet",
                Arrays.copyOf(parquet("daily"), 99)));

        assertThatThrownBy(() -> rows(zip))
                .hasMessageStartingWith("dateOrder: upload/b.csv is empty.\nupload/d.csv does not show")
                .hasMessageContaining("upload/e.parquet is not a whole")
                .hasMessageEndingWith("any good ones were left out too.");
    }

    @Test
    void oneSymbolForAZipJoinsThePartsOfAHistoryButNeverDifferentStocks() throws IOException {
        Function<String, byte[]> bar = day -> ("date,open,high,low,close\n" + day + ",1,2,1,2\n").getBytes(UTF_8);
        byte[] early = bar.apply("2023-01-12");
        byte[] late = bar.apply("2024-01-12");
        Function<byte[], Read> read = zip -> Read.of(Source.of("x.zip", zip), "'symbol': 'AB'");
        byte[] named = zip(Map.of("AB.csv", early, "CD.csv", late));
        byte[] unnamed = zip(Map.of("apple.csv", late, "boeing.csv", late));

        assertThat(read.apply(zip(Map.of("2023.csv", early, "2024.csv", late))).rows())
                .containsExactly("2023-01-12,AB,1,2,1,2,0", "2024-01-12,AB,1,2,1,2,0");
        assertThatThrownBy(() -> read.apply(named))
                .hasMessageStartingWith("symbol: one symbol would join files that are named for AB, CD");
        assertThatThrownBy(() -> read.apply(unnamed))
                .hasMessageStartingWith("symbol: x.zip/apple.csv and x.zip/boeing.csv cover the same times");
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
