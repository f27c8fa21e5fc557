package dev.turnpost.rules.codec;

import static java.util.Objects.requireNonNull;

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
record Field(
        String name,
        Shape shape,
        Presence presence,
        Optional<String> doc,
        Method accessor,
        java.lang.reflect.Field storage) {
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
        java.lang.reflect.Field storage =
                Reflection.call(() -> component.getDeclaringRecord().getDeclaredField(component.getName()));
        storage.setAccessible(true);
        return new Field(component.getName(), shape, presence, doc, accessor, storage);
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
        return bare(Reflection.call(() -> accessor.invoke(record)));
    }

    private static @Nullable Object bare(@Nullable Object held) {
        return held instanceof Optional<?> optional ? optional.orElse(null) : held;
    }

    /** It reads past the accessor, which is quicker, and gives the constructor back what that kept. */
    void pack(Object record, Packer out) {
        Object value = bare(Reflection.call(() -> storage.get(record)));
        if (presence != Presence.REQUIRED) {
            out.flag(value != null);
        }
        if (presence == Presence.REQUIRED || value != null) {
            shape.pack(requireNonNull(value, name), out);
        }
    }

    @Nullable
    Object unpack(Unpacker in) {
        return presence == Presence.REQUIRED || in.flag() ? held(shape.unpack(in)) : read(null);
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
