package dev.turnpost.api.http;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.turnpost.rules.codec.Spelling;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;

/** Answers spell enumerations as the codec does. */
@Singleton
final class KebabEnums implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        mapper.registerModule(new SimpleModule().addSerializer(Enum.class, new JsonSerializer<Object>() {
            @Override
            public void serialize(Object value, JsonGenerator json, SerializerProvider provider) throws IOException {
                json.writeString(Spelling.of((Enum<?>) value));
            }
        }));
    }
}
