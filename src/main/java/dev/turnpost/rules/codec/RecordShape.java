package dev.turnpost.rules.codec;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.rules.Words;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

final class RecordShape implements Shape {
    static final String TYPE = "type";

    private final Optional<String> name;
    private final Optional<String> doc;
    private final List<Field> fields;
    private final List<String> fieldNames;
    private final Constructor<?> constructor;

    RecordShape(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        name = Optional.ofNullable(type.getAnnotation(Named.class)).map(Named::value);
        doc = Optional.ofNullable(type.getAnnotation(Doc.class)).map(Doc::value);
        fields = Arrays.stream(components).map(Field::of).toList();
        fieldNames = fields.stream().map(Field::name).toList();
        Class<?>[] parameters =
                Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
        constructor = Reflection.call(() -> type.getDeclaredConstructor(parameters));
        constructor.setAccessible(true);
    }

    String name() {
        return name.orElseThrow(() -> new IllegalArgumentException(constructor.getName() + " needs @Named"));
    }

    List<Field> fields() {
        return fields;
    }

    Object make(@Nullable Object... values) {
        try {
            return Reflection.call(() -> constructor.newInstance(values));
        } catch (IllegalArgumentException refused) {
            // The usual way for a record to check its fields.
            throw new Malformed(requireNonNullElse(refused.getMessage(), "These values do not go together."));
        }
    }

    @Override
    public Map<String, @Nullable Object> write(Object record) {
        Map<String, @Nullable Object> json = new LinkedHashMap<>();
        name.ifPresent(type -> json.put(TYPE, type));
        for (Field field : fields) {
            Object value = field.valueIn(record);
            if (value != null || field.presence() == Field.Presence.NULLABLE) {
                json.put(field.name(), value == null ? null : field.shape().write(value));
            }
        }
        return json;
    }

    @Override
    public Object read(@Nullable Object json) {
        if (!(json instanceof Map<?, ?> object)) {
            throw Malformed.expected("an object", json);
        }
        for (Object key : object.keySet()) {
            if (!fieldNames.contains(key) && !(name.isPresent() && key.equals(TYPE))) {
                String unknown = key.toString();
                throw new Malformed(Words.clipped(unknown, 40), Spelling.unknown("field", unknown, fieldNames));
            }
        }
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).read(object.get(fields.get(i).name()));
        }
        return make(values);
    }

    @Override
    public void pack(Object record, Packer out) {
        for (Field field : fields) {
            field.pack(record, out);
        }
    }

    @Override
    public Object unpack(Unpacker in) {
        @Nullable Object[] values = new Object[fields.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).unpack(in);
        }
        return make(values);
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> properties = Shape.object();
        List<String> required = new ArrayList<>();
        Map<String, Object> schema = Shape.object("type", "object");
        name.ifPresent(type -> {
            schema.put("title", type);
            properties.put(TYPE, Shape.object("const", type));
            required.add(TYPE);
        });
        doc.ifPresent(text -> schema.put("description", text));
        for (Field field : fields) {
            properties.put(field.name(), field.schema());
            if (field.presence() == Field.Presence.REQUIRED) {
                required.add(field.name());
            }
        }
        schema.put("properties", properties);
        schema.put("required", required);
        return schema;
    }
}
