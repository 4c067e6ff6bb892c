package io.barcast.barfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.barcast.bars.BarExports;
import io.barcast.market.Bars;
import io.barcast.market.DateRange;
import io.barcast.market.Delivery;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.market.SymbolCalendars;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Seeds;
import io.barcast.support.Source;
import io.barcast.testing.Samples;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded. {@code -Dfuzz=N} makes each test N times as long. */
class FuzzTest {
    private static final int SCALE = Integer.getInteger("fuzz", 1);
    private static final List<String> SPLINTERS = List.of(
            ",",
            ";",
            "\"",
            "\n",
            "\r",
            "\t",
            ":",
            "-",
            "+",
            ".",
            "e999",
            "/",
            "T",
            "0",
            "99999999999",
            " ",
            "M",
            "%",
            "$",
            "(",
            ")",
            "\uFEFF",
            "\0",
            "NaN",
            "Ticker",
            "Close",
            "Date",
            "Z",
            "PM",
            "٣",
            "");

    @Test
    void barsSavedInAnyMixOfHabitsReadBackTheSame() {
        var random = new SplittableRandom(1);
        for (int run = 0; run < 200 * SCALE; run++) {
            Interval interval = random.nextBoolean() ? Interval.DAY : Interval.FIVE_MINUTES;
            DateRange range = interval.isIntraday()
                    ? Samples.range("2024-11-27", "2024-11-29")
                    : Samples.range("2024-02-01", "2024-04-30");
            Bars bars = new GeneratedMarket(run, ExchangeCalendar.NYSE.clock(interval), range, 0).bars("AB");
            String text = resave(bars, random);
            assertThat(Read.of("x.csv", text).rows())
                    .as(text)
                    .isEqualTo(Samples.text(BarExports.of(bars)).lines().skip(1).toList());
        }
    }

    @Test
    void plainNumbersOfAnyLengthAreRoundedAsJavaRoundsThem() {
        var random = new SplittableRandom(4);
        for (int run = 0; run < 20_000 * SCALE; run++) {
            var digits = new StringBuilder();
            random.ints(random.nextInt(1, 22), 0, 10).forEach(digits::append);
            String text = digits.insert(random.nextInt(digits.length() + 1), random.nextBoolean() ? "." : "")
                    .toString();
            assertThat(NumberStyle.COMMA.parse(text.replace('.', ','))).as(text).isEqualTo(Double.parseDouble(text));
        }
    }

    @Test
    void damagedTextGivesCleanBarsOrARefusal() {
        var random = new SplittableRandom(2);
        List<String> seeds = new ArrayList<>(
                LayoutsTest.daily().map(layout -> (String) layout.get()[1]).toList());
        seeds.add("date,symbol,type,value,split\n2024-06-10,AB,split,3:2,\n2024-03-05,AB,dividend,0.4,");
        seeds.add(
                "Date,Time,Open,High,Low,Close,divCash,splitFactor\n7/15/2024,930,1,2,1,2,0,1\n7/15/2024,9:35 AM ET,1,2,1,2,0.1,2");
        seeds.add("timestamp,symbol,move\n2024-01-12T14:30:00Z,AB,0.01\n1705381200,AB,-1.5%");
        int refused = 0;
        int runs = 6000 * SCALE;
        for (int run = 0; run < runs; run++) {
            var text = new StringBuilder(pick(seeds, random));
            for (int hits = random.nextInt(1, 5); hits > 0; hits--) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(4), pick(SPLINTERS, random));
            }
            refused += isRefused(text.toString().getBytes(UTF_8)) ? 1 : 0;
        }
        assertThat(refused).isBetween(runs / 10, runs * 9 / 10);
    }

    @Test
    void damagedArchivesAndParquetGiveCleanBarsOrARefusal() throws IOException {
        var random = new SplittableRandom(3);
        byte[] csv = "date,symbol,open,high,low,close\n2024-01-12,AB,1,2,1,2\n".getBytes(UTF_8);
        List<byte[]> seeds = List.of(
                PackingTest.gzip(csv),
                PackingTest.zip(Map.of("a.csv", csv)),
                PackingTest.parquet("snappy"),
                PackingTest.parquet("zstd"),
                PackingTest.parquet("daily"));
        int refused = 0;
        for (int run = 0; run < 1500 * SCALE; run++) {
            byte[] bytes = pick(seeds, random).clone();
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            refused += isRefused(bytes) ? 1 : 0;
        }
        assertThat(refused).isGreaterThan(300 * SCALE);
    }

    private static boolean isRefused(byte[] bytes) {
        Source file = Source.of("AB.csv", bytes);
        try {
            if (new String(bytes, UTF_8).contains("move")) {
                assertThat(SignalFile.read(file, Interval.DAY, SymbolCalendars.DEFAULT))
                        .isNotEmpty();
                return false;
            }
            for (Delivery part : Read.of(file, "").parts()) {
                Bars bars = part.bars();
                assertThat(bars.time()).isSorted().doesNotHaveDuplicates();
                assertThat(IntStream.range(0, bars.size()))
                        .allMatch(i -> bars.low()[i] > 0 && bars.high()[i] >= bars.close()[i]);
            }
            return false;
        } catch (InvalidInputException e) {
            return true;
        } catch (RuntimeException e) {
            throw new AssertionError(new String(bytes, UTF_8), e);
        }
    }

    private static String resave(Bars bars, SplittableRandom random) {
        String separator = pick(List.of(",", ";", "\t"), random);
        String quote = separator.equals(",") || random.nextBoolean() ? "\"" : "";
        Locale locale = pick(List.of(Locale.US, Locale.GERMANY, Locale.FRANCE), random);
        String price = pick(List.of("%.4f", "$%,.4f", " %.6f"), random);
        String volume = pick(List.of("%.0f", "%,.0f", "%.9E"), random);
        String date = pick(List.of("uuuu-MM-dd", "M/d/uuuu", "dd.MM.uu", "d-MMM-uuuu", "uuuuMMdd"), random);
        String time = bars.interval().isIntraday() ? pick(List.of(" HH:mm", " h:mm:ss a", " HH:mm:ssxxx"), random) : "";
        var stamps = DateTimeFormatter.ofPattern(date + time, Locale.US)
                .withZone(time.isEmpty() ? ZoneOffset.UTC : ExchangeCalendar.NYSE.zone());
        int[] order = Seeds.permutation(7, random);
        Function<List<String>, String> line = cells ->
                Arrays.stream(order).mapToObj(i -> quote + cells.get(i) + quote).collect(Collectors.joining(separator));

        List<String> lines = new ArrayList<>(
                pick(List.of(List.of(), List.of("Price history", ""), List.of(separator.repeat(6))), random));
        lines.add(line.apply(List.of("Date", "TICKER", "open", " High", "Low", "Close/Last", "Vol.")));
        boolean newestFirst = random.nextBoolean();
        for (int row = 0; row < bars.size(); row++) {
            int i = newestFirst ? bars.size() - 1 - row : row;
            lines.add(line.apply(List.of(
                    stamps.format(Instant.ofEpochSecond(bars.time()[i])),
                    "ab",
                    String.format(locale, price, bars.open()[i]),
                    String.format(locale, price, bars.high()[i]),
                    String.format(locale, price, bars.low()[i]),
                    String.format(locale, price, bars.close()[i]),
                    String.format(locale, volume, bars.volume()[i]))));
        }
        return pick(List.of("", "\uFEFF"), random)
                + String.join(pick(List.of("\n", "\r\n", "\r", "\n\n"), random), lines);
    }

    private static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
