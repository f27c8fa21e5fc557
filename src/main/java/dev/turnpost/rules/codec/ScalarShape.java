package dev.turnpost.rules.codec;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** See {@link Scalar}. */
record ScalarShape(RecordShape wrapper) implements Shape {
    private Field field() {
        return wrapper.fields().get(0);
    }

    @Override
    public Object write(Object value) {
        return field().shape().write(requireNonNull(field().valueIn(value)));
    }

    @Override
    public Object read(@Nullable Object json) {
        return wrapper.make(field().shape().read(json));
    }

    @Override
    public Object fromWord(String word) {
        return field().shape().fromWord(word);
    }

    @Override
    public Map<String, Object> schema() {
        return field().schema();
    }

    @Override
    public void pack(Object value, Packer out) {
        wrapper.pack(value, out);
    }

    @Override
    public Object unpack(Unpacker in) {
        return wrapper.unpack(in);
    }
}
