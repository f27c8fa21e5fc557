package dev.turnpost.rules;

import java.util.List;
import java.util.Locale;

/** Small pieces of English for sentences. */
public final class Words {
    private Words() {}

    /** Gives "1 peasant" or "2 peasants". */
    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    /** Gives "a", "a and b" or "a, b and c". */
    public static String listed(List<?> items) {
        return joined(items, " and ");
    }

    /** Gives "a", "a or b" or "a, b or c". */
    public static String either(List<?> items) {
        return joined(items, " or ");
    }

    public static String capitalised(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }

    /** Shortens text to at most that many characters, the ellipsis included. */
    public static String clipped(String text, int length) {
        return text.codePointCount(0, text.length()) <= length
                ? text
                : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
    }

    /** Repeats what somebody typed, short and printable. */
    public static String quoted(String typed) {
        return "\"" + clipped(typed, 40).replaceAll("[\\p{Cc}\\p{Cs}]", "\uFFFD") + "\"";
    }

    private static String joined(List<?> items, String beforeLast) {
        List<String> words = Lists.map(items, String::valueOf);
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + beforeLast + words.get(last);
    }
}
