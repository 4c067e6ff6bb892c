package io.barcast.barfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.barcast.market.CorporateAction;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.Interval;
import io.barcast.testing.Samples;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Invented rows, in the layouts that vendors write. */
class LayoutsTest {
    static final List<String> DAILY = List.of("2024-01-12,AB,10,11,9,10.5,1500000", "2024-01-16,AB,10.5,12,10,11,900");
    static final List<String> INTRADAY =
            List.of("2024-07-15T13:30:00Z,AB,10,11,9,10.5,100", "2024-07-15T13:35:00Z,AB,10.5,12,10,11,200");

    static Stream<Arguments> daily() {
        return Stream.of(
                Arguments.of(
                        "AB.csv",
                        "Date,Open,High,Low,Close,Adj Close,Volume\n2024-01-12,10,11,9,10.5,5,1500000\n2024-01-16,10.5,12,10,11,6,900"),
                Arguments.of(
                        "x.csv",
                        "Price,Close,High,Low,Open,Volume\nTicker,AB,AB,AB,AB,AB\nDate,,,,,\n2024-01-12,10.5,11,9,10,1500000\n2024-01-16,11,12,10,10.5,900"),
                Arguments.of(
                        "x.csv",
                        "Ticker,AB,AB,AB,AB,AB\nPrice,Close,High,Low,Open,Volume\nDate,,,,,\n2024-01-12,10.5,11,9,10,1500000\n2024-01-16,11,12,10,10.5,900"),
                Arguments.of(
                        "x.csv",
                        ",Date,Close,High,Low,Open,Volume\n,,AB,AB,AB,AB,AB\n0,2024-01-12,10.5,11,9,10,1500000\n1,2024-01-16,11,12,10,10.5,900"),
                Arguments.of(
                        "x.csv",
                        "\"\",AB.Open,AB.High,AB.Low,AB.Close,AB.Volume\n2024-01-12,10,11,9,10.5,1500000\n2024-01-16,10.5,12,10,11,900"),
                Arguments.of(
                        "x.csv",
                        "Date,Open_AB,High_AB,Low_AB,Close_AB,Volume_AB\n2024-01-12,10,11,9,10.5,1500000\n2024-01-16,10.5,12,10,11,900"),
                Arguments.of(
                        "ab.us.txt",
                        "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>,<OPENINT>\r\nAB.US,D,20240112,000000,10,11,9,10.5,1500000,0\r\nAB.US,D,20240116,000000,10.5,12,10,11,900,0\r\n"),
                Arguments.of(
                        "nasdaq-AB.csv",
                        "Date,Close/Last,Volume,Open,High,Low\n01/16/2024,$11.00,900,$10.50,$12,$10\n01/12/2024,$10.50,1500000,$10,$11,$9"),
                Arguments.of(
                        "AB Historical Data.csv",
                        "\uFEFF\"Date\",\"Price\",\"Open\",\"High\",\"Low\",\"Vol.\",\"Change %\"\n01/16/2024,11,10.5,12,10,0.9K,4.76%\n01/12/2024,10.5,10,11,9,1.50M,1%"),
                Arguments.of(
                        "ab_us_d.csv",
                        "Datum;Zuletzt;Eröffn.;Hoch;Tief;Vol.\n16.01.2024;11,00;10,50;12;10;0,9K\n12.01.2024;10,50;10;11;9;1,5M"),
                Arguments.of(
                        "x.csv",
                        "ts_event,rtype,open,high,low,close,volume,symbol\n2024-01-12T00:00:00.000000000Z,35,10,11,9,10.5,1500000,AB\n2024-01-16T00:00:00.000000000Z,35,10.5,12,10,11,900,AB"),
                Arguments.of(
                        "x.csv",
                        "Symbol: AB\n\nt,o,h,l,c,v\n1705035600000,10,11,9,10.5,1500000\n1705381200000,10.5,12,10,11,900"),
                Arguments.of(
                        "x.csv",
                        "date,open,high,low,close,volume,Name\n45303,10,11,9,10.5,1500000,AB\n45307,10.5,12,10,11,900,AB"));
    }

    @ParameterizedTest
    @MethodSource("daily")
    void dailyLayoutsGiveTheSameBars(String name, String content) {
        Read read = Read.of(name, content);
        assertThat(read.rows()).isEqualTo(DAILY);
        assertThat(read.dropped()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "<TICKER>,<PER>,<DATE>,<TIME>,<OPEN>,<HIGH>,<LOW>,<CLOSE>,<VOL>|AB.US,5,20240715,153000|AB.US,5,20240715,153500|\"\"",
                "window_start,open,high,low,close,volume|1721050200000000000|1721050500000000000|\"\"",
                "Date,Time,Open,High,Low,Close,Volume|07/15/2024,930|07/15/2024,0935|\"\"",
                "date,open,high,low,close,volume|20240715 09:30:00 US/Eastern|20240715093500|\"\"",
                "Gmt time,Open,High,Low,Close,Volume|15.07.2024 13:30:00.000|15.07.2024 13:35:00.000|\"\"",
                "timestamp,open,high,low,close,volume|2024-07-15 09:35|2024-07-15 09:40|'stamps': 'end'",
                "timestamp,open,high,low,close,volume|2024-07-15 08:30|2024-07-15 08:35|'zone': 'America/Chicago'",
                "When,A,B,X,Y,volume|2024-07-15 09:30|2024-07-15 09:35|'columns': 'timestamp=when,open=A,high=B,low=4,close=Y'",
                "\"\"|2024-07-15,09:30|2024-07-15,09:35|'columns': 'date,time,open,high,low,close,volume'",
                "a,b,d,e,f,g|2024-07-15 09:30|2024-07-15 09:35|'columns': 'timestamp,open,high,low,close,volume'"
            })
    void intradayLayoutsAndOptionsGiveTheSameBars(String header, String first, String second, String options) {
        String content =
                (header + "\n" + first + ",10,11,9,10.5,100\n" + second + ",10.5,12,10,11,200\n").stripLeading();
        Read read = Read.of(Samples.text("BATS_AB, 5.csv", content), options);
        assertThat(read.rows()).isEqualTo(INTRADAY);
        assertThat(read.dropped()).isEmpty();
    }

    @Test
    void aStrayFullStopMakesNoNewSymbolAndWideCharactersAreRead() {
        Read read =
                Read.of("x.csv", "date,symbol,open,high,low,close\n2024-01-11,AB.,1,2,1,2\n2024-01-12,ＡＢ,１．５,2,1,2\n");
        assertThat(read.rows()).containsExactly("2024-01-12,AB,1.5,2,1,2,0");
    }

    @Test
    void aWideFileGivesEachSymbolAndItsPaddingIsNoFault() {
        Read read = Read.of("x.csv", """
                Price,Close,Close,High,High,Low,Low,Open,Open,Volume,Volume
                Ticker,AB,CD,AB,CD,AB,CD,AB,CD,AB,CD
                Date,,,,,,,,,,
                2024-01-10,,,,,,,,,,
                2024-01-11,,,,,,,,,,
                2024-01-12,10.5,,11,,9,,10,,1500000,
                2024-01-16,11,3,12,4,10,1,10.5,2,900,7
                """);
        assertThat(read.rows()).containsExactly(DAILY.get(0), DAILY.get(1), "2024-01-16,CD,2,4,1,3,7");
        assertThat(read.dropped()).isEqualTo(Map.of("no-prices", 5L));
    }

    @Test
    void aLiveQuoteAndAnUnfinishedDayAreNotBars() {
        Read read =
                Read.of("AB.csv", "date,open,high,low,close\n16:00,1,2,1,2\n2026/01/06,1,2,1,2\n2026/01/05,1,2,1,2\n");
        assertThat(read.rows()).containsExactly("2026-01-05,AB,1,2,1,2,0");
        assertThat(read.dropped()).isEqualTo(Map.of("unreadable", 1L, "unfinished", 1L));
    }

    @Test
    void weeksAreStampedWithTheirMondayWhicheverDayTheVendorNames() {
        for (String days : List.of("07 14 21", "08 16 22", "12 19 26")) {
            String rows = Arrays.stream(days.split(" ", -1))
                    .map(day -> "2024-01-" + day + ",1,2,1,2\n")
                    .collect(Collectors.joining());
            assertThat(Read.of(Samples.text("AB.csv", "date,open,high,low,close\n" + rows), "'interval': '1w'")
                            .rows())
                    .extracting(row -> row.substring(8, 10))
                    .containsExactly("08", "15", "22");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AAPL.csv|AAPL",
                "brk-b.us.txt|BRK-B",
                "BRK.B_daily.csv.gz|BRK.B",
                "x.zip/^VIX.csv|^VIX",
                "msft.csv|MSFT",
                "F_1min.txt|F",
                "data.csv|",
                "prices.csv|",
                "AAPL_vs_MSFT.csv|",
                "OHLCV.csv|",
                "HistoricalData_17.csv|",
                "HistoricalData_QAW (1).csv|QAW",
                "QUARTZITE.csv|QUARTZITE",
                "QAWX4_Daily.csv|QAWX4",
                "Download Data - STOCK_US_XNAS_QAW.csv|QAW",
                "WIKI-QAW.csv|QAW",
                "NYSE-GE.csv|GE",
                "RELIANCE.NS.csv|RELIANCE.NS",
                "7203.T.csv|7203.T",
                "BTC-USD.csv|BTC-USD",
                "QAW.US_M5_2024-01-31.csv|QAW",
                "RELIANCE_NS.csv|",
                "GBP_USD Historical Data.csv|",
                "AT&T Stock Price History.csv|",
                "AT&T.csv|",
                "S&P 500 Historical Data.csv|",
                "CAC 40 Historical Data.csv|",
                "HP Stock Price History.csv|",
                "GE HealthCare.csv|",
                "Siemens AG.csv|",
                "L’OREAL.csv|",
                "EXPORT.csv|"
            })
    void aFileNameGivesASymbolOnlyIfItShowsJustOne(String name, String symbol) {
        assertThat(SymbolNames.inFileName(name)).isEqualTo(Optional.ofNullable(symbol));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ES=F", "EURUSD=X"})
    void aFutureOrACurrencyIsNotTakenForAStock(String symbol) {
        assertThat(SymbolNames.inFileName(symbol + ".csv")).contains(symbol);
    }

    @ParameterizedTest
    @CsvSource({
        "UTC, 0, such as UTC",
        "America/Chicago, 0, such as America/Chicago",
        "Asia/Tokyo, 0, give the zone",
        "America/New_York, 300, stamped with their ends"
    })
    void sessionsOnAnotherClockAreRefusedWithAHint(String zone, int late, String hint) {
        String rows = ExchangeCalendar.NYSE
                .clock(Interval.FIVE_MINUTES)
                .stamps(Samples.range("2024-07-15", "2024-07-16"))
                .mapToObj(time ->
                        LocalDateTime.ofInstant(Instant.ofEpochSecond(time + late), ZoneId.of(zone)) + ",1,2,1,2\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Read.of("AB.csv", "time,open,high,low,close\n" + rows))
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "13/01/2024,1,2,1,2~14/01/2024,1,2,1,2~01/15/2024,1,2,1,2|earlier dates are day-first",
                "2024-01-11,1,2,1,2~2024-01-12,1,2,1,2~date,close,high,low,open~2024-01-16,1,2,1,2|different header on line 4",
                "2024-01-10,1,2,1,2~2024-01-11,1,2,1,2~2024-01-12,1,2,1,\"2~2024-01-16,1,2,1,2~|unclosed quote on line 4",
                "2024-01-07 19:00,1,2,1,2~2024-01-08 19:00,1,2,1,2~2024-01-09 19:00,1,2,1,2~2024-01-14 19:00,1,2,1,2|a day off"
            })
    void aFileThatWouldBeMisreadInPartIsRefusedWhole(String rows, String cause) {
        assertThatThrownBy(() -> Read.of("AB.csv", "date,open,high,low,close\n" + rows.replace('~', '\n')))
                .hasMessageContaining(cause);
    }

    @Test
    void severalSymbolsUnderAnUnknownHeadingAreNotTakenForDuplicates() {
        String rows = IntStream.range(0, 40)
                .mapToObj(i -> LocalDate.of(2024, 1, 1).plusDays(i / 2) + ",S" + i % 2 + ",1,3,1," + (1 + i % 2) + "\n")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> Read.of("AB.csv", "date,firm,open,high,low,close\n" + rows))
                .hasMessageContaining("as in symbol=HEADING");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "date,symbol,split,dividend\n2024-06-10,AB,10:1,\n2024-03-05,AB,,0.4",
                "Ex-Date;Ticker;Type;Amount\n2024-06-10;AB;Split;10-for-1\n2024-03-05;AB;Cash dividend;0,40",
                "ticker,execution_date,split_from,split_to,cash_amount\nAB,2024-06-10,1,10,\nAB,2024-03-05,,,0.3\nAB,2024-03-05,,,0.1",
                "Date,Dividends,Stock Splits\n2024-03-05 00:00:00-05:00,0.04,0.0\n2024-06-10 00:00:00-04:00,0.0,10.0"
            })
    void tablesOfActionsGiveSplitsAndDividendsAsPaid(String content) {
        assertThat(Read.of("AB.csv", content).summaries().get(0).actions())
                .filteredOn(action -> !action.isNothing())
                .containsExactlyInAnyOrder(
                        new CorporateAction("AB", LocalDate.of(2024, 6, 10), CorporateAction.Kind.SPLIT, 10),
                        new CorporateAction("AB", LocalDate.of(2024, 3, 5), CorporateAction.Kind.DIVIDEND, 0.4));
    }
}
