package dev.turnpost.api.http;

import dev.turnpost.play.Idempotency;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads query parameters and headers, and names the one at fault. */
public final class Parameters {
    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    public static final String LAST_EVENT_ID = "Last-Event-ID";
    private static final Pattern CONTROL_BUT_LAYOUT = Pattern.compile("[\\p{Cc}&&[^\\n\\r\\t]]");

    private Parameters() {}

    public static Optional<Integer> whole(String name, @Nullable String text, int min, int max) {
        return Optional.ofNullable(text).map(digits -> {
            long value = digits.matches("[0-9]{1,10}") ? Long.parseLong(digits) : Long.MIN_VALUE;
            if (value < min || value > max) {
                String range = max == Integer.MAX_VALUE ? " or more" : " to " + max;
                throw new Malformed(
                        name, "Expected a whole number, " + min + range + ", but found " + Words.quoted(digits) + ".");
            }
            return (int) value;
        });
    }

    public static Optional<Integer> version(String name, @Nullable String text, int min) {
        return whole(name, text, min, Integer.MAX_VALUE);
    }

    public static <T> T read(String name, Class<T> type, String text) {
        try {
            return Codec.of(type).read(text);
        } catch (Malformed fault) {
            throw fault.within(name);
        }
    }

    public static Optional<Idempotency> idempotency(@Nullable String key, String body) {
        if (key != null && !key.matches("[ -~]{1,255}")) {
            throw new Malformed(IDEMPOTENCY_KEY, "A key is 1 to 255 printable ASCII characters.");
        }
        return Optional.ofNullable(key).map(it -> new Idempotency(it, Sha256.hex(body)));
    }

    /** Text of several lines. Other control characters would do harm in a terminal. */
    public static String lines(String name, String text) {
        if (CONTROL_BUT_LAYOUT.matcher(text).find()) {
            throw new Malformed(name, "Expected text without control characters, but for line ends and tabs.");
        }
        return text;
    }

    /** Where a stream goes on. The header wins, since a browser that connects again sends the same URL. */
    public static Optional<Integer> resumption(@Nullable String lastEventId, @Nullable String after) {
        Optional<Integer> asked = version("after", after, 0);
        return version(LAST_EVENT_ID, lastEventId, 0).or(() -> asked);
    }

    public static Optional<Seat> seat(String name, @Nullable String text) {
        return whole(name, text, 1, 99).map(Seat::new);
    }
}
