package dev.turnpost.rules.codec;

import java.util.List;
import java.util.regex.Pattern;

/** A map drawn in letters. It is read from a list of strings or from one string, however an editor has left it. */
public record Rows(List<String> lines) {
    private static final Pattern SPACE = Pattern.compile("[\\h\\uFEFF]");

    /** Drops all spaces, and the blank lines at both ends. */
    public static Rows of(String text) {
        String bare = SPACE.matcher(text).replaceAll("").strip();
        return new Rows(bare.lines().toList());
    }
}
