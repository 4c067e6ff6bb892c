package io.barcast.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.queue.Job;
import io.barcast.queue.JobKind;
import io.barcast.queue.JobState;
import io.barcast.strategy.BacktestStore;
import io.barcast.strategy.Stores;
import io.barcast.strategy.TracedTrade;
import io.barcast.support.ConflictException;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.NotFoundException;
import io.barcast.support.Text;
import io.barcast.training.ModelVersion;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A job's forecasts, trades, weights and report. */
public record JobExports(Stores stores) {

    public Download of(Job job, Export what) {
        if (job.state() != JobState.SUCCEEDED) {
            throw new ConflictException("job " + job.id() + " has nothing to export: its state is "
                    + job.state().label());
        }
        if (job.kind() == JobKind.SHARD) {
            throw new NotFoundException("job " + job.id() + " is a shard; export from job " + job.parent());
        }
        JsonNode name = requireNonNull(job.result()).path("model");
        ModelVersion model = name.isTextual() ? stores.models().find(name.asText()) : null;
        if (what == Export.FORECASTS && model != null && job.kind() != JobKind.TRAIN) {
            return forecasts(job.id(), model.card().settings());
        }
        if (what == Export.TRADES && job.kind() == JobKind.BACKTEST) {
            return trades(job);
        }
        if (what == Export.WEIGHTS && model != null) {
            return new Download(
                    "application/octet-stream",
                    out -> stores.models().weights(model).transferTo(out));
        }
        if (what == Export.REPORT && job.kind() != JobKind.INGEST) {
            return new Download(
                    "text/html; charset=utf-8",
                    out -> out.write(new HtmlReport(stores).render(job).getBytes(UTF_8)));
        }
        throw new NotFoundException("job " + job.id() + " (" + job.kind().label() + ") has no " + what.label());
    }

    private Download forecasts(long job, Hyperparameters settings) {
        List<String> levels = settings.quantiles().stream().map(Text::number).toList();
        return Csv.download("timestamp,symbol,step,quantile,value,close", csv -> {
            for (String symbol : stores.forecasts().symbols(job)) {
                Forecasts forecasts = stores.forecasts().read(job, symbol).orElseThrow();
                for (int i = 0; i < forecasts.size(); i++) {
                    String time = settings.interval().format(forecasts.time()[i]);
                    String close = Text.number(forecasts.anchorClose()[i]);
                    for (int output = 0; output < settings.outputs(); output++) {
                        csv.row(
                                time,
                                symbol,
                                settings.targets().get(output / levels.size()),
                                levels.get(output % levels.size()),
                                forecasts.value(i, output, settings.target()),
                                close);
                    }
                }
            }
        });
    }

    private Download trades(Job job) {
        Function<BacktestStore.StoredTrade, TracedTrade> tracer = TracedTrade.tracer(stores, job);
        return Csv.download(
                "ratio,symbol,signalTime,entryTime,exitTime,side,entry,exit,reason,ambiguous,grossReturn,netReturn,model,forecastJob,data",
                csv -> stores.backtests().forEachTrade(job.id(), stored -> {
                    TracedTrade trade = tracer.apply(stored);
                    csv.row(
                            trade.ratio(),
                            trade.symbol(),
                            trade.signalTime(),
                            trade.entryTime(),
                            trade.exitTime(),
                            trade.side().label(),
                            trade.entry(),
                            trade.exit(),
                            trade.reason(),
                            trade.ambiguous(),
                            trade.grossReturn(),
                            trade.netReturn(),
                            Objects.toString(trade.model(), ""),
                            Objects.toString(trade.forecastJob(), ""),
                            Objects.toString(trade.data(), ""));
                }));
    }
}
