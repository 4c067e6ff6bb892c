package io.barcast.forecast.model;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.forecast.Baselines;
import io.barcast.forecast.Hyperparameters;
import io.barcast.forecast.Target;
import io.barcast.forecast.prior.Prior;
import io.barcast.market.ExchangeCalendar;
import io.barcast.support.Json;

/** Fills in what the model cards of earlier formats lack. No other code knows those formats. */
final class OldFormats {
    private OldFormats() {}

    /** The card keeps its format number, which also says what scaling its weights were trained under. */
    static void upgrade(ObjectNode card) {
        int format = card.path("format").asInt();
        if (format < 3) {
            card.set("calendar", Json.MAPPER.valueToTree(ExchangeCalendar.NYSE));
        }
        if (format != 1) {
            return;
        }
        ObjectNode settings = card.withObjectProperty("settings");
        settings.put("target", Target.CLOSE.label()).put("learnedScale", false).putArray("covariates");
        card.putArray("heldOut");
        card.set("trainedUntil", card.at("/splits/train/to"));
        card.set("seenUntil", card.at("/splits/validation/to"));
        if (card.path("recipe").asText().equals(Recipe.ROBUST.label())) {
            Prior prior = Prior.plain(
                    Json.convert(settings, Hyperparameters.class),
                    Json.convert(card.get("baselines"), Baselines.class));
            card.set("prior", prior.save().state());
        }
    }
}
