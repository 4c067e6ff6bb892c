package io.barcast.strategy;

import io.barcast.backtest.NightlySignal;
import io.barcast.bars.Skipped;
import io.barcast.support.Text;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A forecast job's signals. Every quantile of every step is in its {@code forecasts} export. */
@Schema(description = "A forecast job's signals, and for a strategy its orders.")
public record ForecastResult(
        String model,

        @Schema(description = "Null unless this is a strategy's night.") @Nullable
        String strategy,

        LocalDate asOf,

        @Schema(description = "When its bar closed; null if that was the end of the session.") @Nullable
        Instant time,

        @Schema(description = "Whether it was offered to the model's live record.")
        boolean live,

        @Schema(description = "Whether it was made too late to be traded.")
        boolean late,

        List<NightlySignal> forecasts,

        @Schema(description = "Null unless it carried a strategy's book on.") @Nullable
        BookState book,

        List<Skipped> skipped,
        int settled,
        boolean generated,
        List<String> notes) {

    /** A sentence for a night that lacks some of its symbols. */
    public Optional<String> shortfall() {
        return skipped.isEmpty()
                ? Optional.empty()
                : Optional.of(Text.format(
                        "This night lacks %,d of %,d symbols: %s.",
                        skipped.size(),
                        skipped.size() + forecasts.size(),
                        Text.some(skipped.stream().map(Skipped::symbol).toList())));
    }
}
