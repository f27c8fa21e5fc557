package dev.turnpost.rules;

import dev.turnpost.rules.codec.Scalar;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The 256 secret bits that fix every roll of a match. */
@Scalar
public record Seed(String hex) {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final long WORDS = 1L << 32;

    public static Seed random() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return new Seed(HexFormat.of().formatHex(bytes));
    }

    /** The SHA-256 of the seed's bytes, in hex. It is public from the start. */
    public String hash() {
        return Sha256.hex(HexFormat.of().parseHex(hex));
    }

    /** The dice of the entry with that version. */
    public Dice dice(int version) {
        return new Dice() {
            private int counter;

            @Override
            public int below(int bound) {
                // Words in the last, incomplete run of `bound` would favour the low faces.
                long limit = WORDS - WORDS % bound;
                long word;
                do {
                    word = word(version, counter++);
                } while (word >= limit);
                return (int) (word % bound);
            }
        };
    }

    private long word(int version, int counter) {
        byte[] message = ByteBuffer.allocate(8).putInt(version).putInt(counter).array();
        return Integer.toUnsignedLong(ByteBuffer.wrap(Sha256.hmac(HexFormat.of().parseHex(hex), message))
                .getInt());
    }

    /** Keeps the seed out of logs and assertion messages. */
    @Override
    public String toString() {
        return "Seed[" + hash() + "]";
    }
}
