package dev.turnpost.rules.codec;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** An instant or a duration. It is packed as seconds and nanoseconds, since the JDK is slow to parse either. */
record TimeShape(Shape asText, BiFunction<Long, Long, Object> ofSecondsAndNanos) implements Shape {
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
    public Object pack(Object value) {
        if (value instanceof Duration span) {
            return List.of(span.toSeconds(), span.toNanosPart());
        }
        Instant time = (Instant) value;
        return List.of(time.getEpochSecond(), time.getNano());
    }

    @Override
    public Object unpack(Object json) {
        long seconds = ((Number) ((List<?>) json).get(0)).longValue();
        long nanos = ((Number) ((List<?>) json).get(1)).longValue();
        return ofSecondsAndNanos.apply(seconds, nanos);
    }
}
