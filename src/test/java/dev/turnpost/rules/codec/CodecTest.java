package dev.turnpost.rules.codec;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.rules.Seat;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CodecTest {
    enum Card {
        FUEL_TANK,
        FUEL,
        BLAZE
    }

    sealed interface Move {
        @Named("play")
        record Play(Card card, @Range(min = 1, max = 6) int slot, Optional<Seat> target) implements Move {}

        @Named("play-all")
        record PlayAll(List<Card> cards) implements Move {}
    }

    record Choices(
            Optional<List<Move>> moves,
            @Range(min = 1, max = 60) Optional<Duration> timer,
            @Nullable Boolean flag) {}

    private static final Notation<Move> NOTATION = Notation.of(Move.class);
    private static final Move PLAY = new Move.Play(Card.FUEL_TANK, 2, Optional.empty());

    @ParameterizedTest
    @ValueSource(
            strings = {
                "play fuel-tank 2",
                "PLAY Fuel_Tank 2",
                "  play   fuel tank,2 ",
                "\uFEFFplay\tfuel-tank,\u00A02",
                "play fuel-tank 2 # why not; really",
                "\r\n\r\nplay fuel-tank 02;\r\n"
            })
    void textIsForgiving(String text) {
        assertThat(Notation.split(text).stream().map(phrase -> NOTATION.parse(phrase.text())))
                .containsExactly(PLAY);
    }

    @Test
    void theLongestNameWinsAndAListTakesTheRest() {
        assertThat(NOTATION.parse("play all fuel fuel tank blaze"))
                .isEqualTo(new Move.PlayAll(List.of(Card.FUEL, Card.FUEL_TANK, Card.BLAZE)));
    }

    @Test
    void aNameThatWasOnlyBegunIsSuggestedBeforeAShorterOne() {
        assertThat(Spelling.unknown("card", "tea", List.of("tax", "teahouse"))).endsWith("Did you mean \"teahouse\"?");
    }

    @Test
    void phrasesKnowTheirLines() {
        assertThat(Notation.split("# plan\r\na; b\r\rc"))
                .containsExactly(new Notation.Phrase(2, "a"), new Notation.Phrase(2, "b"), new Notation.Phrase(4, "c"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paly blaze 1     | Unknown command "paly". Did you mean "play"?
            surrender        | Unknown command "surrender". Use play or play-all.
            play blase 1     | card: Unknown value "blase". Did you mean "blaze"?
            play blaze       | slot: A value is missing. The form is: play card slot [target]
            play blaze 7     | slot: Expected a whole number from 1 to 6, but found 7.
            play blaze one   | slot: Expected a whole number from 1 to 6, but found "one".
            play blaze 1 2 3 | "3" is one value too many. The form is: play card slot [target]
            play-all fuel x  | cards[1]: Unknown value "x". Use fuel-tank, fuel or blaze.
            """)
    void aMistakeInTextIsNamed(String text, String message) {
        assertThatThrownBy(() -> NOTATION.parse(text))
                .isInstanceOf(Malformed.class)
                .hasMessage(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                            | Expected an object, but found a list.
            {"move": []}                                                  | move: Unknown field "move". Did you mean "moves"?
            {"moves": [null]}                                             | moves[0]: Expected an object with a type, but found null.
            {"moves": [{}]}                                               | moves[0].type: A type is required: play or play-all.
            {"moves": [{"type": "play", "card": "fuel"}]}                 | moves[0].slot: A value is required.
            {"moves": [{"type": "play", "card": "fuel", "slot": 1.5}]}    | moves[0].slot: Expected a whole number from 1 to 6, but found 1.5.
            {"moves": [{"type": "play", "card": "fuel", "slot": 4294967297}]} | moves[0].slot: Expected a whole number from 1 to 6, but found 4294967297.
            {"timer": "PT2M"}                                             | timer: Expected a duration from PT1S to PT1M, but found "PT2M".
            {"timer": 5}                                                  | timer: Expected an ISO 8601 duration such as PT1M or P3D, but found 5.
            {"flag": "yes"}                                               | flag: Expected true or false, but found "yes".
            """)
    void aMistakeInJsonIsNamedWithItsPath(String json, String message) throws IOException {
        var tree = new ObjectMapper().readValue(json, Object.class);
        assertThatThrownBy(() -> Codec.of(Choices.class).read(tree))
                .isInstanceOf(Malformed.class)
                .hasMessage(message);
    }

    @Test
    void anEmptyOptionalIsLeftOutAndANullIsWritten() {
        assertThat(Codec.json(new Choices(Optional.of(List.of(PLAY)), Optional.empty(), null)))
                .hasToString("{moves=[{type=play, card=fuel-tank, slot=2}], flag=null}");
    }

    @Test
    void anyTextGivesACommandThatPrintsBackOrAClearRefusal() {
        var pieces = List.of(
                "play",
                "all",
                "fuel",
                "tank",
                "blaze",
                "1",
                "-1",
                "99999999999999999999",
                " ",
                " ",
                " ",
                "_",
                "-",
                ",",
                "\0",
                "\uD800",
                "😀",
                "İ",
                "٣");
        var random = new Random(1);
        int parsed = 0;
        for (int i = 0; i < 20_000; i++) {
            var text = (i % 2 == 0 ? "play " : "")
                    + random.ints(random.nextInt(6), 0, pieces.size())
                            .mapToObj(pieces::get)
                            .collect(joining());
            try {
                var move = NOTATION.parse(text);
                assertThat(NOTATION.parse(Notation.print(move))).isEqualTo(move);
                parsed++;
            } catch (Malformed refusal) {
                assertThat(refusal.getMessage())
                        .doesNotContainPattern("[\\p{Cc}\\p{Cs}]")
                        .isNotBlank();
            }
        }
        assertThat(parsed).isPositive();
    }

    @Test
    void aTimeMayHaveASpaceForItsT() {
        assertThat(Codec.of(Instant.class).read("2030-01-01 02:00:00+02:00")).isEqualTo("2030-01-01T00:00:00Z");
    }

    @Test
    void whatIsPackedUnpacksAsItWas() {
        record Timed(Instant at, Duration span, List<Choices> choices) {}
        var value = new Timed(
                Instant.MAX,
                Duration.ofNanos(-1),
                List.of(
                        new Choices(
                                Optional.of(List.of(PLAY, new Move.PlayAll(List.of()))),
                                Optional.of(Duration.ofSeconds(3)),
                                true),
                        new Choices(Optional.empty(), Optional.empty(), null)));

        assertThat(Codec.of(Timed.class).unpack(ByteBuffer.wrap(Codec.packed(value))))
                .isEqualTo(value);
        assertThat(Codec.packed((Move.Play) PLAY)).containsExactly(0, 4, 0);
    }

    @Test
    void soDoExtremeNumbersAndAnyJson() {
        record Odd(long least, long most, int negative, String text, Object json, Rows rows) {}
        var json = Map.of(
                "list", Arrays.asList(null, true, -1, 1L << 40, BigInteger.TEN.pow(30), 0.5, "ż"), "empty", Map.of());
        var value = new Odd(Long.MIN_VALUE, Long.MAX_VALUE, -64, "🂡".repeat(300), json, Rows.of("ab\ncd"));
        var bytes = ByteBuffer.wrap(Codec.packed(value, (Move.Play) PLAY));

        assertThat(Codec.of(Odd.class).unpack(bytes)).isEqualTo(value);
        assertThat(Codec.of(Move.Play.class).unpack(bytes)).isEqualTo(PLAY);
        assertThat(bytes.hasRemaining()).isFalse();
    }

    @Test
    void everyKindOfSpacePartsWordsAndNothingElseButAComma() {
        var gap = Pattern.compile("[\\h\\s,\\uFEFF\\u200B]");
        for (char between = 0; between < Character.MAX_VALUE; between++) {
            if (!String.valueOf(between).matches("[#;\\v]")) {
                assertThat(Notation.split("a" + between + "b").get(0).text())
                        .isEqualTo(gap.matcher(String.valueOf(between)).matches() ? "a b" : "a" + between + "b");
            }
        }
    }
}
