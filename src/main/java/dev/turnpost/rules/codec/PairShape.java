package dev.turnpost.rules.codec;

import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** An instant, a duration or a UUID. It is packed as its two numbers, since the JDK is slow to print and parse these. */
record PairShape<T>(
        Class<T> type, Shape asText, ToLongFunction<T> high, ToLongFunction<T> low, BiFunction<Long, Long, T> joining)
        implements Shape {
    @Override
    public Object write(Object value) {
        return asText.write(value);
    }

    @Override
    public Object read(@Nullable Object json) {
        return asText.read(json);
    }

    @Override
    public Map<String, Object> schema() {
        return asText.schema();
    }

    @Override
    public void pack(Object value, Packer out) {
        out.number(high.applyAsLong(type.cast(value)));
        out.number(low.applyAsLong(type.cast(value)));
    }

    @Override
    public Object unpack(Unpacker in) {
        return joining.apply(in.number(), in.number());
    }
}
