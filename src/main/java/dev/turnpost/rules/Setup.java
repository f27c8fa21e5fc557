package dev.turnpost.rules;

import dev.turnpost.rules.codec.Codec;
import java.util.List;
import java.util.Map;

/**
 * How a match of a game begins.
 *
 * @param <O> the options, a record whose fields are all optional
 */
public interface Setup<O extends Record, E extends Event> {
    Class<O> optionsType();

    /**
     * The first events. They hold the resolved map and figures, so that a later change of defaults spares old matches.
     *
     * @throws dev.turnpost.rules.codec.Malformed with the field at fault, if the options cannot be played
     */
    List<E> open(O options, int seats, Dice dice);

    /** The same under a revision from {@link Game#oldestRevision} on. The events must record whatever sets that revision apart. */
    default List<E> open(O options, int seats, Dice dice, int revision) {
        return open(options, seats, dice);
    }

    /** The options, as JSON, that the web form and a challenge by mail choose for two or more people. */
    default Map<String, Object> postalOptions() {
        return Map.of();
    }

    /** Names the table of best results in which a match with these standard options belongs. */
    default String scenario(O options) {
        List<String> chosen = Codec.fields(options).entrySet().stream()
                .map(option -> option.getKey() + " " + option.getValue())
                .toList();
        return chosen.isEmpty() ? "standard" : String.join(", ", chosen);
    }

    /** False if the options set up a position of their own, which makes the match unrated. */
    boolean isStandard(O options);

    /** The options without whatever must stay secret while the match runs. */
    default O disclosed(O options) {
        return options;
    }
}
