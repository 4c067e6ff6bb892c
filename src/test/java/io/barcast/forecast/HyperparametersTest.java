package io.barcast.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.barcast.support.InvalidInputException;
import io.barcast.support.Json;
import io.barcast.support.StrictReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HyperparametersTest {
    private static Overrides overrides(String json) {
        return StrictReader.bind(Json.read(json.replace('\'', '"'), ObjectNode.class), Overrides.class);
    }

    @Test
    void theJsonIsFlatAndInTheOrderOfStoredCards() {
        String json = Json.write(Preset.ORION.defaults());

        assertThat(json).isEqualTo("""
                {"interval":"1d","regularHours":true,"dropZeroVolume":false,"fillDays":0,"dropHalfDays":false,\
                "channels":24,"covariates":[],"context":120,"patch":10,"width":384,"layers":4,"heads":8,\
                "attentionOrder":"time-first","headWidth":768,"dropout":0.1,"target":"close","targets":[1,2,3,4,5],\
                "quantiles":[0.1,0.25,0.35,0.5,0.65,0.75,0.9],"learnedScale":true,"stride":5,"batch":64,\
                "schedule":"cosine","learningRate":3.0E-4,"finalLearningRate":2.0E-6,"warmupSteps":500,\
                "weightDecay":0.05,"clipNorm":1.0,"epochs":50,"patience":5,"maxSteps":null,"maxSeconds":null,\
                "minBars":0,"validationWindows":8192}""");
        assertThat(Json.read(json, Hyperparameters.class)).isEqualTo(Preset.ORION.defaults());
    }

    @Test
    void overridesHaveOneSpellingHoweverTheyWereWritten() {
        Overrides written = overrides("{'clipNorm': 2, 'maxSteps': null, 'attentionOrder': 'TIME-FIRST'}");

        assertThat(Json.write(written)).isEqualTo("{\"attentionOrder\":\"time-first\",\"clipNorm\":2.0}");
        assertThat(Json.read(Json.write(written), Overrides.class)).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'training': {}}       | training: unknown field; the known ones are attentionOrder, batch, channels,
            {'width': '8'}         | width: must be a whole number
            {'learnedScale': 1}    | learnedScale: must be true or false
            {'schedule': 'cosin'}  | schedule: must be one of one-cycle, cosine
            {'targets': 5}         | targets: must be a list
            {'targets': [1, null]} | targets[1]: must not be null
            {'channels': 13}       | overrides.channels: must be 12 or 24
            {'covariates': ['?']}  | overrides.covariates:
            {'patch': 7}           | overrides.patch: 7 must divide the context, 120
            {'clipNorm': 0}        | overrides.clipNorm: must be above 0
            """)
    void aBadOverrideIsRefusedByItsFlatName(String json, String message) {
        assertThatThrownBy(() -> Preset.ORION.defaults().with(overrides(json)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith(message);
    }
}
