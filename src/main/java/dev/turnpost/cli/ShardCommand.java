package dev.turnpost.cli;

import dev.turnpost.db.Database;
import dev.turnpost.db.Shards;
import dev.turnpost.rules.Words;
import picocli.CommandLine;

@CommandLine.Command(
        name = "shard",
        description =
                "Spreads the matches over the workers of a Citus cluster, whose coordinator is the database. Stop every node first.")
final class ShardCommand extends Subcommand {
    @Override
    public Integer call() {
        try (CliDatabase connected = CliDatabase.to(settings())) {
            Database database = connected.database();
            if (!database.isSharded()) {
                throw new CommandFailure(
                        "That database has no Citus. Set QUARKUS_DATASOURCE_JDBC_URL to a coordinator on which CREATE EXTENSION citus has been run.");
            }
            long workers = Shards.workers(database);
            if (workers == 0) {
                throw new CommandFailure("That coordinator has no workers. Add them with citus_add_node first.");
            }
            Preflight.checkNoRestore(database);
            connected.migrate();
            int tables = Shards.distribute(database);
            out().println(
                            tables == 0
                                    ? "The database is sharded already."
                                    : "Spread " + Words.counted(tables, "table") + " over "
                                            + Words.counted((int) workers, "worker") + ".");
            return 0;
        }
    }
}
