package dev.turnpost.rules;

import dev.turnpost.rules.codec.Codec;
import java.util.List;

/**
 * A match's options, checked against its game's schema.
 *
 * @param <O> the game's own record of them
 */
public record Options<O extends Record, E extends Event>(Setup<O, E> setup, O value) {
    /** Reads options from JSON, and throws {@link dev.turnpost.rules.codec.Malformed} with the field at fault. */
    public static <O extends Record, E extends Event> Options<O, E> read(Setup<O, E> setup, Object json) {
        return new Options<>(setup, Codec.of(setup.optionsType()).read(json));
    }

    public Object json() {
        return Codec.json(value);
    }

    public Object disclosedJson() {
        return Codec.json(setup.disclosed(value));
    }

    public boolean isStandard() {
        return setup.isStandard(value);
    }

    public List<E> open(int seats, Dice dice) {
        return setup.open(value, seats, dice);
    }

    public List<E> open(int seats, Dice dice, int revision) {
        return setup.open(value, seats, dice, revision);
    }

    public String scenario() {
        return setup.scenario(value);
    }

    public boolean hasSecrets() {
        return !setup.disclosed(value).equals(value);
    }
}
