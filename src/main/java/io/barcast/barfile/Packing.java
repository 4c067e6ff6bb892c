package io.barcast.barfile;

import static java.util.Objects.requireNonNullElse;

import io.barcast.support.InvalidInputException;
import io.barcast.support.Scratch;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** Gets at the text in gzip, zip and Parquet files, and refuses those that swell without reason. */
final class Packing {
    /** Bars shrink to about a fifth, and a bomb to a thousandth. */
    static final int MOST_SWELLING = 200;
    /** Small files may swell freely. */
    static final long FREE_BYTES = 1 << 20;

    private static final int MOST_ENTRIES = 50_000;

    private enum Format {
        TEXT,
        GZIP,
        ZIP,
        PARQUET
    }

    private Packing() {}

    /** Whether the file is text, gzipped or not, whose header can be read at once. */
    static boolean isText(Source file) {
        Format format = format(file);
        return format == Format.TEXT || format == Format.GZIP;
    }

    /** Is shown what a file holds. */
    interface Visitor {
        /** A table as text, which can be opened only until this returns. */
        void read(Source table);

        /** A zip's member, which is itself unpacked by {@link #forEachTable}. */
        void unpack(Source member);

        /** A zip's member whose name is not that of a data file. */
        void passOver(String name);
    }

    static void forEachTable(Source file, Visitor visitor) {
        Format format = format(file);
        if (format == Format.TEXT || format == Format.GZIP) {
            visitor.read(file);
            return;
        }
        // Both formats keep their index at the end.
        try (var copy = new Scratch();
                InputStream in = file.open();
                OutputStream out = Files.newOutputStream(copy.path())) {
            in.transferTo(out);
            if (format == Format.ZIP) {
                unzip(file, copy.path(), visitor);
                return;
            }
            try (var text = new Scratch()) {
                ParquetText.write(file, copy.path(), text.path());
                visitor.read(Source.of(file.name(), text.path()));
            }
        } catch (IOException e) {
            throw damaged(file, e);
        }
    }

    /** The file's bytes, inflated if it is gzipped. */
    static InputStream open(Source file) throws IOException {
        var in = new BufferedInputStream(file.open(), 1 << 16);
        try {
            if (format(in) != Format.GZIP) {
                return in;
            }
            BoundedInputStream packed =
                    BoundedInputStream.builder().setInputStream(in).get();
            // Unlike the JDK's reader, this one refuses a file that is cut or damaged between two members.
            var inflated = GzipCompressorInputStream.builder()
                    .setInputStream(packed)
                    .setDecompressConcatenated(true)
                    .get();
            return limited(file, inflated, () -> FREE_BYTES + MOST_SWELLING * packed.getCount());
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    static InvalidInputException fault(Source file, String reason) {
        return new Refusals(file.name(), /* takesAnswers= */ false).fault(reason);
    }

    static InvalidInputException swells(Source file) {
        return fault(file, "unpacks to more than the limit of " + MOST_SWELLING + " times its size");
    }

    /** A failure of the disk is not the file's fault. */
    static RuntimeException damaged(Source file, IOException e) {
        if (e instanceof EOFException
                || e instanceof ZipException
                || String.valueOf(e.getMessage()).matches("(?i).*(gzip|\\.gz).*")) {
            return fault(
                    file,
                    "is a damaged or truncated gzip or zip file (" + requireNonNullElse(e.getMessage(), "it ends early")
                            + ")");
        }
        return new UncheckedIOException(e);
    }

    private static void unzip(Source file, Path copy, Visitor visitor) throws IOException {
        try (var zip = new ZipFile(copy.toFile(), StandardCharsets.ISO_8859_1)) {
            if (zip.size() > MOST_ENTRIES) {
                throw fault(file, "has more than the limit of " + MOST_ENTRIES + " entries");
            }
            List<? extends ZipEntry> entries = zip.stream()
                    .filter(entry -> Folders.isDataFile(entry.getName()))
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList();
            if (entries.isEmpty()) {
                throw fault(file, "holds no .csv, .tsv, .txt or .parquet file; save a workbook as CSV UTF-8");
            }
            zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .filter(name -> !Folders.isDataFile(name) && !Folders.isClutter(name))
                    .forEach(name -> visitor.passOver(Text.printable(file.name() + "/" + name)));
            double room = FREE_BYTES + MOST_SWELLING * (double) Files.size(copy);
            if (entries.stream().mapToDouble(ZipEntry::getSize).sum() > room) {
                throw swells(file);
            }
            for (ZipEntry entry : entries) {
                var member = new Source(file.name() + "/" + entry.getName(), () -> checked(file, zip, entry));
                Format format = format(member);
                if (format == Format.ZIP) {
                    throw fault(member, "is a zip within a zip; unpack the outer one");
                }
                // Packed bytes do not shrink again, unless they are a bomb's.
                if (format != Format.TEXT && entry.getSize() > 4096 + 10 * entry.getCompressedSize()) {
                    throw swells(member);
                }
                visitor.unpack(member);
            }
        }
    }

    /** ZipFile holds an entry to neither its stated size nor its checksum. */
    private static InputStream checked(Source file, ZipFile zip, ZipEntry entry) throws IOException {
        var summed = new CheckedInputStream(zip.getInputStream(entry), new CRC32());
        return new ProxyInputStream(limited(file, summed, entry::getSize)) {
            @Override
            protected void afterRead(int count) throws IOException {
                if (count < 0 && summed.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("its checksum is wrong");
                }
            }
        };
    }

    private static InputStream limited(Source file, InputStream in, LongSupplier most) {
        return new ProxyInputStream(in) {
            private long total;

            @Override
            protected void afterRead(int count) {
                total += Math.max(count, 0);
                if (total > most.getAsLong()) {
                    throw swells(file);
                }
            }
        };
    }

    private static Format format(Source file) {
        try (var in = new BufferedInputStream(file.open(), 16)) {
            return format(in);
        } catch (IOException e) {
            throw damaged(file, e);
        }
    }

    private static Format format(BufferedInputStream in) throws IOException {
        in.mark(4);
        String start = HexFormat.of().formatHex(in.readNBytes(4));
        in.reset();
        return switch (start) {
            case "504b0304", "504b0506" -> Format.ZIP;
            case "50415231" -> Format.PARQUET;
            default -> start.startsWith("1f8b") ? Format.GZIP : Format.TEXT;
        };
    }
}
