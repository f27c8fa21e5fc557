package dev.turnpost.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Scalar;

/** Sixteen characters, 80 bits, that are easy to read out and to type. */
@Scalar
public record MatchId(String value) {
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";
    private static final int LENGTH = 16;

    public static MatchId random() {
        return derivedFrom(Seed.random().hex());
    }

    /** The same text always gives the same id. */
    public static MatchId derivedFrom(String text) {
        byte[] digest = Sha256.of(text.getBytes(UTF_8));
        StringBuilder id = new StringBuilder();
        for (int i = 0; i < LENGTH; i++) {
            id.append(ALPHABET.charAt(digest[i] & 31));
        }
        return new MatchId(id.toString());
    }

    @Override
    public String toString() {
        return value;
    }

    public boolean isWellFormed() {
        return value.matches("[" + ALPHABET + "]{" + LENGTH + "}");
    }
}
