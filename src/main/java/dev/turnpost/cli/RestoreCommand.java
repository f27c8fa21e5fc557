package dev.turnpost.cli;

import dev.turnpost.db.Backup;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import picocli.CommandLine;

@CommandLine.Command(
        name = "restore",
        description = "Fills a new data directory, or an empty database, from a backup. It overwrites nothing.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class RestoreCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", description = "What backup wrote.")
    private Path file;

    @Override
    public Integer call() throws SQLException {
        try {
            Backup.Manifest manifest;
            try (InputStream in = open()) {
                manifest = Backup.check(in);
            }
            try (CliDatabase connected = CliDatabase.to(settings());
                    InputStream in = open()) {
                Database database = connected.database();
                Preflight.checkEncoding(database.first(Sql.of("show server_encoding"), row -> row.getString(1))
                        .orElseThrow());
                if (connected.hasTables() && !Preflight.isRestoring(database)) {
                    throw new CommandFailure(
                            "That database is not empty. Set TURNPOST_DATA_DIR to a new directory, or QUARKUS_DATASOURCE_JDBC_URL to a new database.");
                }
                if (!connected.knows(manifest.schema())) {
                    throw new CommandFailure(file + " comes from a newer release, " + Words.quoted(manifest.build())
                            + ". Restore it with that one.");
                }
                Set<String> tables = connected.ownTables();
                begin(database, tables);
                connected.migrateTo(manifest.schema());
                try (Connection connection = connected.source().getConnection()) {
                    Backup.read(in, tables, connection);
                }
                connected.migrate();
                database.write(Sql.of("drop table " + Preflight.RESTORE_MARK));
                Lists.filter(manifest.tables(), table -> !tables.contains(table))
                        .forEach(table -> err().println(
                                        "The table " + Words.quoted(table) + " is not Turnpost's, and was left out."));
            }
            out().println("Restored " + BackupCommand.contents(manifest) + ", as of "
                    + manifest.at().truncatedTo(ChronoUnit.SECONDS) + ".");
            return 0;
        } catch (IOException e) {
            throw CommandFailure.of("restore", file, e);
        }
    }

    /** Marks the database, so that no server takes it for whole, and clears away what a restore that was cut short has left. */
    private static void begin(Database database, Set<String> tables) {
        database.write(Sql.all(List.of(
                Sql.of("create table if not exists " + Preflight.RESTORE_MARK + " ()"),
                // The inbox was a table once, and is now a view, which goes with the lobby.
                Sql.of("drop table if exists lobby cascade"),
                Sql.of("drop table if exists flyway_schema_history, " + String.join(", ", tables) + " cascade"),
                Sql.of("drop function if exists refuse_change, lost_race"))));
    }

    private InputStream open() throws IOException {
        return new BufferedInputStream(Files.newInputStream(file));
    }
}
