package dev.turnpost.rules.codec;

import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Finds the shape of a Java type by reflection, once. */
final class Shapes {
    private static final ClassValue<Shape> KNOWN = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return derive(type);
        }
    };

    private Shapes() {}

    static Shape of(Class<?> type) {
        return KNOWN.get(type);
    }

    static RecordShape record(Class<?> type) {
        return (RecordShape) of(type);
    }

    static Shape of(Type type, Bounds bounds) {
        if (type instanceof ParameterizedType generic && generic.getRawType() == List.class) {
            return new ListShape(of(generic.getActualTypeArguments()[0], Bounds.NONE), bounds);
        }
        if (type == int.class || type == Integer.class || type == long.class) {
            return new PlainShapes.Whole(type == long.class, bounds);
        }
        if (type == String.class) {
            return new PlainShapes.Text(bounds);
        }
        if (type == Duration.class) {
            return new PairShape<>(
                    Duration.class,
                    new PlainShapes.Span(bounds),
                    Duration::getSeconds,
                    Duration::getNano,
                    Duration::ofSeconds);
        }
        if (type instanceof Class<?> plain) {
            return of(plain);
        }
        throw new IllegalArgumentException("The codec does not know " + type);
    }

    private static Shape derive(Class<?> type) {
        if (type == boolean.class || type == Boolean.class) {
            return new PlainShapes.Flag();
        }
        if (type == Object.class) {
            return new PlainShapes.Any();
        }
        if (type == Rows.class) {
            return new PlainShapes.Drawn();
        }
        if (type == Instant.class) {
            // RFC 3339 allows a space for the T, and databases and Python write one.
            return new PairShape<>(
                    Instant.class,
                    new WordShape(
                            text -> Instant.parse(text.replace(' ', 'T')),
                            "an ISO 8601 time",
                            Shape.object("format", "date-time")),
                    Instant::getEpochSecond,
                    Instant::getNano,
                    Instant::ofEpochSecond);
        }
        if (type == UUID.class) {
            return new PairShape<>(
                    UUID.class,
                    new WordShape(UUID::fromString, "a UUID", Shape.object("format", "uuid")),
                    UUID::getMostSignificantBits,
                    UUID::getLeastSignificantBits,
                    UUID::new);
        }
        if (type.isAnnotationPresent(Word.class)) {
            return WordShape.of(type);
        }
        if (type.isEnum()) {
            return new EnumShape(type);
        }
        if (type.isRecord()) {
            RecordShape record = new RecordShape(type);
            return type.isAnnotationPresent(Scalar.class) ? new ScalarShape(record) : record;
        }
        if (type.isSealed()) {
            return new UnionShape(type);
        }
        throw new IllegalArgumentException("The codec does not know " + type);
    }
}
