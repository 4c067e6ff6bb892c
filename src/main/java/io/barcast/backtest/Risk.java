package io.barcast.backtest;

import static io.barcast.support.InvalidInputException.require;
import static io.barcast.support.InvalidInputException.requireBetween;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The risk rules of the NOVA paper. Each is off unless it is given. None closes a position that is already open. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Risk(
        @Schema(
                description = "The largest position in one symbol, as a fraction of the starting capital.",
                examples = "0.05")
        @Nullable
        Double maxWeight,

        @Schema(description = "No new position while VIX's last close is above this.", examples = "30") @Nullable
        Double maxVix,

        @Schema(description = "The symbol that VIX is stored under. Default: VIX.") @Nullable
        String vix,

        @Schema(
                description = "No new position while the index's 10-day volatility of daily returns is above this.",
                examples = "0.02")
        @Nullable
        Double maxIndexVolatility,

        @Schema(description = "That index, or a fund that follows it. Default: QQQ.") @Nullable
        String index,

        @Schema(
                description =
                        "No position if the forecast's outer quantiles lie further apart than this fraction of the price.")
        @Nullable
        Double maxSpread,

        @Schema(
                description =
                        "No position while the volatility model's median, for one of its bars, is above this fraction.")
        @Nullable
        Double maxVolatility,

        @Schema(description = "That model: name, or name@version. Default: vega.") @Nullable
        String volatilityModel) {
    public static final Risk NONE = new Risk(null, null, null, null, null, null, null, null);

    public Risk {
        requireBetween("maxWeight", maxWeight, 1e-6, 1);
        requireBetween("maxVix", maxVix, 0, 1000);
        requireBetween("maxIndexVolatility", maxIndexVolatility, 0, 1);
        requireBetween("maxSpread", maxSpread, 0, 10);
        requireBetween("maxVolatility", maxVolatility, 0, 1);
        require(vix == null || maxVix != null, "vix", "goes with maxVix");
        require(index == null || maxIndexVolatility != null, "index", "goes with maxIndexVolatility");
        require(volatilityModel == null || maxVolatility != null, "volatilityModel", "goes with maxVolatility");
        vix = maxVix == null ? null : requireNonNullElse(vix, "VIX");
        index = maxIndexVolatility == null ? null : requireNonNullElse(index, "QQQ");
        volatilityModel = maxVolatility == null ? null : requireNonNullElse(volatilityModel, "vega");
    }

    Risk withVolatilityModel(@Nullable String model) {
        return new Risk(maxWeight, maxVix, vix, maxIndexVolatility, index, maxSpread, maxVolatility, model);
    }

    /** One symbol's position, as a fraction of a capital that this many share. */
    public double weight(int symbols) {
        return Math.min(1.0 / symbols, requireNonNullElse(maxWeight, 1.0));
    }
}
