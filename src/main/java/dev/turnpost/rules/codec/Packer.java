package dev.turnpost.rules.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the bytes of {@link Codec#packed}, which {@link Unpacker} reads. They have no names, and no types but inside JSON. */
final class Packer {
    /** What a value of JSON begins with. */
    enum Kind {
        NULL,
        FLAG,
        TEXT,
        WHOLE,
        BIG,
        FRACTION,
        LIST,
        OBJECT
    }

    private static final int LONGEST_NUMBER = 10;

    private byte[] bytes = new byte[512];
    private int size;

    /** Seven bits to a byte, with the sign in the lowest, so that a small number of either sign takes one. */
    void number(long value) {
        makeRoom(LONGEST_NUMBER);
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7fL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
    }

    void flag(boolean value) {
        number(value ? 1 : 0);
    }

    void text(String value) {
        byte[] encoded = value.getBytes(UTF_8);
        number(encoded.length);
        makeRoom(encoded.length);
        System.arraycopy(encoded, 0, bytes, size, encoded.length);
        size += encoded.length;
    }

    void json(@Nullable Object value) {
        if (value == null) {
            begin(Kind.NULL);
        } else if (value instanceof Boolean flag) {
            begin(Kind.FLAG).flag(flag);
        } else if (value instanceof Integer || value instanceof Long) {
            begin(Kind.WHOLE).number(((Number) value).longValue());
        } else if (value instanceof BigInteger whole) {
            begin(Kind.BIG).text(whole.toString());
        } else if (value instanceof Number fraction) {
            begin(Kind.FRACTION).number(Double.doubleToLongBits(fraction.doubleValue()));
        } else if (value instanceof List<?> list) {
            begin(Kind.LIST).number(list.size());
            list.forEach(this::json);
        } else if (value instanceof Map<?, ?> object) {
            begin(Kind.OBJECT).number(object.size());
            object.forEach((key, field) -> {
                text(key.toString());
                json(field);
            });
        } else {
            begin(Kind.TEXT).text(value.toString());
        }
    }

    @SuppressWarnings("EnumOrdinal") // Only the same build reads it.
    private Packer begin(Kind kind) {
        number(kind.ordinal());
        return this;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (size + more));
        }
    }

    byte[] bytes() {
        return Arrays.copyOf(bytes, size);
    }
}
