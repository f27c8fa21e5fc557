package dev.turnpost.cli;

import dev.turnpost.rules.Words;
import dev.turnpost.store.Backup;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import picocli.CommandLine;

@CommandLine.Command(
        name = "restore",
        description = "Fills a new data directory, or an empty database, from a backup. It overwrites nothing.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class Restore extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", description = "What backup wrote.")
    private Path file;

    @Override
    public Integer call() throws SQLException {
        try {
            Backup.Manifest manifest;
            try (InputStream in = open()) {
                manifest = Backup.check(in);
            }
            try (Attachment attachment = Attachment.to(settings());
                    InputStream in = open()) {
                if (attachment.hasTables()) {
                    throw new Failure(
                            "That database is not empty. Set TURNPOST_DATA_DIR to a new directory, or QUARKUS_DATASOURCE_JDBC_URL to a new database.");
                }
                if (!attachment.knows(manifest.schema())) {
                    throw new Failure(file + " comes from a newer release, " + Words.quoted(manifest.build())
                            + ". Restore it with that one.");
                }
                attachment.migrateTo(manifest.schema());
                try (Connection connection = attachment.connection()) {
                    Backup.read(in, connection);
                }
                attachment.migrate();
            }
            out().println("Restored " + BackUp.contents(manifest) + ", as of "
                    + manifest.at().truncatedTo(ChronoUnit.SECONDS) + ".");
            return 0;
        } catch (IOException e) {
            throw Failure.of("restore", file, e);
        }
    }

    private InputStream open() throws IOException {
        return new BufferedInputStream(Files.newInputStream(file));
    }
}
