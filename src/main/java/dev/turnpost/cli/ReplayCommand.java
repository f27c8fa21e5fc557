package dev.turnpost.cli;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.exports.Export;
import dev.turnpost.frames.ReplayPage;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Prose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "replay",
        description =
                "Prints the story and the board of an export, draws the board, or writes a page that plays it. Needs no database.")
final class ReplayCommand extends Subcommand {
    @CommandLine.Mixin
    private final ExportFile file = new ExportFile();

    @CommandLine.Option(names = "--at", paramLabel = "N", description = "Stop at this version, and not at the end.")
    private @Nullable Integer at;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "SEAT",
            description = "Show what this seat saw, and not what a spectator did.")
    private @Nullable Integer as;

    @CommandLine.Option(names = "--svg", paramLabel = "PICTURE", description = "Write the board to this file instead.")
    private @Nullable Path picture;

    @CommandLine.Option(
            names = "--html",
            paramLabel = "PAGE",
            description = "Write one page that plays the match, with no server and no network.")
    private @Nullable Path page;

    @Override
    public Integer call() {
        Export export = file.read(catalogue());
        ExportFile.otherRevision(export).ifPresent(err()::println);
        int version = requireNonNullElse(at, export.match().version());
        requireWithin("--at", version, 1, export.match().version());
        requireWithin(
                "--as",
                requireNonNullElse(as, 1),
                1,
                export.match().room().chairs().size());
        if (page != null) {
            write(page, ReplayPage.of(export, Optional.ofNullable(as).map(Seat::new), version));
            if (picture == null) {
                return 0;
            }
        }
        List<SeenMatch> shown = new ArrayList<>();
        export.replay((entry, after) -> {
            SeenMatch seen =
                    SeenMatch.as(Optional.ofNullable(as).map(Seat::new), after, export.match(), Optional.empty());
            if (entry.version() <= version && picture == null) {
                tell(seen.wording(export.names()).of(seen.see(entry)));
            }
            if (entry.version() == version) {
                shown.add(seen);
            }
        });
        SeenMatch match = shown.get(0);

        BoardRenderer boards = new BoardRenderer(match, export.title(), export.names());
        if (picture == null) {

            out().println();
            out().append(boards.text()).flush();
            return 0;
        }
        write(picture, boards.svg(Layout.WIDE, true));
        return 0;
    }

    private static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw CommandFailure.of("write", file, e);
        }
    }

    private void tell(SeenEntry entry) {
        String by = entry.by() == Actor.PLAYER ? "" : " (" + Spelling.of(entry.by()) + ")";
        out().println(entry.version() + ". "
                + entry.seat().map(seat -> "Seat " + seat + ": ").orElse("") + Notation.print(entry.command()) + by);
        Prose.wrap(entry.sentences(), 92).forEach(line -> out().println("    " + line));
    }
}
