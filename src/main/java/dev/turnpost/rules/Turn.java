package dev.turnpost.rules;

import dev.turnpost.rules.codec.Scalar;

/** Names a seat's turn. While the key stays the same it is one turn, however many commands that takes. */
@Scalar
public record Turn(String key) {
    /** The exception: with this key, a seat's turn ends with each of its own commands. */
    public static final Turn ONE_COMMAND = new Turn("one command");

    public static Turn numbered(int number) {
        return new Turn(Integer.toString(number));
    }
}
