package dev.turnpost.players;

import static java.util.Objects.requireNonNull;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.PlayerId;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads what every feature holds about a player. */
@Singleton
public final class AccountRecords {
    private static final int AT_ONCE = 500;
    private static final Map<String, String> OWN = Map.of(
            "account", """
                    select 1 as place, name, email, confirmed, reset_email, bounced, lower(mail) as mail, time_zone, created_at, operator, program, suspended
                    from players where id = ?""",
            "tokens",
                    "select (created_at, id) as place, label, scopes, created_at, expires_at, last_used_at from tokens where player_id = ?",
            "blocks",
                    "select name as place, name, b.created_at from player_blocks b join players on id = blocked_id where player_id = ?");

    private final Database database;
    private final Map<String, String> queries = new TreeMap<>(OWN);

    AccountRecords(Database database, @All List<PlayerData> features) {
        this.database = database;
        features.forEach(feature -> queries.putAll(feature.records()));
    }

    /** By the name of the file that each fills. */
    public Map<String, String> queries() {
        return Collections.unmodifiableMap(queries);
    }

    /** Each row as a JSON object. They are read a page at a time, and no connection is held in between. */
    public Stream<String> rows(String name, PlayerId player) {
        String query = "select place::text, (to_jsonb(r) - 'place')::text from (" + requireNonNull(queries.get(name))
                + ") r where place::text collate \"C\" > ? order by place::text collate \"C\" limit " + AT_ONCE;
        Function<String, List<Map.Entry<String, String>>> after = place -> database.query(
                Sql.of(query, player.value(), place), row -> Map.entry(row.getString(1), row.getString(2)));
        return Stream.iterate(
                        after.apply(""),
                        page -> !page.isEmpty(),
                        page -> after.apply(page.get(page.size() - 1).getKey()))
                .flatMap(List::stream)
                .map(Map.Entry::getValue);
    }
}
