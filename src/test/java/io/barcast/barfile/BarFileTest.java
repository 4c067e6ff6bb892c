package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.bars.BarExports;
import io.barcast.market.Bars;
import io.barcast.market.Interval;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BarFileTest {
    private static final String HEADER = "timestamp,symbol,open,high,low,close,volume\n";
    private static final String DAILY =
            HEADER + "2024-01-12,AB,1200.5,1210,1190.25,1205,1500000\n2024-01-16,AB,1205,1206,1100,1101.5,900\n";
    private static final String INTRADAY =
            HEADER + "2024-07-15T13:30:00Z,AB,10,11,9,10.5,100\n2024-07-15T13:35:00Z,AB,10.5,12,10,11,200\n";

    private BarFile.Summary summary;

    private String read(Source source, ReadOptions options) {
        var csv = new StringBuilder();
        summary = new BarFile(source, options, Instant.MAX)
                .read(part -> csv.append(Samples.text(BarExports.of(part.bars()))));
        return csv.toString();
    }

    private String read(String content) {
        return read(Samples.text("bars.csv", content), ReadOptions.NONE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFTimestamp,SYMBOL,Open,High,Low,Close,Volume\r\n2024-01-12,ab,1200.5,1210,1190.25,1205,1.5E+06\r\n2024-01-16,ab,1205,1206,1100,1101.5,900",
                "Prices, \"January\n\n,,,,,,\ndate,ticker,open,high,low,close,volume\n,,,,,,\n1/16/2024, AB ,1205,1206,1100,1101.5,900\n\n1/12/2024,AB,\"$1,200.50\",1210,1190.25,1205,\"1,500,000\"\n",
                "sep=;\nDate;Symbol;Open;High;Low;Close;Volume\n12.01.24;AB;1.200,5;1.210;1190,25;1205;1.500.000\n16.01.24;AB;1205;1206;1100;1101,5;900\n",
                "volume\tclose\tnote\tlow\thigh\topen\tsymbol\tdate\n1500000\t1205\tx\t1190.25\t1210\t1200.5\tAB\t12-Jan-24\n900\t1101.5\t\t1100\t1206\t1205\tAB\tJanuary 16, 2024\n",
                HEADER + "2024-01-12 00:00:00+09:00,AB,1200.5,1210,1190.25,1205,1500000\n" + HEADER
                        + "2024-01-16 00:00:00+09:00,AB,1205,1206,1100,1101.5,900,\n",
                HEADER + "20240112,AB,1200.5,1210,1190.25,1205,1500000\n2024/1/16,AB,1205,1206,1100,1101.5,900\n"
            })
    void dailyBarsAsPeopleSaveThemReadLikeTheCleanFile(String content) {
        assertThat(read(content)).isEqualTo(DAILY);
        assertThat(summary.dropped().counts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2024-07-15 09:30|2024-07-15 09:35",
                "2024-07-15T09:30:00.000-04:00|2024-07-15T15:35:00+0200",
                "7/15/2024 9:30:00 AM|7/15/2024 9:35:00 am",
                "1721050200|1721050500000",
                "2024-07-15 13:30:00 UTC|2024-07-15 13:35:00+00"
            })
    void timesInAnyCommonSpellingAreTheSameInstants(String first, String second) {
        assertThat(read(INTRADAY.replace("2024-07-15T13:30:00Z", first).replace("2024-07-15T13:35:00Z", second)))
                .isEqualTo(INTRADAY);
    }

    @Test
    void optionsSayWhatAFileCannot() {
        var source = Samples.text("x.csv", "date,time,open,high,low,close\n02/01/2024,15:30,1,2,1,2\n");
        var options = new ReadOptions(
                "AB", ZoneId.of("Europe/Warsaw"), Interval.MINUTE, DateOrder.DAY_FIRST, null, null, Map.of());

        assertThat(read(source, options)).isEqualTo(HEADER + "2024-01-02T14:30:00Z,AB,1,2,1,2,0\n");
    }

    @Test
    void badRowsAreCountedAndTheLastOfTwoDuplicatesWins() {
        String csv = read(DAILY + """
                2024-01-17,AB,1,2,1,2,5
                2024-01-18,AB,,2,1,2,5
                2024-01-19,AB,1,2,3,2,5
                2024-01-22,AB,1,2,1,2,1,500
                2024-01-17,AB,1,3,1,3,6
                """);

        assertThat(csv).isEqualTo(DAILY + "2024-01-17,AB,1,3,1,3,6\n");
        assertThat(summary.dropped().counts())
                .isEqualTo(Map.of("missing-value", 1L, "inconsistent-prices", 1L, "unreadable", 1L, "duplicate", 1L));
        assertThat(summary.dropped().examples().get(0)).startsWith("line 5: missing-value");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|is empty",
                "hello|has no header",
                "timestamp,symbol,open,high,close|no column named low",
                "timestamp,open,high,low,close|symbol: bars.csv has no symbol column",
                "date,symbol,bid_open,bid_high,bid_low,bid_close|columns: bars.csv has no column named open",
                "H2024-01-13,A,1,2,1,2,5/2024-01-20,A,1,2,1,2,5|days or weeks",
                "date,symbol,open,high,low,close,Close|two columns for close",
                "H|no bars",
                "H01/02/2024,A,1,2,1,2,5/02/02/2024,A,1,2,1,2,5|dateOrder: bars.csv",
                "H2024-01-02,A,x,2,1,2,5|mostly bad",
                "H2024-01-02T14:30:00Z,A,1,2,1,2,5|give their interval",
                "H2024-01-02T14:30:00Z,A,1,2,1,2,5/2024-01-02T14:50:00Z,A,1,2,1,2,5|20m 00s apart",
                "H2024-01-02T14:31:00Z,A,1,2,1,2,5/2024-01-02T14:36:00Z,A,1,2,1,2,5|not the start of one",
                "H2024-01-02 20:50,A,1,2,1,2,5/2024-01-02 20:55,A,1,2,1,2,5|give the zone",
                "date;symbol;open;high;low;close/2024-01-02;A;1,234;1,234;1,234;1,234|decimal: bars.csv"
            })
    void whatCannotBeReadSafelyIsRefusedWithItsCause(String content, String cause) {
        String text = content.replaceFirst("^H", HEADER).replaceAll("(?<=,5|close)/", "\n");

        assertThatThrownBy(() -> read(text))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("bars.csv ")
                .hasMessageContaining(cause);
    }

    @Test
    void intradayBarsAreNeverFoldedIntoDailyOnes() {
        assertThatThrownBy(() -> read(
                        Samples.text("x.csv", INTRADAY),
                        new ReadOptions(null, null, Interval.DAY, null, null, null, Map.of())))
                .hasMessageContaining("does not fit the interval 1d");
    }

    @Test
    void aGzipIsReadAndATruncatedOneRefused() throws IOException {
        Bars bars = Samples.market(Interval.FIVE_MINUTES, 0).bars("A");
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            BarExports.of(bars).body().writeTo(gzip);
        }
        byte[] cut = Arrays.copyOf(bytes.toByteArray(), bytes.size() - 500);

        assertThat(read(Source.of("a.csv.gz", bytes.toByteArray()), ReadOptions.NONE))
                .isEqualTo(Samples.text(BarExports.of(bars)));
        assertThatThrownBy(() -> read(Source.of("a.csv.gz", cut), ReadOptions.NONE))
                .hasMessageContaining("truncated gzip");
    }

    @Test
    void damageAnywhereGivesBarsOrARefusalAndNeverACrash() {
        var random = new SplittableRandom(1);
        byte[] likely = ",;\"\n\r:-+.e/T09 ".getBytes(UTF_8);
        int refused = 0;
        for (int run = 0; run < 3000; run++) {
            byte[] bytes = (run % 2 == 0 ? DAILY : INTRADAY).getBytes(UTF_8);
            for (int hits = random.nextInt(1, 4); hits > 0; hits--) {
                bytes[random.nextInt(bytes.length)] =
                        random.nextInt(4) == 0 ? (byte) random.nextInt() : likely[random.nextInt(likely.length)];
            }
            try {
                assertThat(read(Source.of("x.csv", bytes), ReadOptions.NONE)).startsWith(HEADER);
            } catch (InvalidInputException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(500, 2900);
    }

    @Test
    void signalsMayBePercentagesAndOneBadRowRefusesThem() {
        String signals = "Date;Ticker;Move\n2024-01-16;ab;-1,5%\n2024-01-12;AB;0,02\n";

        assertThat(SignalFile.read(Samples.text("s.csv", signals), Interval.DAY, SymbolCalendars.DEFAULT)
                        .get("AB")
                        .values())
                .containsExactly(0.02, -0.015);
        assertThatThrownBy(() -> SignalFile.read(
                        Samples.text("s.csv", signals + "2024-01-17;AB;3\n"), Interval.DAY, SymbolCalendars.DEFAULT))
                .hasMessageContaining("line 4: the move must be a fraction");
        assertThatThrownBy(() -> SignalFile.read(
                        Samples.text("s.csv", signals + "2024-01-12;AB;0,01\n"), Interval.DAY, SymbolCalendars.DEFAULT))
                .hasMessageContaining("already has a signal");
    }

    @Test
    void aFileOfSignalsIsAskedNoQuestionSinceItsJobCouldNotAnswer() {
        var file = Samples.text("s.csv", "date,symbol,move\n01/02/2024,AB,0.1\n");

        assertThatThrownBy(() -> SignalFile.read(file, Interval.DAY, SymbolCalendars.DEFAULT))
                .hasMessageStartingWith("s.csv does not show whether the day or the month")
                .hasMessageEndingWith("as a date such as 2024-01-31 would");
    }
}
