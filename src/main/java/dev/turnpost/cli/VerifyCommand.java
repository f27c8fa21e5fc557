package dev.turnpost.cli;

import dev.turnpost.exports.Export;
import dev.turnpost.match.Terms;
import dev.turnpost.rules.Words;
import java.util.Optional;
import picocli.CommandLine;

@CommandLine.Command(
        name = "verify",
        description =
                "Checks an export's seed against its hash, decides every command again, and compares the events. Needs no database.",
        exitCodeListHeading = "%nExit status:%n",
        exitCodeList = {
            "0:Every entry is as the seed and the rules give it.",
            "1:One is not, or the file cannot be read.",
            "3:The file is from another revision of the rules."
        })
final class VerifyCommand extends Subcommand {
    private static final int OTHER_REVISION = 3;

    @CommandLine.Mixin
    private final ExportFile file = new ExportFile();

    @Override
    public Integer call() {
        Export export = file.read(catalogue());
        Optional<String> otherRevision = ExportFile.otherRevision(export);

        Terms terms = export.match().room().terms();
        out().println(otherRevision.orElse(
                "Verified: " + export.match().version() + " entries and " + Words.counted(export.rolls(), "roll")
                        + " of " + export.match().game().about().title() + "."));
        terms.fork()
                .ifPresent(source -> out().println(
                                "It is a fork. The moves that it inherits are legal, but their rolls came from the seed of match "
                                        + source.match() + "."));
        out().println("The seed's hash is " + terms.seed().hash()
                + ". Compare it with the seedHash that you saw before play.");
        return otherRevision.isPresent() ? OTHER_REVISION : 0;
    }
}
