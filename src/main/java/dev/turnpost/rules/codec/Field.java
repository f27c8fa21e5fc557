package dev.turnpost.rules.codec;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One component of a record. */
record Field(String name, Shape shape, Presence presence, Optional<String> doc, Method accessor) {
    enum Presence {
        REQUIRED,
        OPTIONAL,
        NULLABLE
    }

    static Field of(RecordComponent component) {
        Type type = component.getGenericType();
        Presence presence = Presence.REQUIRED;
        if (component.getType() == Optional.class) {
            type = ((ParameterizedType) type).getActualTypeArguments()[0];
            presence = Presence.OPTIONAL;
        } else if (isNullable(component)) {
            presence = Presence.NULLABLE;
        }
        Range range = component.getAnnotation(Range.class);
        Shape shape = Shapes.of(type, range == null ? Bounds.NONE : new Bounds(range.min(), range.max()));
        Optional<String> doc =
                Optional.ofNullable(component.getAnnotation(Doc.class)).map(Doc::value);
        Method accessor = component.getAccessor();
        accessor.setAccessible(true);
        return new Field(component.getName(), shape, presence, doc, accessor);
    }

    /** By its name, so that a game's author needs no library for it. */
    private static boolean isNullable(RecordComponent component) {
        return Stream.of(component.getAnnotatedType().getAnnotations())
                .anyMatch(annotation ->
                        annotation.annotationType().getName().equals("org.jspecify.annotations.Nullable"));
    }

    /** Null for an empty {@code Optional} too. */
    @Nullable
    Object valueIn(Object record) {
        Object held = Reflection.get(accessor, record);
        return held instanceof Optional<?> optional ? optional.orElse(null) : held;
    }

    @Nullable
    Object unpack(@Nullable Object json) {
        return json == null ? read(null) : held(shape.unpack(json));
    }

    private Object held(Object value) {
        return presence == Presence.OPTIONAL ? Optional.of(value) : value;
    }

    @Nullable
    Object read(@Nullable Object json) {
        if (json == null) {
            return switch (presence) {
                case REQUIRED -> throw new Malformed(name, "A value is required.");
                case OPTIONAL -> Optional.empty();
                case NULLABLE -> null;
            };
        }
        try {
            return held(shape.read(json));
        } catch (Malformed e) {
            throw e.within(name);
        }
    }

    Map<String, Object> schema() {
        Map<String, Object> schema = presence == Presence.NULLABLE
                ? Shape.object("anyOf", List.of(shape.schema(), Shape.object("type", "null")))
                : shape.schema();
        doc.ifPresent(text -> schema.put("description", text));
        return schema;
    }
}
