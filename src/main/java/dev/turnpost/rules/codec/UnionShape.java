package dev.turnpost.rules.codec;

import static java.util.Objects.requireNonNull;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A sealed interface, whose records are told apart by their {@code type}. */
final class UnionShape implements Shape {
    /** Sorted, since the compiler keeps a sealed type's records in no particular order. */
    private final List<String> names;

    private final Map<String, RecordShape> cases = new HashMap<>();

    UnionShape(Class<?> type) {
        collect(type);
        names = cases.keySet().stream().sorted().toList();
    }

    private void collect(Class<?> type) {
        if (type.isSealed()) {
            Arrays.stream(type.getPermittedSubclasses()).forEach(this::collect);
            return;
        }
        RecordShape record = Shapes.record(type);
        RecordShape before = cases.put(record.name(), record);
        if (before != null && !before.equals(record)) {
            throw new IllegalArgumentException("Two records are named " + record.name());
        }
    }

    Optional<RecordShape> named(String name) {
        return Optional.ofNullable(cases.get(Spelling.plain(name)));
    }

    private RecordShape known(String name) {
        return requireNonNull(cases.get(name));
    }

    @Override
    public Object write(Object value) {
        return Shapes.record(value.getClass()).write(value);
    }

    @Override
    public Object read(@Nullable Object json) {
        if (!(json instanceof Map<?, ?> object)) {
            throw Malformed.expected("an object with a type", json);
        }
        if (!(object.get(RecordShape.TYPE) instanceof String name)) {
            throw new Malformed(RecordShape.TYPE, "A type is required: " + Words.either(names) + ".");
        }
        return named(name)
                .orElseThrow(() -> new Malformed(RecordShape.TYPE, Spelling.unknown("type", name, names)))
                .read(json);
    }

    @Override
    public void pack(Object value, Packer out) {
        RecordShape record = Shapes.record(value.getClass());
        out.number(names.indexOf(record.name()));
        record.pack(value, out);
    }

    @Override
    public Object unpack(Unpacker in) {
        return known(names.get(in.whole())).unpack(in);
    }

    @Override
    public List<String> names() {
        return names;
    }

    @Override
    public Map<String, Object> schema() {
        return Shape.object("oneOf", Lists.map(names, name -> known(name).schema()));
    }
}
