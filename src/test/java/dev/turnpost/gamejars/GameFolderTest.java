package dev.turnpost.gamejars;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.turnpost.cli.Run;
import dev.turnpost.exports.Export;
import dev.turnpost.kit.Conformance;
import dev.turnpost.match.TestMatch;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameFolderTest {
    private static final List<String> COMPLAINTS = new ArrayList<>();
    private static Catalogue catalogue;
    private static Path folder;

    @BeforeAll
    static void load(@TempDir Path games) throws IOException {
        folder = games;
        var faulty = Jars.faulty(folder.resolve("a faulty.JAR"), source -> source);
        Files.copy(faulty, folder.resolve("b-twin.jar"));
        Files.write(folder.resolve("c-cut.jar"), Arrays.copyOf(Files.readAllBytes(faulty), 900));
        Jars.faulty(
                folder.resolve("d-stuck.jar"),
                source -> source.replace("new State(0, Way.WELL));", "null); throw new Error(\"two\\nlines\");"));
        Jars.faulty(
                folder.resolve("e-clash.jar"),
                source -> source.replace("\"faulty\"", "\"clash\"").replace("\"go\"", "\"resign\""));
        Files.copy(Jars.OF_THE_FIRST_RELEASE, folder.resolve("f-released.jar"));
        Files.writeString(folder.resolve("._hidden.jar"), "");
        Files.writeString(folder.resolve("notes.txt"), "");
        catalogue = GameFolder.catalogue(Optional.of(folder), COMPLAINTS::add, fault -> fault);
    }

    private static TestMatch faulty() {
        return TestMatch.of(catalogue.get("faulty"), TestMatch.people(1));
    }

    @Test
    void eachJarThatIsLeftOutIsNamedInOneLineAndTheRestLoad() {
        assertThat(catalogue.ids())
                .contains("faulty", "tea-wars", "old-stone", "old-card")
                .doesNotContain("clash");
        assertThat(COMPLAINTS)
                .containsExactly(
                        "The game \"faulty\" of b-twin.jar is not loaded. Its id is taken by a faulty.JAR.",
                        "c-cut.jar is not loaded: it is not a jar, or is cut short.",
                        "d-stuck.jar is not loaded: java.lang.Error: two lines.",
                        "The game \"clash\" of e-clash.jar is not loaded. Every match has the command \"resign\", so its own needs another name.");
    }

    @Test
    void gamesCompiledAgainstTheFirstReleaseKeepEveryRuleAndPlay() {
        for (var id : List.of("old-stone", "old-card")) {
            Conformance.of(catalogue.get(id)).withMatches(1).assertKept();
            var match = TestMatch.of(catalogue.get(id), TestMatch.people(2));
            Dice dice = new Random(1)::nextInt;
            while (!match.match().room().isOver()) {
                match.playAtRandom(dice);
            }
            var file = match.export().getBytes(UTF_8);
            assertThat(Export.read(() -> new ByteArrayInputStream(file), catalogue)
                            .undecided())
                    .isEmpty();
        }
        assertThat(Catalogue.rules(catalogue.get("old-stone"))).startsWith("# Last Stone");
    }

    @ParameterizedTest
    @CsvSource({
        "throwing, decide: java.lang.IllegalStateException",
        "looping, running for over 2 seconds",
        "recursing, StackOverflowError",
        "hoarding, 64 MiB",
        "advancing, never stops advancing"
    })
    void aCommandThatRunsIntoAFaultIsStoppedAndTheMatchGoesOn(String way, String cause) {
        var match = faulty();
        assertThatThrownBy(() -> match.play(1, "go " + way))
                .isInstanceOf(GameFault.class)
                .hasMessageContaining(cause);
        assertThat(match.play(1, "go well").match().version()).isEqualTo(3);
    }

    @Test
    void aCallThatWasStoppedIsNotMadeAgain() {
        var match = faulty().play(1, "go well");
        var first = catchThrowable(() -> match.play(1, "go hoarding"));
        assertThat(catchThrowable(() -> match.play(1, "go hoarding")))
                .isNotNull()
                .isSameAs(first);
    }

    @Test
    void aMillionCommandsAndASentenceThatThrowsAreFaultsAndAPreviewsStopIsNone() {
        assertThatThrownBy(() -> faulty().play(1, "go listing")
                        .match()
                        .position()
                        .seenBy(Viewer.at(Seat.FIRST))
                        .legal())
                .hasMessageContaining("a list of 1000000");
        var told = faulty().play(1, "go telling");
        assertThatThrownBy(() -> new SeenMatch(told.match(), Optional.empty()).see(told.entries.get(2)))
                .isInstanceOf(GameFault.class);
        var batch = new CommandBatch(Seat.FIRST, Actor.PLAYER, List.of(new SentCommand.AsJson("go rolling")));
        assertThat(batch.preview(faulty().match(), Instant.now()).uncertain()).isTrue();
    }

    @Test
    void theCommandsWithoutADatabaseLoadTheFolder() throws IOException {
        var settings = Map.of("turnpost.games-dir", folder.toString());
        var file = Files.writeString(
                folder.resolve("match.json"),
                faulty().play(1, "go rolling").resign(1).export());
        assertThat(Run.with(settings, "verify", file).succeeded()).contains("1 roll of Faulty");
        assertThat(Run.with(settings, "replay", file).succeeded()).contains("go rolling");
        assertThat(Run.with(settings, "simulate", "old-stone", "--seats", "steady,random", "--matches", 2)
                        .succeeded())
                .startsWith("2 matches");
        assertThat(Run.of("verify", file).err()).contains("Unknown game \"faulty\"");
        assertThat(Run.with(Map.of("turnpost.games-dir", "nowhere"), "verify", file)
                        .err())
                .contains("nowhere is not a folder");
    }

    @Test
    void checkGameExitsWithOneAndSaysWhereTheCodeFailed() {
        var run = Run.of("check-game", folder.resolve("b-twin.jar"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "The game's code fails.",
                        "The secret is 42, at Faulty.java line",
                        "next tries \"go throwing\"",
                        "1 seat and 0 commands");
        assertThat(Run.of("check-game", folder.resolve("c-cut.jar")).err())
                .hasLineCount(1)
                .contains("cut short");
    }
}
