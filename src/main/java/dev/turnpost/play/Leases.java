package dev.turnpost.play;

import dev.turnpost.match.MatchId;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import java.time.Instant;
import java.util.List;

/** Claims on the rows of a queue of matches. */
final class Leases {
    private Leases() {}

    /** A claimed row falls due again after 10 s, then 20 s and so on, which is both its lease and its back-off. */
    static List<MatchId> claim(Database database, String table, String order, int most, Instant now) {
        String text = """
                with due as (
                    select match_id from TABLE where due_at <= ? order by ORDER limit ? for update skip locked)
                update TABLE
                set attempts = attempts + 1, due_at = ?::timestamptz + interval '10 seconds' * 2 ^ least(attempts, 8)
                where match_id in (select match_id from due)
                returning match_id""".replace("TABLE", table).replace("ORDER", order);
        return database.query(Sql.of(text, now, most, now), row -> new MatchId(row.getString(1)));
    }
}
