package dev.turnpost.rules.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

final class EnumShape implements Shape {
    private final Map<String, Object> constants = new LinkedHashMap<>();
    private final List<String> names;

    EnumShape(Class<?> type) {
        for (Object constant : type.getEnumConstants()) {
            constants.put(Spelling.of((Enum<?>) constant), constant);
        }
        names = List.copyOf(constants.keySet());
    }

    @Override
    public Object write(Object value) {
        return Spelling.of((Enum<?>) value);
    }

    @Override
    public Object read(@Nullable Object json) {
        if (!(json instanceof String name)) {
            throw Malformed.expected("a name such as \"" + names.get(0) + "\"", json);
        }
        Object constant = constants.get(Spelling.plain(name));
        if (constant == null) {
            throw new Malformed(Spelling.unknown("value", name, names));
        }
        return constant;
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Map<String, Object> schema() {
        return Shape.object("type", "string", "enum", names);
    }
}
