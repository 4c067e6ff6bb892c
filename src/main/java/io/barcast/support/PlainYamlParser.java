package io.barcast.support;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Refuses the YAML that Jackson would silently misread: an alias becomes its anchor's name, and 010 becomes 8. */
final class PlainYamlParser extends JsonParserDelegate {
    private final YAMLParser yaml;

    PlainYamlParser(YAMLParser yaml) {
        super(yaml);
        this.yaml = yaml;
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = yaml.nextToken();
        if (token != null && yaml.isCurrentAlias()) {
            throw new JsonParseException(
                    this, "*" + getText() + " is an alias, which is not supported; write its value out");
        }
        if (token == JsonToken.VALUE_NUMBER_INT && getText().matches("[-+]?0[\\d_]+")) {
            throw new JsonParseException(
                    this,
                    getText() + " would be read as octal; drop its leading zero, or put it in quotes if it is text");
        }
        return token;
    }
}
