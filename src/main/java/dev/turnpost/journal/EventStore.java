package dev.turnpost.journal;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.db.Batcher;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Entry;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Appends to the logs, and folds them back into matches. A failover can take the database back, so nothing that this node remembers
 * is trusted until the log shows the same last entry: the same version, written at the same millisecond.
 */
@Singleton
public final class EventStore {
    /** A folded match takes about half of this. Values are soft as well, for a server full of large maps. */
    private static final int HEAP_PER_MATCH = 4 << 10;

    /** A long log is read and written this many entries at a time. */
    public static final int PAGE = 100;

    private final Database database;
    private final AppendWriter writer;
    private final Snapshots snapshots;
    private final Catalogue catalogue;

    private final LatestStates latestStates;
    private final Cache<MatchId, Match> cache;
    private final Batcher<MatchId, Optional<Match>> loads = new Batcher<>("loads", this::load);

    public EventStore(Database database, Snapshots snapshots, Catalogue catalogue) {
        this(database, snapshots, catalogue, LatestStates.NONE, Optional::empty);
    }

    @Inject
    EventStore(
            Database database,
            Snapshots snapshots,
            Catalogue catalogue,
            LatestStates latestStates,
            CacheSettings settings) {
        this.latestStates = latestStates;
        this.cache = Caffeine.newBuilder()
                .maximumSize(settings.cachedMatches()
                        .map(Integer::longValue)
                        .orElse(Runtime.getRuntime().maxMemory() / HEAP_PER_MATCH))
                .softValues()
                .executor(Runnable::run)
                .build();
        this.database = database;
        this.writer = new AppendWriter(database);
        this.snapshots = snapshots;
        this.catalogue = catalogue;
    }

    /**
     * Stores the entries and the other writes in one transaction and one round trip. It blocks only for writes that cannot be merged,
     * and for a takeback.
     *
     * @return false, with nothing stored, unless the log still ends with the entry that the change was decided on
     */
    public CompletableFuture<Boolean> append(Change change, List<Sql> alongside) {
        Match after = change.after();
        List<Sql> writes = new ArrayList<>();
        // The log's key queues rival writers before they can lock any other row.
        writes.add(EntryTable.appending(after.id(), change.before(), change.entries()));
        writes.addAll(alongside);
        if (Snapshots.isDue(after.version() - change.entries().size(), after.version())) {
            writes.add(snapshots.saving(after.id(), versions(change)));
        }
        // A fork's first entry may be megabytes, for which nobody else should wait.
        boolean shares = Sql.canMerge(writes)
                && (change.before().isPresent() || after.room().terms().fork().isEmpty());
        return (shares
                        ? writer.submit(after.id(), writes)
                        : CompletableFuture.completedFuture(database.tryWrite(Sql.all(writes))))
                .thenApply(stored -> {
                    if (stored) {
                        remember(after);
                    }
                    return stored;
                });
    }

    /** Writes a new log page by page, in the caller's transaction. Returns its last entry as a change. */
    Change insert(MatchId id, Consumer<BiConsumer<Entry, Match>> log) {
        List<Change> page = new ArrayList<>();
        Runnable flush = () -> database.write(Sql.all(List.of(
                EntryTable.appending(
                        id,
                        Optional.empty(),
                        Lists.map(page, each -> each.entries().get(0))),
                snapshots.saving(id, Lists.map(page, Change::after)))));
        log.accept((entry, match) -> {
            if (page.size() == PAGE) {
                flush.run();
                page.clear();
            }
            page.add(Change.creating(List.of(entry), match));
        });
        flush.run();
        return page.get(page.size() - 1);
    }

    private List<Match> versions(Change change) {
        if (change.before().isEmpty()) {
            return Match.versions(change.after().id(), change.after().game(), change.entries());
        }
        List<Match> versions = new ArrayList<>();
        Match match = change.before().get();
        for (Entry entry : change.entries()) {
            match = match.after(entry, history(match.id()));
            versions.add(match);
        }
        return versions;
    }

    /** The match as this node last knew it. Only an append on top of it shows that it was still the latest. */
    public Optional<Match> remembered(MatchId id) {
        return Optional.ofNullable(cache.getIfPresent(id));
    }

    /** Like {@link #remembered}, and no surer. Those that must be loaded, as nearly all are in play by mail, share one query. */
    CompletableFuture<Optional<Match>> rememberedOrLoaded(MatchId id) {
        Optional<Match> known = remembered(id);
        return known.isPresent() ? CompletableFuture.completedFuture(known) : loads.submit(id);
    }

    private void load(List<Batcher.Request<MatchId, Optional<Match>>> requests) {
        Map<MatchId, Match> loaded = latestStates.of(Lists.map(requests, Batcher.Request::item));
        requests.forEach(request -> request.answer().complete(Optional.ofNullable(loaded.get(request.item()))));
    }

    public Optional<Match> latest(MatchId id) {
        if (remembered(id).isEmpty()) {
            latestStates.of(List.of(id)).values().forEach(this::remember);
        }
        Optional<Match> match = upTo(id, Integer.MAX_VALUE, new HashMap<>());
        match.ifPresent(this::remember);
        return match;
    }

    /** The latest version, or a refusal if there is no such match for that caller. */
    public Match visible(MatchId id, Optional<PlayerId> caller) {
        return latest(id).orElseThrow(Refusal::noSuchMatch).visibleTo(caller);
    }

    /** The match at a version that it is known to have reached, or at its latest if the database has gone back since. */
    public Match at(MatchId id, int version) {
        return upTo(id, version, new HashMap<>()).orElseThrow(Refusal::noSuchMatch);
    }

    public MatchHistory history(MatchId id) {
        return version -> at(id, version);
    }

    /** Every version, from the log alone. */
    public List<Match> fromScratch(MatchId id) {
        List<Match> versions = new ArrayList<>();
        Fold fold = new Fold(id, Optional.empty(), catalogue, version -> versions.get(version - 1));
        forEachRow(id, rows(id, 0, Integer.MAX_VALUE), Integer.MAX_VALUE, row -> versions.add(fold.add(row)));
        return versions;
    }

    /** The entries after one version, up to and including another. */
    public List<Entry> entries(Match match, int after, int upTo) {
        return entries(match.id(), match.game(), after, upTo);
    }

    public List<Entry> entries(MatchId id, Game<?, ?, ?> game, int after, int upTo) {
        List<Entry> entries = new ArrayList<>();
        forEachEntry(id, game, after, upTo, entries::add);
        return entries;
    }

    public void forEachEntry(MatchId id, Game<?, ?, ?> game, int after, int upTo, Consumer<Entry> reader) {
        for (int from = after; from < upTo; from += PAGE) {
            rows(id, from, Math.min(upTo, from + PAGE)).forEach(row -> reader.accept(row.entry(game)));
        }
    }

    /** {@code returnedTo} keeps a run of takebacks from folding the same versions over and over. */
    private Optional<Match> upTo(MatchId id, int version, Map<Integer, Match> returnedTo) {
        Optional<Match> cached = remembered(id).filter(match -> match.version() <= version);
        Optional<Match> start = cached.or(() -> snapshots.latest(id, version));
        int from = start.map(Match::version).orElse(0);
        List<EntryRow> page = rows(id, from - 1, version);
        if (start.isPresent() && (page.isEmpty() || !page.get(0).isLastOf(start.get()))) {
            cache.invalidate(id);
            if (cached.isEmpty()) {
                database.write(Snapshots.dropping(id));
            }
            return upTo(id, version, returnedTo);
        }
        MatchHistory history = earlier -> {
            Match found = Optional.ofNullable(returnedTo.get(earlier))
                    .or(() -> upTo(id, earlier, returnedTo))
                    .orElseThrow();
            returnedTo.put(earlier, found);
            return found;
        };
        Fold fold = new Fold(id, start, catalogue, history);
        List<Match> passed = new ArrayList<>();
        forEachRow(id, page, version, row -> {
            if (row.version() == from) {
                return;
            }
            Match match = fold.add(row);
            // To pass a second one means that the snapshots are missing, as they are after an upgrade.
            if (Snapshots.isDue(match.version() - 1, match.version())) {
                passed.add(match);
                if (Snapshots.isDue(from, match.version() - 1)) {
                    snapshots.saveIfPossible(id, passed);
                    passed.clear();
                }
            }
        });
        return fold.match();
    }

    private void forEachRow(MatchId id, List<EntryRow> firstPage, int upTo, Consumer<EntryRow> reader) {
        for (List<EntryRow> page = firstPage;
                !page.isEmpty();
                page = page.size() < PAGE
                        ? List.of()
                        : rows(id, page.get(PAGE - 1).version(), upTo)) {
            page.forEach(reader);
        }
    }

    private List<EntryRow> rows(MatchId id, int after, int upTo) {
        return EntryTable.page(database, id, after, upTo);
    }

    private void remember(Match match) {
        cache.asMap().merge(match.id(), match, (old, fresh) -> old.version() > fresh.version() ? old : fresh);
    }
}
