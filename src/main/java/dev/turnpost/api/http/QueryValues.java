package dev.turnpost.api.http;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** Reads the numbers, flags and names in a request's query, path and headers, and names the one at fault. */
@Provider
public final class QueryValues implements ParamConverterProvider {
    private static final Pattern DIGITS = Pattern.compile("[0-9]{1,10}");

    private static final int ANY = Integer.MAX_VALUE;

    /** Every whole-number parameter, by its name. The OpenAPI document takes its bounds from here too. */
    public static final Map<String, Bounds> BOUNDS = Map.of(
            "at",
            new Bounds(1, ANY),
            "step",
            new Bounds(1, ANY),
            "as",
            new Bounds(1, 99),
            "seats",
            new Bounds(1, 99),
            "n",
            new Bounds(0, ANY),
            "after",
            new Bounds(0, ANY),
            "seen",
            new Bounds(0, ANY),
            "wait",
            new Bounds(0, 60),
            "limit",
            new Bounds(1, 500),
            Parameters.LAST_EVENT_ID,
            new Bounds(0, ANY));

    public record Bounds(int least, int most) {
        private int read(String digits) {
            long value = DIGITS.matcher(digits).matches() ? Long.parseLong(digits) : Long.MIN_VALUE;
            if (value < least || value > most) {
                throw new Malformed("Expected a whole number, " + least + (most == ANY ? " or more" : " to " + most)
                        + ", but found " + Words.quoted(digits) + ".");
            }
            return (int) value;
        }
    }

    private record Converter<T>(String name, Function<String, T> reader) implements ParamConverter<T> {
        @Override
        public @Nullable T fromString(@Nullable String text) {
            try {
                return text == null ? null : reader.apply(text);
            } catch (Malformed fault) {
                // The framework would turn any other exception into a 404.
                throw new WebApplicationException(fault.within(name), Response.Status.BAD_REQUEST);
            }
        }

        @Override
        public String toString(T value) {
            return String.valueOf(value);
        }
    }

    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        String name = Stream.of(annotations)
                .map(annotation -> annotation instanceof RestQuery query
                        ? query.value()
                        : annotation instanceof RestPath path
                                ? path.value()
                                : annotation instanceof RestHeader header ? header.value() : "")
                .collect(joining());
        if (type == Integer.class) {
            Bounds bounds = requireNonNull(BOUNDS.get(name), name);
            return new Converter<>(name, text -> type.cast(bounds.read(text)));
        }
        if (type == Boolean.class) {
            return new Converter<>(
                    name, text -> Codec.of(type).read(text.matches("true|false") ? Boolean.valueOf(text) : text));
        }
        return type.isEnum() ? new Converter<>(name, Codec.of(type)::read) : null;
    }
}
