package io.barcast.strategy;

import io.barcast.forecast.Forecasts;
import io.barcast.forecast.Hyperparameters;
import io.barcast.support.Csv;
import io.barcast.support.Download;
import io.barcast.support.Text;
import io.barcast.training.ModelStore;
import io.barcast.training.ModelVersion;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** The forecasts of a database: each job's own, and those in models' live records. */
public final class StoredForecasts implements ForecastService {
    private final ModelStore models;
    private final ForecastStore forecasts;
    private final NightlyStore nightly;
    private final LiveRecordStore live;

    public StoredForecasts(Jdbi jdbi) {
        models = new ModelStore(jdbi);
        forecasts = new ForecastStore(jdbi);
        nightly = new NightlyStore(jdbi);
        live = new LiveRecordStore(jdbi, models);
    }

    @Override
    public List<LiveRecord> liveRecords() {
        return live.names().stream().map(live::of).toList();
    }

    @Override
    public LiveRecord liveRecord(String name) {
        return live.of(name);
    }

    @Override
    public List<NightlyForecast> forecasts(
            String name, @Nullable String symbol, @Nullable LocalDate from, @Nullable LocalDate to, long limit) {
        return nightly.list(models.get(name).ref().name(), symbol, from, to, limit);
    }

    /** A job's forecasts for one symbol, in time order; empty if it made none. */
    public Optional<Forecasts> madeBy(long job, String symbol) {
        return forecasts.read(job, symbol);
    }

    /** The last forecasts that one version made for a job, before a stamp. */
    public Forecasts lastMadeBy(long job, ModelVersion model, String symbol, long before, int limit) {
        return forecasts.last(job, model, symbol, before, limit);
    }

    /** Every quantile of every step that a job forecast with this model. */
    public Download csv(long job, String model) {
        Hyperparameters settings = models.get(model).card().settings();
        List<String> levels = settings.quantiles().stream().map(Text::number).toList();
        return Csv.download("timestamp,symbol,step,quantile,value,close", csv -> {
            for (String symbol : forecasts.symbols(job)) {
                Forecasts made = forecasts.read(job, symbol).orElseThrow();
                for (int i = 0; i < made.size(); i++) {
                    String time = settings.interval().format(made.time()[i]);
                    String close = Text.number(made.anchorClose()[i]);
                    for (int output = 0; output < settings.outputs(); output++) {
                        csv.row(
                                time,
                                symbol,
                                settings.targets().get(output / levels.size()),
                                levels.get(output % levels.size()),
                                made.value(i, output, settings.target()),
                                close);
                    }
                }
            }
        });
    }
}
