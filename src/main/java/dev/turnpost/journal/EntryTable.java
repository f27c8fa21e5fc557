package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Entry;
import dev.turnpost.rules.Lists;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The statements that write and read the matches' logs. */
final class EntryTable {
    /** An entry that {@code follows} a time is refused unless the entry before it was written then. */
    private static final String APPENDING = """
            insert into entries
            select match_id, version, at::timestamptz, seat::smallint, actor, format::smallint, revision::integer,
                command::json, events::json, rolls::json, awaiting::json
            from (select unnest(?::text[]) collate "C" as match_id, unnest(?::text[])::integer as version, unnest(?::text[]) as at,
                unnest(?::text[]) as seat, unnest(?::text[]) as actor, unnest(?::text[]) as format, unnest(?::text[]) as revision,
                unnest(?::text[]) as command, unnest(?::text[]) as events, unnest(?::text[]) as rolls, unnest(?::text[]) as awaiting,
                unnest(?::text[]) as follows) n
            where case when follows is null then true
                when follows::timestamptz = (select at from entries e where (e.match_id, e.version) = (n.match_id, n.version - 1)) then true
                else lost_race() is null end""";

    private EntryTable() {}

    /** It fails as a lost race unless the log still ends with the last entry of {@code before}. */
    static Sql appending(MatchId id, Optional<Match> before, List<Entry> entries) {
        List<EntryRow> rows = Lists.map(entries, entry -> EntryRow.of(id, entry));
        List<List<?>> columns = new ArrayList<>();
        for (EntryRow row : rows) {
            columns.add(columns(row, columns.isEmpty() ? before.map(Match::updatedAt) : Optional.empty()));
        }
        return Sql.withColumns(APPENDING, columns)
                .orOnShards(() -> Sql.all(
                        Lists.plus(before.stream().map(EntryTable::following).toList(), Sql.append("entries", rows))));
    }

    private static List<?> columns(EntryRow row, Optional<Instant> follows) {
        return Arrays.asList(
                row.matchId(),
                row.version(),
                row.at(),
                row.seat(),
                row.actor(),
                row.format(),
                row.revision(),
                StoredJson.write(row.command()),
                StoredJson.write(row.events()),
                row.rolls().isEmpty() ? "[]" : StoredJson.write(row.rolls()),
                row.awaiting() == null ? null : StoredJson.write(row.awaiting()),
                follows.orElse(null));
    }

    private static Sql following(Match before) {
        return Sql.of(
                "select lost_race() where not exists (select from entries where match_id = ? and version = ? and at = ?)",
                before.id().value(),
                before.version(),
                before.updatedAt());
    }

    /** The entries after one version, up to and including another: one page at most. */
    static List<EntryRow> page(Database database, MatchId id, int after, int upTo) {
        return database.query(
                Sql.of(
                        "select * from entries where match_id = ? and version > ? and version <= ? order by version limit "
                                + EventStore.PAGE,
                        id.value(),
                        after,
                        upTo),
                EntryRow::read);
    }
}
