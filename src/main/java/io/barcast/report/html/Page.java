package io.barcast.report.html;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a page says, without the frame around it.
 *
 * @param tags stand beside the title
 * @param refreshSeconds how often it is read again while it shows; 0 for never
 */
public record Page(String title, List<Phrase> tags, List<Link> actions, List<Block> blocks, int refreshSeconds) {
    public static final Phrase GENERATED = Phrase.badge("Generated data", Tone.WARNING);

    public static Page of(String title, List<Block> blocks) {
        return new Page(title, List.of(), List.of(), blocks, 0);
    }

    public static Page of(String title, Block... blocks) {
        return of(title, List.of(blocks));
    }

    public Page tagged(Phrase tag) {
        return new Page(title, Stream.concat(tags.stream(), Stream.of(tag)).toList(), actions, blocks, refreshSeconds);
    }

    /** Labels figures that come from generated bars. */
    public Page generated(boolean generated) {
        return generated ? tagged(GENERATED) : this;
    }

    public Page offering(List<Link> buttons) {
        return new Page(title, tags, buttons, blocks, refreshSeconds);
    }

    public Page refreshed(int seconds) {
        return new Page(title, tags, actions, blocks, seconds);
    }

    public Page followedBy(List<Block> more) {
        return new Page(
                title,
                tags,
                actions,
                Stream.concat(blocks.stream(), more.stream()).toList(),
                refreshSeconds);
    }
}
