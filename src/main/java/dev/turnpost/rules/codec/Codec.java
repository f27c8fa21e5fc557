package dev.turnpost.rules.codec;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The JSON form and the schema of a type. Fields may be numbers, booleans, strings, enums, lists, {@link Rows}, records,
 * sealed interfaces of {@link Named} records, and {@link Word} or {@link Scalar} values. An empty {@code Optional} is left
 * out, and a {@code @Nullable} field is written as null; on reading, either may be absent or null.
 */
public final class Codec<T> {
    private final Class<T> type;
    private final Shape shape;

    private Codec(Class<T> type) {
        this.type = type;
        this.shape = Shapes.of(type);
    }

    public static <T> Codec<T> of(Class<T> type) {
        return new Codec<>(type);
    }

    /** The JSON of any supported value. A {@link Named} record carries its {@code type}. */
    public static Object json(Object value) {
        return Shapes.of(value.getClass()).write(value);
    }

    /** Records in few bytes, one after another. Only the same build of them can {@link #unpack} it. */
    public static byte[] packed(Record... values) {
        Packer out = new Packer();
        for (Record value : values) {
            Shapes.of(value.getClass()).pack(value, out);
        }
        return out.bytes();
    }

    /** Reads the next record, and leaves the buffer behind it. */
    public T unpack(ByteBuffer bytes) {
        return type.cast(shape.unpack(new Unpacker(bytes)));
    }

    /** The fields of a record, in order, after its {@code type} if it has one. */
    public static Map<String, @Nullable Object> fields(Object record) {
        return Shapes.record(record.getClass()).write(record);
    }

    /** Throws {@link Malformed} with the field at fault. */
    public T read(@Nullable Object json) {
        return type.cast(shape.read(json));
    }

    /** The type names of a sealed interface, or the constants of an enum. */
    public List<String> names() {
        return shape.names();
    }

    /** Whether this JSON object has one of {@link #names} as its type. */
    public boolean knows(@Nullable Object json) {
        return json instanceof Map<?, ?> object
                && object.get("type") instanceof String name
                && shape.names().contains(name);
    }

    public Map<String, Object> schema() {
        Map<String, Object> schema = new LinkedHashMap<>();
        schema.put("$schema", "https://json-schema.org/draft/2020-12/schema");
        schema.putAll(shape.schema());
        return schema;
    }

    /** Throws {@link Malformed} unless the JSON is a string. */
    public static String text(@Nullable Object json) {
        return (String) new PlainShapes.Text(Bounds.NONE).read(json);
    }

    /** The constants of every enum that its values may hold. */
    public Set<String> values() {
        Set<String> values = new TreeSet<>();
        collectValues(shape.schema(), values);
        return values;
    }

    private static void collectValues(@Nullable Object schema, Set<String> values) {
        if (schema instanceof Map<?, ?> keywords) {
            if (keywords.get("enum") instanceof List<?> constants) {
                constants.forEach(constant -> values.add(String.valueOf(constant)));
            }
            keywords.values().forEach(part -> collectValues(part, values));
        } else if (schema instanceof List<?> parts) {
            parts.forEach(part -> collectValues(part, values));
        }
    }
}
