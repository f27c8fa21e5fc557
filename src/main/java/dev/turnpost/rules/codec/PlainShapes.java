package dev.turnpost.rules.codec;

import static java.util.stream.Collectors.joining;

import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The shapes that need no reflection. */
final class PlainShapes {
    private PlainShapes() {}

    private interface Unchanged extends Shape {
        @Override
        default Object write(Object value) {
            return value;
        }
    }

    record Whole(boolean wide, Bounds bounds) implements Unchanged {
        @Override
        public void pack(Object value, Packer out) {
            out.number(((Number) value).longValue());
        }

        @Override
        public Object unpack(Unpacker in) {
            return wide ? (Object) in.number() : (Object) in.whole();
        }

        @Override
        public Object read(@Nullable Object json) {
            if (json instanceof Number number) {
                long value = number.longValue();
                // JSON Schema counts 2.0 as an integer.
                boolean exact = number.doubleValue() == (double) value && !(number instanceof BigInteger);
                if (exact && bounds.contains(value) && (wide || value == (int) value)) {
                    return wide ? (Object) value : (Object) (int) value;
                }
            }
            String range = bounds.equals(Bounds.NONE) ? "" : " from " + bounds.min() + " to " + bounds.max();
            throw Malformed.expected("a whole number" + range, json);
        }

        @Override
        public Object fromWord(String word) {
            return word.matches("-?[0-9]{1,18}") ? Long.valueOf(word) : word;
        }

        @Override
        public Map<String, Object> schema() {
            return bounds.addTo(Shape.object("type", "integer"), "minimum", "maximum");
        }
    }

    record Text(Bounds bounds) implements Unchanged {
        @Override
        public void pack(Object value, Packer out) {
            out.text((String) value);
        }

        @Override
        public Object unpack(Unpacker in) {
            return in.text();
        }

        @Override
        public Object read(@Nullable Object json) {
            if (!(json instanceof String text)) {
                throw Malformed.expected("text", json);
            }
            bounds.checkCount(text.codePointCount(0, text.length()), "characters");
            return text;
        }

        @Override
        public Map<String, Object> schema() {
            return bounds.addTo(Shape.object("type", "string"), "minLength", "maxLength");
        }
    }

    record Flag() implements Unchanged {
        @Override
        public void pack(Object value, Packer out) {
            out.flag((Boolean) value);
        }

        @Override
        public Object unpack(Unpacker in) {
            return in.flag();
        }

        @Override
        public Object read(@Nullable Object json) {
            if (json instanceof Boolean) {
                return json;
            }
            throw Malformed.expected("true or false", json);
        }

        @Override
        public Object fromWord(String word) {
            return word.matches("(?i)true|false") ? Boolean.valueOf(word) : word;
        }

        @Override
        public Map<String, Object> schema() {
            return Shape.object("type", "boolean");
        }
    }

    /** JSON that somebody else will read. */
    record Any() implements Unchanged {
        @Override
        public Object read(@Nullable Object json) {
            if (json == null) {
                throw Malformed.expected("a value", null);
            }
            return json;
        }

        @Override
        public Map<String, Object> schema() {
            return Shape.object();
        }
    }

    record Span(Bounds seconds) implements Shape {
        @Override
        public Object write(Object value) {
            return value.toString();
        }

        @Override
        public Object read(@Nullable Object json) {
            Duration duration;
            try {
                duration = Duration.parse(json instanceof String text ? text.strip() : "");
            } catch (DateTimeException e) {
                throw Malformed.expected("an ISO 8601 duration such as PT1M or P3D", json);
            }
            if (!seconds.contains(duration.toSeconds()) || duration.compareTo(Duration.ofSeconds(seconds.max())) > 0) {
                throw Malformed.expected(
                        "a duration from " + Duration.ofSeconds(seconds.min()) + " to "
                                + Duration.ofSeconds(seconds.max()),
                        json);
            }
            return duration;
        }

        @Override
        public Map<String, Object> schema() {
            return Shape.object("type", "string", "format", "duration");
        }
    }

    record Drawn() implements Shape {
        @Override
        public Object write(Object value) {
            return ((Rows) value).lines();
        }

        @Override
        public Object read(@Nullable Object json) {
            List<?> rows = json instanceof List<?> list ? list : Collections.singletonList(json);
            if (!rows.stream().allMatch(String.class::isInstance)) {
                throw Malformed.expected("rows of letters, as a list of strings or as one string", json);
            }
            return Rows.of(
                    rows.stream().map(row -> ((String) row).stripTrailing()).collect(joining("\n")));
        }

        @Override
        public Map<String, Object> schema() {
            return Shape.object("type", List.of("array", "string"), "items", Shape.object("type", "string"));
        }
    }
}
