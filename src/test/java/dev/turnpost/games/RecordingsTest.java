package dev.turnpost.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.match.Sent;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The recorded matches under {@code matches} must replay for ever. A file's name ends in how its match does. */
class RecordingsTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    static List<Path> files() throws IOException {
        try (var files = Files.list(Path.of("src/test/resources/matches"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void aRecordingReplays(Path file) throws IOException {
        var recording = Codec.of(Recording.class).read(JSON.readValue(file.toFile(), Object.class));
        Game<?, ?, ?> game = Catalogue.installed().get(recording.game());
        assertThat(file.toString())
                .endsWith("-" + Spelling.of(recording.result().outcome()) + ".json");

        Position<?, ?, ?> position = Position.initial(game);
        for (var line : recording.entries()) {
            position = position.after(
                    line.events().stream().map(Codec.of(game.eventType())::read).toList());
        }
        assertThat(position.result()).contains(recording.result());
        assertThat(position.seenBy(Viewer.SPECTATOR).view())
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsAllEntriesOf((Map<?, ?>) recording.view());

        // Its events outlive any change of rule, but only the rules that made them must decide them again.
        if (recording.revision() == game.about().revision()) {
            decideAgain(game, recording);
        }
    }

    private static void decideAgain(Game<?, ?, ?> game, Recording recording) {
        var change = Recording.start(game, recording.seats(), recording.options(), recording.seed());
        for (var line : recording.entries()) {
            if (line.seat().isPresent()) {
                change = Recording.play(change.after(), line.seat().get(), new Sent.AsJson(line.command()));
            }
            assertThat(Recording.Line.of(change.entries().get(change.entries().size() - 1)))
                    .isEqualTo(line);
        }
        assertThat(change.after().room().result()).contains(recording.result());
    }
}
