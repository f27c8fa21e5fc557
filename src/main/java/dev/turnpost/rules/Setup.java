package dev.turnpost.rules;

import java.util.List;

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
     * @throws Malformed with the field at fault, if the options cannot be played
     */
    List<E> open(O options, int seats, Dice dice);

    /** False if the options set up a position of their own, which makes the match unrated. */
    boolean isStandard(O options);

    /** The options without whatever must stay secret while the match runs. */
    default O disclosed(O options) {
        return options;
    }
}
