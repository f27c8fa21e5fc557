package dev.turnpost.cli;

import static java.util.Objects.requireNonNull;

import dev.turnpost.exports.Export;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Catalogue;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** The argument of the commands that read an export. */
@SuppressWarnings("NullAway.Init") // Picocli fills the field.
final class ExportFile {

    @CommandLine.Parameters(paramLabel = "FILE", description = "A match's export.")
    private Path file;

    Export read(Catalogue catalogue) {
        try {
            return Export.read(() -> Files.newInputStream(file), catalogue);
        } catch (UncheckedIOException e) {
            throw CommandFailure.of("read", file, requireNonNull(e.getCause()));
        }
    }

    /** Says which entries could not be decided again, if any. */
    static Optional<String> otherRevision(Export export) {
        List<Export.Undecided> undecided = export.undecided();
        About game = export.match().game().about();
        return undecided.stream()
                .findFirst()
                .map(first -> "This file is from revision " + first.revision() + " of the rules of " + game.title()
                        + ", and this build has revision " + game.revision() + ". Of its "
                        + export.match().version() + " entries, " + undecided.size()
                        + " cannot be decided again, from entry " + first.version()
                        + " on. Their rolls fit the seed, and the match replays.");
    }
}
