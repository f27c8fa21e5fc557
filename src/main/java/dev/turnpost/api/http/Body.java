package dev.turnpost.api.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.turnpost.match.Cause;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import jakarta.ws.rs.core.MediaType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request's body as text that PostgreSQL, JSON and XML can all hold. Its content type says nothing but the charset. */
public record Body(String text) {
    static final int MOST_BYTES = 64 * 1024;

    private static final int MOST_DEPTH = 32;
    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MOST_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static Body read(InputStream in, @Nullable MediaType type) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw tooLarge();
        }
        String charset =
                type == null ? "UTF-8" : type.getParameters().getOrDefault(MediaType.CHARSET_PARAMETER, "UTF-8");
        String text;
        try {
            text = Charset.forName(charset)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        } catch (CharacterCodingException | IllegalArgumentException e) {
            throw new Malformed("The body cannot be read as " + Words.quoted(charset) + " text. Send it in UTF-8.");
        }
        checkStorable(text);
        return new Body(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    static Refusal tooLarge() {
        return new Refusal(Cause.TOO_LARGE, "A body may be 64 KiB at most.");
    }

    public boolean looksLikeJson() {
        return Stream.of("{", "[", "\"").anyMatch(text.stripLeading()::startsWith);
    }

    /** The tree of maps, lists and plain values that the codec reads. */
    public @Nullable Object json() {
        try {
            Object json = JSON.readValue(text, Object.class);
            checkStorable(json);
            return json;
        } catch (StreamConstraintsException e) {
            throw new Malformed("JSON may be " + MOST_DEPTH
                    + " levels deep at most, and its numbers and names of ordinary length.");
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            // Jackson's own words are for Java programmers, and may quote a password.
            String why = e instanceof MismatchedInputException
                    ? "something follows the first value"
                    : e.getOriginalMessage().startsWith("Duplicate field")
                            ? "a field is given twice"
                            : e.getOriginalMessage().startsWith("Unexpected end")
                                    ? "it ends too soon"
                                    : "check the quotes, commas and brackets";
            Refusal refusal = new Refusal(
                    Cause.MALFORMED,
                    "The body is not valid JSON" + (at == null ? "" : " near column " + at.getColumnNr()) + ": " + why
                            + ".");
            throw at == null ? refusal : refusal.onLine(at.getLineNr());
        }
    }

    private static void checkStorable(@Nullable Object json) {
        if (json instanceof String text && UNSTORABLE.matcher(text).find()) {
            throw new Malformed("Text may hold neither a NUL nor half of a surrogate pair.");
        }
        if (json instanceof Map<?, ?> object) {
            object.forEach((name, value) -> {
                checkStorable(name);
                checkStorable(Words.clipped(name.toString(), 40), value);
            });
        }
        if (json instanceof List<?> list) {
            IntStream.range(0, list.size()).forEach(i -> checkStorable("[" + i + "]", list.get(i)));
        }
    }

    private static void checkStorable(String field, @Nullable Object json) {
        try {
            checkStorable(json);
        } catch (Malformed fault) {
            throw fault.within(field);
        }
    }
}
