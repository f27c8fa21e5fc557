package dev.turnpost.match;

import dev.turnpost.rules.codec.Scalar;
import java.util.UUID;

/** How logs name a person. It is never shown. */
@Scalar
public record PlayerId(UUID value) {
    /** What stands for a person in an export. No account has such an id. */
    public static PlayerId alias(int number) {
        return new PlayerId(new UUID(0, number));
    }

    public boolean isAlias() {
        return value.getMostSignificantBits() == 0;
    }
}
