package dev.turnpost.rules.codec;

import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds text that PostgreSQL, JSON or XML could not hold. */
public final class Storable {
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    private Storable() {}

    /** Throws {@link Malformed} with the field at fault. */
    public static void check(@Nullable Object json) {
        if (json instanceof String text && UNSTORABLE.matcher(text).find()) {
            throw new Malformed("Text may hold neither a NUL nor half of a surrogate pair.");
        }
        if (json instanceof Map<?, ?> object) {
            object.forEach((name, value) -> {
                check(name);
                check(Words.clipped(name.toString(), 40), value);
            });
        }
        if (json instanceof List<?> list) {
            IntStream.range(0, list.size()).forEach(i -> check("[" + i + "]", list.get(i)));
        }
    }

    /** Titles and labels are shown in terminals, pictures and headers, where control characters do harm. */
    public static Optional<String> oneLine(String field, @Nullable String text) {
        if (text != null && CONTROL.matcher(text).find()) {
            throw new Malformed(field, "Expected one line, without control characters.");
        }
        return Optional.ofNullable(text).filter(line -> !line.isBlank());
    }

    private static void check(String field, @Nullable Object json) {
        try {
            check(json);
        } catch (Malformed fault) {
            throw fault.within(field);
        }
    }
}
