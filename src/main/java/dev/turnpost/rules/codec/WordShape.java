package dev.turnpost.rules.codec;

import java.lang.reflect.Method;
import java.time.DateTimeException;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value that is written as one string. */
record WordShape(Function<String, Object> parser, String expected, Map<String, Object> keywords) implements Shape {
    static WordShape of(Class<?> type) {
        Word word = type.getAnnotation(Word.class);
        Method parse = Reflection.call(() -> type.getDeclaredMethod("parse", String.class));
        parse.setAccessible(true);
        Function<String, Object> parser =
                text -> Reflection.call(() -> parse.invoke(null, text.strip().toLowerCase(Locale.ROOT)));
        return new WordShape(parser, word.expected(), Shape.object("pattern", "^" + word.pattern() + "$"));
    }

    @Override
    public Object write(Object value) {
        return value.toString();
    }

    @Override
    public Object read(@Nullable Object json) {
        if (!(json instanceof String text)) {
            throw Malformed.expected(expected, json);
        }
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw Malformed.expected(expected, json);
        }
    }

    @Override
    public Map<String, Object> schema() {
        Map<String, Object> schema = Shape.object("type", "string");
        schema.putAll(keywords);
        return schema;
    }
}
