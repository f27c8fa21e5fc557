package dev.turnpost.rules;

import dev.turnpost.rules.codec.Scalar;

/** Names a seat's turn. While the key stays the same it is one turn, however many commands that takes. */
@Scalar
public record Turn(String key) {
    public static Turn numbered(int number) {
        return new Turn(Integer.toString(number));
    }
}
