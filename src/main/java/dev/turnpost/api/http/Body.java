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
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Storable;
import jakarta.ws.rs.core.MediaType;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** A request's body as text that PostgreSQL, JSON and XML can all hold. Its content type says nothing but the charset. */
public record Body(String text) {

    private static final int MOST_DEPTH = 32;
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MOST_DEPTH)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    public enum Limit {
        USUAL(64 << 10, "A body may be 64 KiB at most."),
        IMPORT(256 << 20, "An import may be 256 MiB at most.");

        final int bytes;
        private final String rule;

        Limit(int bytes, String rule) {
            this.bytes = bytes;
            this.rule = rule;
        }

        Refusal refusal() {
            return new Refusal(ErrorCode.TOO_LARGE, rule);
        }
    }

    static Body read(byte[] bytes, @Nullable MediaType type) {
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
        Storable.check(text);
        return new Body(text.startsWith("\uFEFF") ? text.substring(1) : text);
    }

    public boolean looksLikeJson() {
        String start = text.stripLeading();
        return start.startsWith("{") || start.startsWith("[") || start.startsWith("\"");
    }

    /** The tree of maps, lists and plain values that the codec reads. */
    public @Nullable Object json() {
        try {
            Object json = JSON.readValue(text, Object.class);
            Storable.check(json);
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
                    ErrorCode.MALFORMED,
                    "The body is not valid JSON" + (at == null ? "" : " near column " + at.getColumnNr()) + ": " + why
                            + ".");
            throw at == null ? refusal : refusal.onLine(at.getLineNr());
        }
    }
}
