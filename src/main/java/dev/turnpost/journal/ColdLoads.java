package dev.turnpost.journal;

import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.MatchId;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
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
@Singleton
final class ColdLoads {
    /** Each match's latest snapshot, in one row with the first of the entries after it. A fork's first entry may be megabytes, and is left out. */
    private static final String LOADING = """
            select f.match_id as id, e.*, case when e.version is null or e.version = s.version + 1 then s.state end as state from %%s f
            left join lateral (
                select version, state from snapshots where match_id = f.match_id and build = ? order by version desc limit 1) s on true
            left join lateral (
                select * from entries where match_id = f.match_id and version > coalesce(s.version, 0)
                    and (version > 1 or pg_column_size(events) < 10000) order by version limit %d) e on true""".formatted(EventStore.PAGE);

    private static final String ON_ONE_NODE = LOADING.formatted("(select unnest(?::text[]) collate \"C\" as match_id)");

    private static final Sql SETTINGS = Sql.of("select " + Sql.ONE_PLAN);

    /** Citus joins shards only to a table that is spread as they are. */
    private static final String ON_SHARDS =
            LOADING.formatted("entries") + " where f.match_id = any(?::text[]) and f.version = 1";

    private final Database database;
    private final Snapshots snapshots;
    private final Catalogue catalogue;
    private final List<Reaction> reactions;
    private final Batcher<MatchId, Optional<Loaded>> batcher = new Batcher<>("loads", this::load);

    /** {@code folded} counts the entries after its snapshot. */
    record Loaded(Match match, int folded) {}

    private record Row(String id, Optional<EntryRow> entry, Optional<String> snapshot) {}

    ColdLoads(Database database, Snapshots snapshots, Catalogue catalogue, List<Reaction> reactions) {
        this.reactions = reactions;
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
        String build = snapshots.build();
        Map<String, List<Row>> logs = new HashMap<>();
        database.query(
                        database.isSharded()
                                ? Sql.of(ON_SHARDS, build, ids)
                                : Sql.all(List.of(SETTINGS, Sql.of(ON_ONE_NODE, ids, build))),
                        ColdLoads::read)
                .forEach(row ->
                        logs.computeIfAbsent(row.id, first -> new ArrayList<>()).add(row));
        List<Optional<Loaded>> loaded = Lists.map(
                requests,
                request -> foldIfPlain(
                        request.item(), logs.getOrDefault(request.item().value(), List.of())));
        List<Match> matches = new ArrayList<>();
        loaded.forEach(each -> each.ifPresent(it -> matches.add(it.match)));
        reactions.forEach(reaction -> reaction.loaded(matches));
        for (int i = 0; i < requests.size(); i++) {
            requests.get(i).answer().complete(loaded.get(i));
        }
    }

    private static Row read(ResultSet row) throws SQLException {
        return new Row(
                row.getString("id"),
                row.getObject("version") == null ? Optional.empty() : Optional.of(EntryRow.read(row)),
                Optional.ofNullable(row.getString("state")));
    }

    /** Empty for a long log, a game from a jar, and whatever these rows cannot make: a takeback, a fork's large beginning, or a damaged log. */
    private Optional<Loaded> foldIfPlain(MatchId id, List<Row> log) {
        List<EntryRow> entries = new ArrayList<>();
        log.forEach(row -> row.entry.ifPresent(entries::add));
        entries.sort(Comparator.comparingInt(EntryRow::version));
        try {
            Optional<Match> start = Lists.first(log, row -> row.snapshot.isPresent())
                    .map(row -> snapshots.restore(id, StoredJson.read(row.snapshot.orElseThrow())));
            Fold fold = new Fold(id, start, catalogue, MatchHistory.NONE);
            if (entries.size() == EventStore.PAGE
                    || (!entries.isEmpty() && fold.gameOf(entries.get(0)) instanceof ForeignGame)) {
                return Optional.empty();
            }
            entries.forEach(fold::add);
            return fold.match().map(match -> new Loaded(match, entries.size()));
        } catch (RuntimeException toBeMetAgain) {
            return Optional.empty();
        }
    }
}
