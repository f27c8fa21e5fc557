package dev.turnpost.rules.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How values of one type are written, read and described. */
interface Shape {
    Object write(Object value);

    Object read(@Nullable Object json);

    Map<String, Object> schema();

    /** See {@link Codec#packed}. */
    default void pack(Object value, Packer out) {
        out.json(write(value));
    }

    default Object unpack(Unpacker in) {
        return read(in.json());
    }

    /** The closed set of names that this shape reads, if it has one. */
    default List<String> names() {
        return List.of();
    }

    /** The JSON that a word of notation stands for. */
    default Object fromWord(String word) {
        return word;
    }

    /** An ordered map of keys and values in turn, so that schemas print the same each time. */
    static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int i = 0; i < keysAndValues.length; i += 2) {
            map.put((String) keysAndValues[i], keysAndValues[i + 1]);
        }
        return map;
    }
}
