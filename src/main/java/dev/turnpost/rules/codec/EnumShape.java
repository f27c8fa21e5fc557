package dev.turnpost.rules.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@SuppressWarnings("EnumOrdinal") // The lists are made of the enum's own constants, and only the same build unpacks one.
final class EnumShape implements Shape {
    private final Map<String, Object> constants = new LinkedHashMap<>();
    private final List<String> names;
    private final List<Object> inOrder;

    EnumShape(Class<?> type) {
        for (Object constant : type.getEnumConstants()) {
            constants.put(Spelling.of((Enum<?>) constant), constant);
        }
        names = List.copyOf(constants.keySet());
        inOrder = List.copyOf(constants.values());
    }

    @Override
    public Object write(Object value) {
        return names.get(((Enum<?>) value).ordinal());
    }

    @Override
    public void pack(Object value, Packer out) {
        out.number(((Enum<?>) value).ordinal());
    }

    @Override
    public Object unpack(Unpacker in) {
        return inOrder.get(in.whole());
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
