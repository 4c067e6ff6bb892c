package io.barcast.testing;

import io.barcast.bars.BarExports;
import io.barcast.market.ExchangeCalendar;
import io.barcast.market.GeneratedMarket;
import io.barcast.market.Interval;
import io.barcast.support.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Writes generated five-minute bars for the benchmarks: {@code FOLDER SYMBOLS FROM TO}, one CSV file a symbol. */
public final class Corpus {
    private Corpus() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        var market = new GeneratedMarket(
                1, ExchangeCalendar.NYSE.clock(Interval.FIVE_MINUTES), Samples.range(arguments[2], arguments[3]), 0);
        IntStream.range(0, Integer.parseInt(arguments[1])).parallel().forEach(i -> {
            String symbol = Text.format("G%03d", i);
            try (OutputStream out = Files.newOutputStream(folder.resolve(symbol + ".csv"))) {
                BarExports.of(market.bars(symbol)).body().writeTo(out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
