package dev.turnpost.rules.codec;

import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Input that does not have the form that was asked for. The message names the place and the cause. */
public final class Malformed extends RuntimeException {
    private final String field;
    private final String problem;

    public Malformed(String problem) {
        this("", problem);
    }

    /** {@code field} is a path such as {@code setup.warriors[0].cell}, and {@code problem} is a sentence. */
    public Malformed(String field, String problem) {
        super(field.isEmpty() ? problem : field + ": " + problem, null, false, false);
        this.field = field;
        this.problem = problem;
    }

    /** Empty when the input is wrong as a whole. */
    public Optional<String> field() {
        return field.isEmpty() ? Optional.empty() : Optional.of(field);
    }

    public String problem() {
        return problem;
    }

    /** The same fault, as seen from the object or list around it. */
    public Malformed within(String parent) {
        return new Malformed(parent + (field.isEmpty() || field.startsWith("[") ? "" : ".") + field, problem);
    }

    static Malformed expected(String what, @Nullable Object found) {
        return new Malformed("Expected " + what + ", but found " + describe(found) + ".");
    }

    private static String describe(@Nullable Object json) {
        if (json instanceof String text) {
            return Words.quoted(text);
        }
        if (json instanceof Map<?, ?>) {
            return "an object";
        }
        return json instanceof List<?> ? "a list" : Words.clipped(String.valueOf(json), 40);
    }
}
