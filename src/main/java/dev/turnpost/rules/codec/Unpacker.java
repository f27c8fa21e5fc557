package dev.turnpost.rules.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link Packer} wrote, in the same order. */
final class Unpacker {
    private final ByteBuffer bytes;

    Unpacker(ByteBuffer bytes) {
        this.bytes = bytes;
    }

    long number() {
        long folded = 0;
        byte next;
        int shift = 0;
        do {
            next = bytes.get();
            folded |= (next & 0x7fL) << shift;
            shift += 7;
        } while (next < 0);
        return (folded >>> 1) ^ -(folded & 1);
    }

    int whole() {
        return Math.toIntExact(number());
    }

    /** Of things that take a byte or more each, so that damaged bytes cannot ask for much memory. */
    int count() {
        return Objects.checkIndex(whole(), bytes.remaining() + 1);
    }

    boolean flag() {
        return number() != 0;
    }

    String text() {
        byte[] encoded = new byte[count()];
        bytes.get(encoded);
        return new String(encoded, UTF_8);
    }

    @SuppressWarnings("EnumOrdinal") // Only the same build wrote it.
    @Nullable
    Object json() {
        return switch (Packer.Kind.values()[whole()]) {
            case NULL -> null;
            case FLAG -> flag();
            case TEXT -> text();
            case WHOLE -> narrowest(number());
            case BIG -> new BigInteger(text());
            case FRACTION -> Double.longBitsToDouble(number());
            case LIST -> list();
            case OBJECT -> object();
        };
    }

    /** As a parser of JSON gives it. */
    private static Object narrowest(long whole) {
        return whole == (int) whole ? (Object) (int) whole : (Object) whole;
    }

    private List<@Nullable Object> list() {
        List<@Nullable Object> list = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            list.add(json());
        }
        return list;
    }

    private Map<String, @Nullable Object> object() {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int left = count(); left > 0; left--) {
            object.put(text(), json());
        }
        return object;
    }
}
