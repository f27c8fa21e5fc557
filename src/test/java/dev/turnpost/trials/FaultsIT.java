package dev.turnpost.trials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Suite;
import dev.turnpost.cli.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag(Suite.LONG)
class FaultsIT {
    /** {@code -Drounds=10} makes it the long form. */
    @Test
    void nothingAcknowledgedIsLostOrDoubled(@TempDir Path folder) throws Exception {
        try (var trial = new FaultTrial(folder)) {
            trial.start();
            for (int round = 0; round < Integer.getInteger("rounds", 1); round++) {
                trial.cutConnections();
                trial.killPostgres();
                // Every third is a graceful stop.
                trial.replace(round % 2, round % 3 == 2 ? Server::close : Server::kill);
            }
            trial.stopAndCompare();
            if (trial.ownsItsDatabase()) {
                new LaggingStandby(folder, trial.ports()).promoteAndPlayOn(trial);
            }
            assertThat(trial.statuses()).contains(0, 200, 503).isSubsetOf(0, 200, 201, 409, 503);
        }
    }

    @Test
    void aTournamentCountsEachResultAndPairsEachRoundOnce(@TempDir Path folder) throws Exception {
        try (var trial = new FaultTrial(folder)) {
            trial.startNodes();
            new TournamentTrial(trial).run();
        }
    }
}
