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
 * of such a match. Whatever is unusual or slow is left to {@link EventStore#latest}.
 */
final class ColdLoads {
    /** Each match's entries from its latest snapshot on, the first of them with that snapshot. */
    private static final String LOADING = """
            select e.*, case e.version when s.version then s.state end as state from entries f
            left join lateral (
                select version, state from snapshots where match_id = f.match_id and build = ? order by version desc limit 1) s on true
            join lateral (
                select * from entries where match_id = f.match_id and version >= coalesce(s.version, 1) order by version limit %d) e on true
            where f.match_id = any(%%s) and f.version = 1 and pg_column_size(f.events) < 10000""".formatted(EventStore.PAGE);

    private final Database database;
    private final Snapshots snapshots;
    private final Catalogue catalogue;
    private final Batcher<MatchId, Optional<Loaded>> batcher = new Batcher<>("loads", this::load);

    /** {@code folded} counts the entries after its snapshot. */
    record Loaded(Match match, int folded) {}

    private record Row(EntryRow entry, Optional<String> snapshot) {}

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
        Map<String, List<Row>> logs = new HashMap<>();
        database.query(
                        Sql.of(LOADING.formatted(database.keys()), snapshots.build(), ids),
                        row -> new Row(EntryRow.read(row), Optional.ofNullable(row.getString("state"))))
                .forEach(row -> logs.computeIfAbsent(row.entry.matchId(), first -> new ArrayList<>())
                        .add(row));
        logs.values().forEach(log -> log.sort(Comparator.comparingInt(row -> row.entry.version())));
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

    private Optional<Loaded> fold(MatchId id, List<Row> log) {
        EntryRow first = log.get(0).entry;
        Optional<Match> saved = log.get(0).snapshot.map(state -> snapshots.restore(id, StoredJson.read(state)));
        Game<?, ?, ?> game = saved.isPresent() ? saved.get().game() : catalogue.get(first.gameId());
        boolean isWhole = log.size() < EventStore.PAGE
                && log.get(log.size() - 1).entry.version() == first.version() + log.size() - 1
                && saved.map(first::isLastOf).orElse(first.version() == 1);
        if (!isWhole || game instanceof ForeignGame) {
            return Optional.empty();
        }
        Match match = saved.orElseGet(() -> Match.from(id, game, first.entry(game)));
        for (Row row : log.subList(1, log.size())) {
            Entry entry = row.entry.entry(game);
            if (entry.returnsTo().isPresent()) {
                return Optional.empty();
            }
            match = match.after(entry, MatchHistory.NONE);
        }
        return Optional.of(new Loaded(match, log.size() - 1));
    }
}
