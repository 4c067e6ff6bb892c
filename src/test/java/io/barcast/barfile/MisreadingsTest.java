package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.market.Symbols;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Invented files that look clean, and give wrong bars unless they are read with care. */
class MisreadingsTest {
    private static final String HEADER = "date,symbol,open,high,low,close,volume\n";

    @Test
    void aLongFileCutAnywhereInItsLastRowIsRefused() {
        String rows = IntStream.range(0, 60)
                .mapToObj(i -> LocalDate.of(2024, 1, 1).plusDays(i) + ",AB,10.25,11,9,10.5,1500\n")
                .collect(Collectors.joining());
        String whole = (HEADER + rows).strip();

        assertThat(Read.of("x.csv", whole).rows()).hasSize(60);
        for (int length = whole.lastIndexOf('\n') + 2; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> Read.of("x.csv", cut))
                    .as(cut)
                    .hasMessageContaining("cut off in the middle of line 61");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "2024-01-11,AB,1,2,1,2,5\n2024-01-12,AB,1,2",
                HEADER + "2024-01-11,AB,1,2,1,2,5\n2024-01-12,AB,1,2,1,2,",
                "date,symbol,open,high,low,close\n2024-01-11,AB,10,11,9,10.5\n2024-01-12,AB,10,11,9,1",
                "date,open,high,low,close,symbol\n2024-01-11,1,2,1,2,ABC\n2024-01-12,1,2,1,2,AB"
            })
    void aShortFileThatIsCutOffIsRefusedToo(String content) {
        assertThatThrownBy(() -> Read.of("x.csv", content)).hasMessageContaining("cut off in the middle of line 3");
    }

    @Test
    void aFooterIsNotACutRow() {
        Read read = Read.of("x.csv", HEADER + "2024-01-11,AB,1,2,1,2,5\n2024-01-12,AB,1,2,1,2,5\nDownloaded on Friday");

        assertThat(read.rows()).hasSize(2);
    }

    @Test
    void aRowOfTotalsIsNotABarEvenIfItsSumOfDatesReadsAsATime() {
        Read read = Read.of(
                "x.csv",
                "ticker,date,open,high,low,close\nAB,20240111,1,2,1,2\nAB,20240112,1,2,1,2\nTotal,586960000,2,4,2,4\n");

        assertThat(read.rows()).hasSize(2);
        assertThat(read.dropped()).isEqualTo(Map.of("unreadable", 1L));
    }

    @ParameterizedTest
    @CsvSource({"BCpC,BC.PRC", "TpA,T.PRA", "QAXp,QAX.PR", "QAXr,QAX.RT", "QAXw,QAX.WI", "bcpc,BCPC", "Bp,BP", "Dow,DOW"
    })
    void aSmallLetterThatMarksAnotherSecurityIsKeptApart(String written, String stored) {
        assertThat(Read.of("x.csv", HEADER + "2024-01-11,ZZ,1,2,1,2,5\n2024-01-11," + written + ",3,4,3,4,5\n")
                        .rows())
                .contains("2024-01-11," + stored + ",3,4,3,4,5");
        assertThat(Symbols.normalize(stored)).isEqualTo(stored);
    }

    @Test
    void twoSpellingsOfOneSymbolMayNotOverwriteEachOther() {
        assertThatThrownBy(() -> Read.of("x.csv", HEADER + "2024-01-11,QAXs,1,2,1,2,5\n2024-01-11,QAXS,3,4,3,4,5\n"))
                .hasMessageContaining("different bars for QAXS and QAXs");
    }

    @Test
    void pricesInBillionthsAreReadAsDollarsInDatabentosLayout() {
        String header = "ts_event,rtype,open,high,low,close,volume\n";
        Read read = Read.of("AB.csv", header + """
                1704931200000000000,35,190100000000,191000000000,189000000000,190570000000,7
                1705017600000000000,35,190100000000,191000000000,189000000000,190000000000,8
                1705363200000000000,35,9223372036854775807,191000000000,189000000000,190000000000,0
                """);

        assertThat(read.rows())
                .containsExactly("2024-01-11,AB,190.1,191,189,190.57,7", "2024-01-12,AB,190.1,191,189,190,8");
        assertThat(Read.of("AB.csv", header + "2024-01-11,35,700000,700100,699000,700000,7\n")
                        .rows())
                .containsExactly("2024-01-11,AB,700000,700100,699000,700000,7");
    }

    @Test
    void realBarsBelowACentAreKeptAndNumbersThatNoMarketHasAreDropped() {
        Read read = Read.of("AB.csv", """
                date,open,high,low,close,adj close,volume
                2024-03-11,0.019,0.02,0.004,0.004,0.004,9
                2024-03-12,0.001,0.00101,0.00099,0.001,0.001,9
                2024-03-13,0.000012,0.000012,0.000011,0.000011,0.000011,9
                2024-03-14,5e11,5e11,5e11,5e11,5e11,9
                2024-03-15,1,1,1,1,1,9
                2024-03-18,1e300,1e300,1e300,1e300,1e300,9
                2024-03-19,1,1,1,1,1,1e300
                2024-03-20,1,1,1,1,1e300,9
                2024-03-21,1e-300,1e-300,1e-300,1e-300,1e-300,9
                2024-03-22,50,51,0.001,50,50,9
                """);

        assertThat(read.parts().get(0).bars().close()).containsExactly(0.004, 0.001, 0.000011, 5e11, 1);
        assertThat(read.dropped()).isEqualTo(Map.of("huge-value", 3L, "near-zero-price", 2L));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Adjusted_close,Volume|4000", "Adj Close,Volume|1000", "adjusted_close,volume,dividend_amount|1000"
            })
    void volumesAreStoredAsTradedWhetherOrNotTheVendorAllowsForSplits(String headings, int volumeBefore) {
        String content = "Date,Open,High,Low,Close," + headings + "\n2024-03-05,400,404,396,400,100," + volumeBefore
                + "\n2024-03-06,100,101,99,100,100,4000\n";

        assertThat(Read.of("QAO.US.csv", content).rows())
                .containsExactly("2024-03-05,QAO,400,404,396,400,1000", "2024-03-06,QAO,100,101,99,100,4000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Volume QAX", "Volume (USD)", "Base Vol", "TOTTRDQTY", "No. of Shares"})
    void aHeadingThatMayBeTheVolumeIsAskedAbout(String heading) {
        Source file = Samples.text(
                "AB.csv", "date,open,high,low,close,volatility," + heading + "\n2024-03-04,1,2,1,2,3,1000\n");

        assertThatThrownBy(() -> Read.of(file, ""))
                .hasMessageStartingWith("columns: AB.csv does not show whether its volume is under '" + heading + "';");
        assertThat(Read.of(file, "'columns': 'volume=" + heading + "'").rows())
                .containsExactly("2024-03-04,AB,1,2,1,2,1000");
        assertThat(Read.of(file, "'columns': 'volume=-'").rows()).containsExactly("2024-03-04,AB,1,2,1,2,0");
    }

    @Test
    void anotherEncodingIsNamedInTheRefusal() {
        String text = HEADER + "2024-01-11,AB,1,2,1,2,5\n2024-01-12,AB,1,2,1,2,5\n2024-01-16,AB,1,2,1,2,1\u00A0500\n";
        for (Charset encoding : List.of(UTF_16, UTF_16LE, ISO_8859_1)) {
            assertThatThrownBy(() -> Read.of(Source.of("x.csv", text.getBytes(encoding)), ""))
                    .hasMessageContainingAll("x.csv is not UTF-8 text", "UTF-16", "save it as CSV UTF-8");
        }
    }

    @Test
    void aReadingGivesTheDatesAndTheOrderInWhichTheyWereRead() {
        Source slashed = Samples.text("AB.csv", "date,open,high,low,close\n05/03/2024,1,2,1,2\n04/03/2024,1,2,1,2\n");
        Source splits = Samples.text("AB.csv", "date,split\n2024-06-10,2\n2020-08-31,4\n");

        assertThat(Stream.of(slashed, splits)
                        .map(file -> Read.of(file, "'dateOrder': 'day-first'")
                                .summaries()
                                .get(0)
                                .reading())
                        .map(reading -> reading.firstDate() + " " + reading.lastDate() + " " + reading.dateOrder()))
                .containsExactly("2024-03-04 2024-03-05 DAY_FIRST", "2020-08-31 2024-06-10 null");
    }
}
