package dev.turnpost.exports;

import static dev.turnpost.exports.Fixtures.JSON;
import static dev.turnpost.match.TestMatch.people;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnpost.Suite;
import dev.turnpost.games.highcard.HighCard;
import dev.turnpost.games.highcard.OneRaise;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.log.MatchCommand;
import dev.turnpost.match.proposals.Proposal;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Turn;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTest {
    private static final Catalogue GAMES = Catalogue.installed();
    private static final String FILES = "dev.turnpost.exports.Fixtures#files";

    private static Export read(String text) {
        return read(text.getBytes(UTF_8), GAMES);
    }

    private static Export read(byte[] file, Catalogue games) {
        return Export.read(() -> new ByteArrayInputStream(file), games);
    }

    private static List<Match> versions(Export export) {
        var versions = new ArrayList<Match>();
        export.replay((entry, match) -> versions.add(match));
        return versions;
    }

    private static List<Match> imported(Export export) {
        var versions = new ArrayList<Match>();
        export.replayAsImport(
                MatchId.random(), TestMatch.person(9), Instant.EPOCH, (entry, match) -> versions.add(match));
        return versions;
    }

    private static void assertSame(Export one, Export other) {
        assertThat(List.of(one.title(), one.labels(), versions(one)))
                .isEqualTo(List.of(other.title(), other.labels(), versions(other)));
    }

    private static String refusal(Object file) {
        var refusal = catchThrowableOfType(Refusal.class, () -> read(file.toString()));
        assertThat(refusal).as("it is refused").isNotNull();
        assertThat(refusal.cause()).isEqualTo(ErrorCode.INVALID_IMPORT);
        return refusal.detail();
    }

    private static TestMatch highCard() {
        return TestMatch.of(new HighCard(), people(2))
                .play(1, "raise")
                .play(1, "raise")
                .play(2, "redraw")
                .resign(2);
    }

    private static ObjectNode tree(TestMatch match) throws IOException {
        return (ObjectNode) JSON.readTree(match.export());
    }

    /** As a forger would, who has read the manual. */
    private static void reseal(JsonNode entry) {
        ((ObjectNode) entry).put("checksum", ExportFormat.checksum(JSON.convertValue(entry, Map.class)));
    }

    @ParameterizedTest
    @MethodSource(FILES)
    void aFixtureIsSoundAndReplaysToTheSameViews(Path file) throws IOException {
        var versions = versions(read(Files.readAllBytes(file), GAMES));
        var views = JSON.readTree(Fixtures.viewsOf(file).toFile());

        assertThat(views.size()).isGreaterThan(2);
        views.properties()
                .forEach(version -> version.getValue().properties().forEach(viewer -> {
                    var seat = Optional.of(viewer.getKey())
                            .filter(key -> !key.equals("spectator"))
                            .map(key -> new Seat(Integer.parseInt(key)));
                    var view = versions.get(Integer.parseInt(version.getKey()) - 1)
                            .position()
                            .seenBy(new Viewer(seat))
                            .view();
                    Fixtures.assertHolds(
                            JSON.valueToTree(view), viewer.getValue(), version.getKey() + "." + viewer.getKey());
                }));
    }

    @ParameterizedTest
    @MethodSource(FILES)
    @Tag(Suite.LONG)
    void changingAnyOneCommandEventOrRollIsFoundEvenUnderANewChecksum(Path file) throws IOException {
        var original = JSON.readTree(file.toFile());
        var versions = versions(read(Files.readAllBytes(file), GAMES));
        Dice dice = new Random(file.getFileName().toString().hashCode())::nextInt;
        for (int trial = 0; trial < Suite.size(12, 45); trial++) {
            var part = List.of("command", "events", "rolls").get(trial % 3);
            var copy = original.deepCopy();
            var places = IntStream.range(2, copy.get("entries").size())
                    .filter(i -> !copy.get("entries").get(i).get(part).isEmpty())
                    .boxed()
                    .toList();
            if (places.isEmpty()) {
                continue;
            }
            int place = dice.pick(places);
            var entry = (ObjectNode) copy.get("entries").get(place);
            var before = versions.get(place - 1);
            if (part.equals("command")) {
                replaceCommand(entry, before, dice);
            } else {
                Mutations.changeOneValue(entry.get(part), dice);
            }
            assertThat(refusal(copy)).as("%s", entry).startsWith("Entry " + (place + 1) + ":");

            reseal(entry);
            // A new deadline or an earlier rating came from outside the match, and is then only found out later.
            if (!entry.get("text").asText().matches("pause|restore-time")
                    && !entry.toString().contains("ratings-changed")
                    // A result's reason is a sentence, and no fact.
                    && entry.findValues("reason")
                            .equals(original.get("entries").get(place).findValues("reason"))) {
                assertThat(refusal(copy))
                        .as("%s", entry)
                        .startsWith("Entry " + (place + 1) + ":")
                        .doesNotContain("checksum");
            }
        }
    }

    /** With another that is legal there and leads elsewhere, if there is one. */
    private static void replaceCommand(ObjectNode entry, Match before, Dice dice) {
        var seat = new Seat(entry.path("seat").asInt(1));
        List<Command> others = new ArrayList<>(
                before.awaited().contains(seat)
                        ? before.position().seenBy(Viewer.at(seat)).legal()
                        : List.of());
        others.removeIf(
                command -> Notation.print(command).equals(entry.get("text").asText()));
        Command other = others.isEmpty() ? new MatchCommand.Decline(99) : dice.pick(others);
        entry.put("text", Notation.print(other)).set("command", JSON.valueToTree(Codec.json(other)));
    }

    @Test
    @Tag(Suite.LONG)
    void anyInputGivesAMatchOrAClearRefusal() throws IOException {
        Dice dice = new Random(8)::nextInt;
        var originals = List.of(
                JSON.readTree(
                        Fixtures.FOLDER.resolve("tea-wars-eventful-fork.json").toFile()),
                JSON.readTree(
                        Fixtures.FOLDER.resolve("adjacent-lands-eventful.json").toFile()),
                tree(highCard()));
        int read = 0;
        for (int trial = 0; trial < 1_500; trial++) {
            var copy = dice.pick(originals).<JsonNode>deepCopy();
            Mutations.spoilOneValue(copy, dice);
            copy.path("entries")
                    .forEach(entry ->
                            Optional.of(entry).filter(JsonNode::isObject).ifPresent(ExportTest::reseal));
            var bytes = JSON.writeValueAsBytes(copy);
            if (trial % 5 == 0) {
                bytes[dice.below(bytes.length)] = (byte) dice.below(256);
                bytes = Arrays.copyOf(bytes, trial % 10 == 0 ? dice.below(bytes.length) : bytes.length);
            }
            try {
                assertThat(imported(read(bytes, GAMES)))
                        .last()
                        .matches(match -> match.room().isOver());
                read++;
            } catch (Refusal refusal) {
                assertThat(refusal.detail()).matches("(?s).{10,800}[.?]").doesNotContain("Exception", "java.");
            }
        }
        assertThat(read).as("harmless changes are read").isBetween(1, 300);
    }

    @Test
    void aFileThatAnEditorSavedAgainReadsTheSame() throws IOException {
        var text = highCard().export();
        var sorted = JSON.writerWithDefaultPrettyPrinter()
                .with(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsString(JSON.readValue(text, Object.class));

        assertSame(read("\uFEFF" + sorted.replace("\n", "\r\n")), read(text));
        assertSame(read(("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE), GAMES), read(text));
    }

    @Test
    void aResultMayHaveBeenWordedOtherwiseButNotHaveOtherWinners() throws IOException {
        var file = JSON.readTree(highCard()
                .export()
                .replace(highCard().match().room().result().orElseThrow().reason(), "The second has given up."));
        reseal(file.at("/entries/5"));
        assertThat(read(file.toString()).match().room().result().orElseThrow().reason())
                .isEqualTo("The second has given up.");

        file.findParents("winners")
                .forEach(result -> ((ObjectNode) result).putArray("winners").add(2));
        reseal(file.at("/entries/5"));
        assertThat(refusal(file)).startsWith("Entry 6: Event");
    }

    @Test
    void aChangeInWhomTheRulesAwaitChangesNoStoredClock() {
        var match = highCard();
        var changed = new HighCard() {
            @Override
            public Map<Seat, Turn> awaited(Table table) {
                return Map.of();
            }
        };

        assertThat(Lists.map(Match.versions(match.match().id(), changed, match.entries), Match::progress))
                .isEqualTo(Lists.map(match.versions, Match::progress));
    }

    @Test
    void aFileOfManySmallThingsIsRefusedBeforeItIsHeld() {
        assertThat(refusal("{\"format\":1,\"entries\":[" + "{},".repeat(10_001) + "{}]}"))
                .contains("10000 entries at most");
        assertThat(refusal("{\"format\":1,\"entries\":[[" + "{},".repeat(400_000) + "{}]]}"))
                .contains("more in one place", "entry 1");
        assertThat(refusal("{\"format\":1,\"seats\":[" + "{},".repeat(10_000) + "{}]}"))
                .contains("more in one place");
    }

    @Test
    void aFileWithItsNullsLeftOutReadsTheSame() {
        var text = highCard().export();
        assertThat(text).contains("\"seat\":null", "\"bot\":null");

        assertSame(read(text.replaceAll(",\"\\w+\":null", "")), read(text));
    }

    @Test
    void aFileThatIsCutShortOrNewerOrHasAnotherSeedSaysSo() throws IOException {
        var text = highCard().export();
        assertThat(refusal(text.substring(0, text.indexOf("\"version\":4") + 30)))
                .startsWith("The file is cut short at entry 4");
        assertThat(refusal(tree(highCard()).put("format", 2).put("more", true)))
                .contains("format version 2", "newer Turnpost");
        assertThat(refusal(tree(highCard()).put("seed", "cd".repeat(32)))).startsWith("seed:");
        assertThat(refusal(tree(highCard()).putNull("result"))).contains("result");
        for (var missing : Map.of(5, "not over at its last entry, 5", 2, "Entry 3: It says that it is version 4")
                .entrySet()) {
            var file = tree(highCard());
            ((ArrayNode) file.get("entries")).remove(missing.getKey());
            assertThat(refusal(file)).contains(missing.getValue());
        }
    }

    @Test
    void aFileNamesNoAccountAndNoInviteCode() {
        var match = highCard();

        assertThat(match.export())
                .doesNotContain(
                        TestMatch.person(1).value().toString(),
                        TestMatch.person(2).value().toString(),
                        match.match().room().terms().invite());
    }

    @Test
    void aFileFromAnotherRevisionReplaysAndItsRollsAreStillChecked() throws IOException {
        var stricter = new Catalogue(List.of(new OneRaise()));
        var match = highCard();

        var export = read(match.export().getBytes(UTF_8), stricter);

        assertThat(export.undecided()).hasSize(6);
        assertThat(export.match().position().state())
                .isEqualTo(match.match().position().state());
        assertThat(imported(export)).hasSize(6);
        var forged = tree(match);
        ((ObjectNode) forged.at("/entries/4/rolls/0")).put("value", 7);
        reseal(forged.at("/entries/4"));
        assertThatThrownBy(() -> read(JSON.writeValueAsBytes(forged), stricter))
                .hasMessageStartingWith("Entry 5: Roll 1 is 7");
        var newer = read(TestMatch.of(new OneRaise(), people(2)).resign(1).export());
        assertThatThrownBy(() -> imported(newer)).hasMessageContaining("revision 2");
    }

    @Test
    void aForkOfAForkInheritsOnlyWhatStoodAndNotItsSourcesSeed() throws IOException {
        var source = TestMatch.of(new HighCard(), people(2))
                .play(1, "redraw")
                .play(1, "raise")
                .propose(1, Proposal.Kind.TAKEBACK)
                .accept(2)
                .play(2, "raise")
                .resign(1);
        var fork = source.fork(7, people(2)).play(2, "redraw").resign(1);
        var second = fork.fork(3, people(2));

        assertThat(fork.history().at(2).position())
                .isEqualTo(source.history().at(7).position());
        assertThat(second.match().position()).isEqualTo(fork.history().at(3).position());
        assertThat(second.resign(2).export())
                .doesNotContain(
                        source.match().room().terms().seed().hex(),
                        fork.match().room().terms().seed().hex());
        assertThat(read(second.export()).undecided()).isEmpty();
        var forged = tree(second);
        ((ObjectNode) forged.at("/entries/0/events/3")).put("card", 999_999);
        reseal(forged.at("/entries/0"));
        assertThat(refusal(forged)).startsWith("Entry 1: Event 4 is");
    }
}
