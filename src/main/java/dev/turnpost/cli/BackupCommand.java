package dev.turnpost.cli;

import dev.turnpost.db.Backup;
import dev.turnpost.rules.Words;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import picocli.CommandLine;

@CommandLine.Command(
        name = "backup",
        description = "Writes the whole database to one file. It is consistent even while the server runs.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class BackupCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE", description = "A new file, such as turnpost.zip. It holds secrets.")
    private Path file;

    @Override
    public Integer call() throws SQLException {
        if (Files.exists(file)) {
            throw new CommandFailure(file + " exists already. Name a new file.");
        }
        StartupSettings settings = settings();
        // It is not migrated first, so that the new jar can take the backup from before an upgrade.
        try (CliDatabase connected = CliDatabase.toUsed(settings)) {
            // Only its owner can read it, and it gets its name only once it is whole.
            Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), "turnpost-", ".partial");
            try (FileChannel channel = FileChannel.open(partial, StandardOpenOption.WRITE)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
                Backup.Manifest manifest =
                        Backup.write(connected.source(), settings.get("turnpost.build"), connected.ownTables(), out);
                out.flush();
                channel.force(true);
                Files.move(partial, file);
                out().println("Wrote " + contents(manifest) + " to " + file + ".");
                return 0;
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw CommandFailure.of("write", file, e);
        }
    }

    static String contents(Backup.Manifest manifest) {
        return Words.counted(manifest.players(), "player") + " and " + manifest.matches()
                + (manifest.matches() == 1 ? " match" : " matches");
    }
}
