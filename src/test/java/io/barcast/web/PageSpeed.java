package io.barcast.web;

import io.barcast.support.Text;
import io.barcast.testing.Installation;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Times pages and the API's lists on a large installation and on a hundredth of it, in turn. See {@code bench/page-speed}. */
public final class PageSpeed {
    private static final int WARM_UP = 10;
    private static final int ROUNDS = 15;

    private PageSpeed() {}

    public static void main(String[] arguments) throws IOException {
        List<Crowd> crowds = List.of(Crowd.of(1000, 10_000), Crowd.of(100_000, 1_000_000));
        try (var barcast = new Installation(Files.createTempDirectory("page-speed"))) {
            List<Visitor> visitors =
                    crowds.stream().map(crowd -> signIn(barcast, crowd)).toList();
            List<List<String>> addresses =
                    crowds.stream().map(PageSpeed::addresses).toList();
            double[][][] millis = new double[addresses.get(0).size()][crowds.size()][ROUNDS];
            for (int round = -WARM_UP; round < ROUNDS; round++) {
                for (int page = 0; page < millis.length; page++) {
                    for (int size = 0; size < crowds.size(); size++) {
                        long start = System.nanoTime();
                        visitors.get(size).read(addresses.get(size).get(page));
                        millis[page][size][Math.max(round, 0)] = (System.nanoTime() - start) / 1e6;
                    }
                }
            }
            System.out.println("median ms: a hundredth, then 100,000 jobs and 1,000,000 trades");
            for (int page = 0; page < millis.length; page++) {
                System.out.println(Text.format(
                        "%7.1f %7.1f  %s",
                        median(millis[page][0]),
                        median(millis[page][1]),
                        addresses.get(1).get(page)));
            }
        }
    }

    private static Visitor signIn(Installation barcast, Crowd crowd) {
        Map<String, String> settings = new HashMap<>(crowd.settings());
        settings.putAll(Map.of("BARCAST_TOKEN", "secret", "BARCAST_WORKERS", "0"));
        Visitor visitor = new Visitor(barcast.serve(settings).url()).signIn("secret");
        visitor.headers.put("Authorization", "Bearer secret");
        return visitor;
    }

    private static List<String> addresses(Crowd crowd) {
        return Stream.concat(
                        crowd.pages().stream(),
                        Stream.of(
                                        "jobs",
                                        "jobs?kind=forecast&state=failed",
                                        "jobs?schedule=nightly&kind=train",
                                        "schedules",
                                        "models",
                                        "forecasts",
                                        "backtests",
                                        "backtests/" + crowd.backtest() + "/trades?offset=" + (crowd.trades() - 500))
                                .map(list -> "/api/v1/" + list))
                .toList();
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
