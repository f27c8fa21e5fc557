package dev.turnpost.db;

import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.List;

/** Spreads the matches over the workers of a Citus cluster. Accounts, feeds, ratings and tournaments stay on its coordinator. */
public final class Shards {
    /** All that an ordinary turn writes, and what is joined to that. The log is first, and the others follow its shards. */
    private static final List<String> TABLES = List.of(
            "entries",
            "cut_entries",
            "snapshots",
            "receipts",
            "lobby",
            "lobby_seats",
            "match_titles",
            "plans",
            "alarms",
            "bot_turns",
            "tournament_jobs",
            "outbox",
            "followed_matches",
            "game_faults");

    private Shards() {}

    static boolean spreads(String table) {
        return TABLES.contains(table);
    }

    /** The nodes that may hold shards, without the coordinator. */
    public static long workers(Database database) {
        return database.count(
                Sql.of(
                        "select count(*) from pg_dist_node where isactive and noderole = 'primary' and shouldhaveshards and groupid <> 0"));
    }

    /** All or nothing. Returns how many tables it has distributed, which is none if that had been done. */
    public static int distribute(Database database) {
        List<String> plain = Lists.minusEach(
                TABLES,
                database.query(Sql.of("select logicalrelid::text from pg_dist_partition"), row -> row.getString(1)));
        if (plain.isEmpty()) {
            return 0;
        }
        List<Sql> steps = new ArrayList<>();
        // The trigger would keep the coordinator's copy of the log from being emptied, so it is made again at the end.
        steps.add(Sql.of("set local citus.enable_unsafe_triggers = on"));
        steps.add(Sql.of("drop trigger entries_are_append_only on entries"));
        // The outbox has no key, and a shard that moves during play must have its deletes followed.
        steps.add(Sql.of("alter table outbox replica identity full"));
        for (String table : plain) {
            steps.add(Sql.of(
                    "select create_distributed_table(?::regclass, 'match_id', colocate_with => ?)",
                    table,
                    table.equals(TABLES.get(0)) ? "none" : TABLES.get(0)));
            steps.add(Sql.of("select truncate_local_data_after_distributing_table(?::regclass)", table));
        }
        // A trigger that also fires on truncation would not be put on the shards.
        steps.add(
                Sql.of(
                        "create trigger entries_are_append_only before update or delete on entries execute function refuse_change()"));
        steps.add(
                Sql.of("create trigger entries_are_kept before truncate on entries execute function refuse_change()"));
        database.write(Sql.all(steps));
        return plain.size();
    }
}
