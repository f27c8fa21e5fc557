package dev.turnpost.cli;

import dev.turnpost.match.MatchId;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine;

@CommandLine.Command(
        name = "repair",
        description = "Cuts a match's log at its first missing entry, so that the match can be played on from there.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RepairCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "MATCH", description = "The match's id.")
    private String id;

    @Override
    public Integer call() {
        StartupSettings settings = settings();
        try (CliDatabase connected = CliDatabase.toExisting(settings)) {
            int cut = connected
                    .rebuild(settings, catalogue())
                    .repair(new MatchId(id.strip()), Instant.now().truncatedTo(ChronoUnit.MILLIS));
            out().println(
                            cut == 0
                                    ? "That log is whole."
                                    : "The log is whole again. Entries moved to the table cut_entries: " + cut + ".");
            return 0;
        }
    }
}
