package dev.turnpost.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Appends to the logs, and folds them back into matches. */
@Singleton
public final class EventStore {
    private static final int CACHED_MATCHES = 10_000;

    private final Database database;
    private final Snapshots snapshots;
    private final Catalogue catalogue;
    /** Only ever a starting point: every read asks the log for what came after, since another node may have written. */
    private final Cache<MatchId, Match> cache =
            Caffeine.newBuilder().maximumSize(CACHED_MATCHES).build();

    public EventStore(Database database, Snapshots snapshots, Catalogue catalogue) {
        this.database = database;
        this.snapshots = snapshots;
        this.catalogue = catalogue;
    }

    /**
     * Stores the entries and the other writes in one transaction and one round trip.
     *
     * @return false, with nothing stored, if somebody else wrote first
     */
    public boolean append(Change change, List<Sql> alongside) {
        Match after = change.after();
        List<Sql> writes = new ArrayList<>();
        // The log goes first: its key queues rival writers before they can lock any other row.
        writes.add(Sql.insert(
                "entries",
                change.entries().stream()
                        .map(entry -> EntryRow.of(after.id(), entry))
                        .toList()));
        writes.addAll(alongside);
        if (Snapshots.isDue(after.version() - change.entries().size(), after.version())) {
            writes.add(snapshots.saving(after.id(), List.of(after)));
        }
        boolean stored = database.write(Sql.all(writes));
        if (stored) {
            remember(after);
        }
        return stored;
    }

    public Optional<Match> latest(MatchId id) {
        Optional<Match> match = upTo(id, Integer.MAX_VALUE);
        match.ifPresent(this::remember);
        return match;
    }

    /** The match at a version that it is known to have reached. */
    public Match at(MatchId id, int version) {
        return upTo(id, version).orElseThrow();
    }

    /** The entries after one version, up to and including another. */
    public List<Entry> entries(Match match, int after, int upTo) {
        return rows(match.id(), after, upTo).stream()
                .map(row -> row.entry(match.game()))
                .toList();
    }

    private Optional<Match> upTo(MatchId id, int version) {
        Match match = Optional.ofNullable(cache.getIfPresent(id))
                .filter(cached -> cached.version() <= version)
                .or(() -> snapshots.latest(id, version))
                .orElse(null);
        List<Match> milestones = new ArrayList<>();
        for (EntryRow row : rows(id, match == null ? 0 : match.version(), version)) {
            if (match == null) {
                Game<?, ?, ?> game = catalogue.get(row.gameId());
                match = Match.from(id, game, row.entry(game));
            } else {
                match = match.after(row.entry(match.game()));
            }
            if (Snapshots.isDue(row.version() - 1, row.version())) {
                milestones.add(match);
            }
        }
        // Passing more than one means that the snapshots are missing, as they are after an upgrade.
        if (milestones.size() > 1) {
            database.write(snapshots.saving(id, milestones));
        }
        return Optional.ofNullable(match);
    }

    private List<EntryRow> rows(MatchId id, int after, int upTo) {
        return database.query(
                Sql.of(
                        "select * from entries where match_id = ? and version > ? and version <= ? order by version",
                        id.value(),
                        after,
                        upTo),
                EntryRow::read);
    }

    private void remember(Match match) {
        cache.asMap().merge(match.id(), match, (old, fresh) -> old.version() > fresh.version() ? old : fresh);
    }
}
