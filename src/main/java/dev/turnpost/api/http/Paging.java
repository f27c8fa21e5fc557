package dev.turnpost.api.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.db.Cursor;
import dev.turnpost.rules.codec.Malformed;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The {@code cursor} and {@code limit} of a list. */
public class Paging {
    private static final int DEFAULT_LIMIT = 50;

    private static final Pattern NUMBER = Pattern.compile("[0-9]{1,9}");
    private static final Pattern TIME_AND_ID = Pattern.compile("([0-9]{1,14})\\.([0-9a-z-]{1,40})");

    @RestQuery
    @Parameter(description = "The `next` of the page before.")
    @Nullable
    String cursor;

    @RestQuery("limit")
    @Parameter(
            description = "The most items on the page.",
            schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "500", defaultValue = "50"))
    @Nullable
    Integer limit;

    public record Page<T>(List<T> items, @Nullable String next) {}

    /** For a list whose items are large. */
    public void atMost(int items) {
        limit = Math.min(items, requireNonNullElse(limit, DEFAULT_LIMIT));
    }

    /** One more than the page holds, which tells whether another page follows. */
    public int rowsToFetch() {
        return requireNonNullElse(limit, DEFAULT_LIMIT) + 1;
    }

    /** The cursor of a list that is ordered by a number. */
    public Optional<Integer> number() {
        return Optional.ofNullable(cursor)
                .map(text -> Integer.valueOf(matching(NUMBER, text).group()));
    }

    public boolean isAt(String word) {
        return word.equals(cursor);
    }

    /** The cursor of a list that is ordered by time. */
    public Optional<Cursor> timeCursor() {
        return Optional.ofNullable(cursor)
                .map(text -> matching(TIME_AND_ID, text))
                .map(parts -> new Cursor(Instant.ofEpochMilli(Long.parseLong(parts.group(1))), parts.group(2)));
    }

    public <T> Page<T> byNumber(List<T> rows, ToIntFunction<T> number) {
        return cut(rows, last -> Integer.toString(number.applyAsInt(last)));
    }

    public <T> Page<T> byCursor(List<T> rows, Function<T, Cursor> place) {
        return cut(rows, place.andThen(last -> last.time().toEpochMilli() + "." + last.id()));
    }

    private <T> Page<T> cut(List<T> rows, Function<T, String> cursorOf) {
        int size = rowsToFetch() - 1;
        return rows.size() <= size
                ? new Page<>(rows, null)
                : new Page<>(rows.subList(0, size), cursorOf.apply(rows.get(size - 1)));
    }

    private static Matcher matching(Pattern form, String text) {
        Matcher matcher = form.matcher(text);
        if (!matcher.matches()) {
            throw new Malformed("cursor", "This is no cursor of this list. Send the \"next\" of the page before.");
        }
        return matcher;
    }
}
