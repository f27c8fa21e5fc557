package dev.turnpost.journal;

import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Entry;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Folds the matches that this node does not remember, all that are asked for at once from one query. A turn by mail is nearly always
 * of such a match. Whatever is unusual or slow is left to {@link EventStore#latest}. A snapshot is not compared with the log here, since
 * the append does that.
 */
final class ColdLoads {
    /** Each match's latest snapshot, in one row with the first of the entries after it. A fork's first entry may be megabytes, and is left out. */
    private static final String LOADING = """
            select f.match_id as id, e.*, case when e.version is null or e.version = s.version + 1 then s.state end as state from entries f
            left join lateral (
                select version, state from snapshots where match_id = f.match_id and build = ? order by version desc limit 1) s on true
            left join lateral (
                select * from entries where match_id = f.match_id and version > coalesce(s.version, 0)
                    and (version > 1 or pg_column_size(events) < 10000) order by version limit %d) e on true
            where f.match_id = any(%%s) and f.version = 1""".formatted(EventStore.PAGE);

    private final Database database;
    private final Snapshots snapshots;
    private final Catalogue catalogue;
    private final Batcher<MatchId, Optional<Loaded>> batcher = new Batcher<>("loads", this::load);

    /** {@code folded} counts the entries after its snapshot. */
    record Loaded(Match match, int folded) {}

    private record Row(String id, Optional<EntryRow> entry, Optional<String> snapshot) {}

    private static final class Log {
        private final List<EntryRow> entries = new ArrayList<>();
        private Optional<String> snapshot = Optional.empty();

        void add(Row row) {
            row.entry.ifPresent(entries::add);
            snapshot = snapshot.or(row::snapshot);
        }
    }

    ColdLoads(Database database, Snapshots snapshots, Catalogue catalogue) {
        this.database = database;
        this.snapshots = snapshots;
        this.catalogue = catalogue;
    }

    CompletableFuture<Optional<Loaded>> of(MatchId id) {
        return batcher.submit(id);
    }

    private void load(List<Batcher.Request<MatchId, Optional<Loaded>>> requests) {
        Object ids = requests.stream()
                .map(request -> request.item().value())
                .distinct()
                .toArray(String[]::new);
        Map<String, Log> logs = new HashMap<>();
        database.query(
                        Sql.of(LOADING.formatted(database.keys()), snapshots.build(), ids),
                        row -> new Row(
                                row.getString("id"),
                                row.getObject("version") == null ? Optional.empty() : Optional.of(EntryRow.read(row)),
                                Optional.ofNullable(row.getString("state"))))
                .forEach(row -> logs.computeIfAbsent(row.id, first -> new Log()).add(row));
        for (Batcher.Request<MatchId, Optional<Loaded>> request : requests) {
            try {
                request.answer()
                        .complete(Optional.ofNullable(logs.get(request.item().value()))
                                .flatMap(log -> fold(request.item(), log)));
            } catch (RuntimeException toBeMetAgain) {
                request.answer().complete(Optional.empty());
            }
        }
    }

    /** It throws at a gap in the log. */
    private Optional<Loaded> fold(MatchId id, Log log) {
        log.entries.sort(Comparator.comparingInt(EntryRow::version));
        Optional<Match> match = log.snapshot.map(state -> snapshots.restore(id, StoredJson.read(state)));
        Game<?, ?, ?> game = match.isPresent()
                ? match.get().game()
                : catalogue.get(log.entries.get(0).gameId());
        if (log.entries.size() == EventStore.PAGE || game instanceof ForeignGame) {
            return Optional.empty();
        }
        for (EntryRow row : log.entries) {
            Entry entry = row.entry(game);
            if (entry.returnsTo().isPresent()) {
                return Optional.empty();
            }
            match = Optional.of(
                    match.isPresent() ? match.get().after(entry, MatchHistory.NONE) : Match.from(id, game, entry));
        }
        return match.map(latest -> new Loaded(latest, log.entries.size()));
    }
}
