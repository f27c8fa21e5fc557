package dev.turnpost.api.http;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.turnpost.db.IsoTime;
import dev.turnpost.rules.codec.Spelling;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;

/** Answers spell enumerations as the codec does, and durations in days. */
@Singleton
final class JsonSpellings implements ObjectMapperCustomizer {
    /** Last, so that it wins over the module for times. */
    @Override
    public int priority() {
        return MINIMUM_PRIORITY;
    }

    @Override
    public void customize(ObjectMapper mapper) {
        mapper.registerModule(new SimpleModule()
                .addSerializer(Enum.class, asText(value -> Spelling.of((Enum<?>) value)))
                .addSerializer(Instant.class, asText(value -> IsoTime.of((Instant) value)))
                .addSerializer(Duration.class, asText(value -> days((Duration) value))));
    }

    /** Three days as {@code P3D}, which is how people write it, and not as {@code PT72H}. */
    private static String days(Duration length) {
        Duration rest = length.minusDays(length.toDays());
        return length.toDays() == 0
                ? length.toString()
                : "P" + length.toDays() + "D"
                        + (rest.isZero() ? "" : rest.toString().substring(1));
    }

    private static JsonSerializer<Object> asText(Function<Object, String> text) {
        return new JsonSerializer<>() {
            @Override
            public void serialize(Object value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(text.apply(value));
            }
        };
    }
}
