package io.barcast.barfile;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.column.impl.ColumnReadStoreImpl;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.DummyRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.BlockMetaData;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes a Parquet file's flat columns as CSV, so that one set of rules reads every format. */
final class ParquetText {
    private static final long MOST_GROUP_BYTES = 1L << 30;
    private static final long JULIAN_DAY_OF_EPOCH = 2_440_588;

    private ParquetText() {}

    static void write(Source file, Path parquet, Path csv) throws IOException {
        long room = Packing.FREE_BYTES + Packing.MOST_SWELLING * Files.size(parquet);
        var options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new ParquetCodecs(Math.min(room, MOST_GROUP_BYTES)))
                .usePageChecksumVerification()
                .build();
        try (CsvWriter out = CsvWriter.builder().build(csv)) {
            try (var reader = ParquetFileReader.open(new LocalInputFile(parquet), options)) {
                for (BlockMetaData group : reader.getRowGroups()) {
                    if (group.getRowCount() > room || group.getTotalByteSize() > room) {
                        throw Packing.swells(file);
                    }
                    if (group.getTotalByteSize() > MOST_GROUP_BYTES || group.getCompressedSize() > MOST_GROUP_BYTES) {
                        throw Packing.fault(file, "has a row group larger than the limit of 1 GiB");
                    }
                }
                copy(file, reader, out, room);
            } catch (InvalidInputException | UncheckedIOException e) {
                throw e;
            } catch (IOException | RuntimeException e) {
                String cause =
                        String.valueOf(e.getMessage()).replaceAll("\\S*(barcast\\d+\\.tmp|LocalInputFile@)\\S*", "it");
                throw Packing.fault(file, "is not a whole, readable Parquet file: " + Text.quote(cause));
            }
        }
    }

    private static void copy(Source file, ParquetFileReader reader, CsvWriter out, long room) throws IOException {
        MessageType schema = reader.getFileMetaData().getSchema();
        List<ColumnDescriptor> columns = schema.getColumns().stream()
                .filter(column -> column.getPath().length == 1 && column.getMaxRepetitionLevel() == 0)
                .toList();
        out.writeRecord(columns.stream().map(column -> column.getPath()[0]).toList());
        String[] cells = new String[columns.size()];
        long written = 0;
        for (PageReadStore group; !columns.isEmpty() && (group = reader.readNextRowGroup()) != null; ) {
            var store = new ColumnReadStoreImpl(
                    group,
                    new DummyRecordConverter(schema).getRootConverter(),
                    schema,
                    reader.getFileMetaData().getCreatedBy());
            List<ColumnReader> values =
                    columns.stream().map(store::getColumnReader).toList();
            for (long row = 0; row < group.getRowCount(); row++) {
                for (int i = 0; i < cells.length; i++) {
                    ColumnReader value = values.get(i);
                    cells[i] =
                            value.getCurrentDefinitionLevel() < columns.get(i).getMaxDefinitionLevel()
                                    ? ""
                                    : text(value);
                    value.consume();
                    written += cells[i].length() + 1;
                }
                if (written > room) {
                    throw Packing.swells(file);
                }
                out.writeRecord(cells);
            }
        }
    }

    private static String text(ColumnReader value) {
        LogicalTypeAnnotation meaning = value.getDescriptor().getPrimitiveType().getLogicalTypeAnnotation();
        return switch (value.getDescriptor().getPrimitiveType().getPrimitiveTypeName()) {
            case DOUBLE -> Double.toString(value.getDouble());
            case FLOAT -> Float.toString(value.getFloat());
            case BOOLEAN -> Boolean.toString(value.getBoolean());
            case INT32 -> whole(value.getInteger(), meaning);
            case INT64 -> whole(value.getLong(), meaning);
            case INT96 -> {
                ByteBuffer bytes = value.getBinary().toByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
                long nanos = bytes.getLong();
                yield Instant.EPOCH
                        .plus(bytes.getInt() - JULIAN_DAY_OF_EPOCH, ChronoUnit.DAYS)
                        .plusNanos(nanos)
                        .toString();
            }
            case BINARY, FIXED_LEN_BYTE_ARRAY ->
                meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal
                        ? new BigDecimal(new BigInteger(value.getBinary().getBytes()), decimal.getScale()).toString()
                        : value.getBinary().toStringUsingUTF8().replace('\n', ' ');
        };
    }

    private static String whole(long number, @Nullable LogicalTypeAnnotation meaning) {
        if (meaning instanceof LogicalTypeAnnotation.TimestampLogicalTypeAnnotation stamp) {
            Instant instant = Instant.EPOCH.plus(number, unit(stamp.getUnit()));
            return stamp.isAdjustedToUTC()
                    ? instant.toString()
                    : LocalDateTime.ofInstant(instant, ZoneOffset.UTC).toString();
        }
        if (meaning instanceof LogicalTypeAnnotation.TimeLogicalTypeAnnotation time) {
            return LocalTime.MIDNIGHT.plus(number, unit(time.getUnit())).toString();
        }
        if (meaning instanceof LogicalTypeAnnotation.DecimalLogicalTypeAnnotation decimal) {
            return BigDecimal.valueOf(number, decimal.getScale()).toString();
        }
        if (meaning instanceof LogicalTypeAnnotation.IntLogicalTypeAnnotation type && !type.isSigned()) {
            return Long.toUnsignedString(type.getBitWidth() < Long.SIZE ? number & 0xffffffffL : number);
        }
        return meaning instanceof LogicalTypeAnnotation.DateLogicalTypeAnnotation
                ? LocalDate.ofEpochDay(number).toString()
                : Long.toString(number);
    }

    private static ChronoUnit unit(LogicalTypeAnnotation.TimeUnit unit) {
        return switch (unit) {
            case MILLIS -> ChronoUnit.MILLIS;
            case MICROS -> ChronoUnit.MICROS;
            case NANOS -> ChronoUnit.NANOS;
        };
    }
}
