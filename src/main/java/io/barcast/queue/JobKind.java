package io.barcast.queue;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The name of a kind of job, such as {@code train}. {@link JobTypes} says what each name stands for. */
@Schema(type = SchemaType.STRING)
public record JobKind(@JsonValue @Schema(hidden = true) String label) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public JobKind {
        label = label.strip().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return label;
    }
}
