package dev.turnpost.rules.codec;

import java.util.Map;

/** The values of a {@link Range}. */
record Bounds(long min, long max) {
    static final Bounds NONE = new Bounds(Long.MIN_VALUE, Long.MAX_VALUE);

    boolean contains(long value) {
        return min <= value && value <= max;
    }

    void checkCount(int count, String unit) {
        if (!contains(count)) {
            String allowed = min == max ? "" + max : min <= 0 ? "at most " + max : min + " to " + max;
            throw new Malformed("Expected " + allowed + " " + unit + ", but found " + count + ".");
        }
    }

    Map<String, Object> addTo(Map<String, Object> schema, String minKeyword, String maxKeyword) {
        if (!equals(NONE)) {
            schema.put(minKeyword, min);
            schema.put(maxKeyword, max);
        }
        return schema;
    }
}
