package dev.turnpost.api.http;

import dev.turnpost.journal.Idempotency;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The headers and texts that several routes read. */
public final class Parameters {
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    public static final String WATCH = "watch";
    public static final String LAST_EVENT_ID = "Last-Event-ID";
    private static final Pattern CONTROL_BUT_LAYOUT = Pattern.compile("[\\p{Cc}&&[^\\n\\r\\t]]");

    private Parameters() {}

    /** An empty header is no key. */
    public static Optional<Idempotency> idempotency(@Nullable String key, String body) {
        if (key == null || key.isEmpty()) {
            return Optional.empty();
        }
        if (!KEY.matcher(key).matches()) {
            throw new Malformed(IDEMPOTENCY_KEY, "A key is 1 to 255 printable ASCII characters.");
        }
        return Optional.of(new Idempotency(key, Sha256.hex(body)));
    }

    /** Text of several lines. Other control characters would do harm in a terminal. */
    public static String lines(String name, String text) {
        if (CONTROL_BUT_LAYOUT.matcher(text).find()) {
            throw new Malformed(name, "Expected text without control characters, but for line ends and tabs.");
        }
        return text;
    }

    /** The constants that some texts list, with commas or spaces between them. */
    public static <T extends Enum<T>> List<T> names(String field, Class<T> type, List<String> texts) {
        if (texts.isEmpty()) {
            return List.of();
        }
        try {
            return texts.stream()
                    .flatMap(text -> Stream.of(text.split("[,\\h\\s]+", -1)))
                    .filter(name -> !name.isEmpty())
                    .map(Codec.of(type)::read)
                    .distinct()
                    .toList();
        } catch (Malformed fault) {
            throw fault.within(field);
        }
    }

    /** Where a stream goes on. The header wins, since a browser that connects again sends the same URL. */
    public static Optional<Integer> resumption(@Nullable Integer lastEventId, @Nullable Integer after) {
        return Optional.ofNullable(lastEventId == null ? after : lastEventId);
    }
}
