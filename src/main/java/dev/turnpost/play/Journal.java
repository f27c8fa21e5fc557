package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Change;
import dev.turnpost.match.ClockEvent;
import dev.turnpost.match.Clocks;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Tiding;
import dev.turnpost.readmodels.Projection;
import dev.turnpost.store.EventStore;
import dev.turnpost.store.Sql;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Supplier;

/** Decides on the latest version and appends, with everything that must commit together with the entries. */
@Singleton
final class Journal {
    /** Each lost race means that somebody else got on, so only a stampede on one match reaches this. */
    private static final int MOST_ATTEMPTS = 50;

    private final EventStore store;
    private final Receipts receipts;
    private final Ratings ratings;
    private final Uptime uptime;
    private final Meters meters;
    private final ExecutorService workers;
    private final Event<Object> hints;
    private final Clock clock;

    /** Entries that are on disk, and the match as they left it. */
    record Written(Match match, List<Entry> entries, int commandsUsed) {
        static Written of(Change change) {
            return new Written(change.after(), change.entries(), change.commandsUsed());
        }
    }

    Journal(
            EventStore store,
            Receipts receipts,
            Ratings ratings,
            Uptime uptime,
            Meters meters,
            ExecutorService workers,
            Event<Object> hints,
            Clock clock) {
        this.store = store;
        this.receipts = receipts;
        this.ratings = ratings;
        this.uptime = uptime;
        this.meters = meters;
        this.workers = workers;
        this.hints = hints;
        this.clock = clock;
    }

    /** Decides on the match, if it exists, at that time. It is asked again each time that another writer gets in first. */
    interface Decider {
        Change decide(Optional<Match> latest, Instant now);
    }

    /** A change, and other writes that stand or fall with it. */
    record Draft(Change change, List<Sql> alongside) {}

    /** A {@link Decider} with more to write. */
    interface Drafter {
        Draft draft(Optional<Match> latest, Instant now);
    }

    Written write(MatchId id, Decider decider) {
        return write(id, Optional.empty(), decider);
    }

    Written write(MatchId id, Optional<Receipts.Claim> claim, Decider decider) {
        return writeDraft(id, claim, (latest, now) -> new Draft(decider.decide(latest, now), List.of()));
    }

    Written writeDraft(MatchId id, Optional<Receipts.Claim> claim, Drafter drafter) {
        Optional<Written> written = Optional.empty();
        for (int attempt = 0; attempt < MOST_ATTEMPTS && written.isEmpty(); attempt++) {
            Optional<Match> latest = store.latest(id);
            // Read after the match: if the match already shows a twin request's entries, its receipt is there too.
            written = claim.flatMap(receipts::find)
                    .map(span -> repeated(id, span))
                    .or(() -> attempt(latest, claim, drafter));
        }
        return written.orElseThrow(
                () -> new Refusal(Cause.UNAVAILABLE, "Too many are writing to this match at once. Try again."));
    }

    /**
     * Like {@link #write}, for a decider that only computes, and without blocking. It first tries the match as this node
     * remembers it, with no read: the keys of the log and of the receipts refuse an append that should have seen more.
     */
    CompletableFuture<Written> writeSoon(MatchId id, Optional<Receipts.Claim> claim, Decider decider) {
        Supplier<CompletableFuture<Written>> afresh =
                () -> CompletableFuture.supplyAsync(() -> write(id, claim, decider), workers);
        return store.remembered(id)
                .flatMap(match -> guess(match, decider))
                .map(change -> append(change, claim, List.of())
                        .thenCompose(stored ->
                                stored ? CompletableFuture.completedFuture(Written.of(change)) : afresh.get()))
                .orElseGet(afresh);
    }

    /** Empty if it would take a read. A refusal does, since it may rest on an old version. */
    private Optional<Change> guess(Match remembered, Decider decider) {
        Instant now = clock.instant();
        if (!uptime.isFresh(now)
                || !Clocks.restore(remembered, uptime.outages(now), now)
                        .entries()
                        .isEmpty()) {
            return Optional.empty();
        }
        try {
            return Optional.of(decider.decide(Optional.of(remembered), now))
                    .filter(change -> !change.entries().isEmpty() && !change.awaitsRatings());
        } catch (Refusal perhapsStale) {
            return Optional.empty();
        }
    }

    private Written repeated(MatchId id, Receipts.Span span) {
        Match then = store.at(id, span.lastVersion());
        return new Written(then, store.entries(then, span.firstVersion() - 1, then.version()), span.commandsUsed());
    }

    /** Empty if the match must be read again. */
    private Optional<Written> attempt(Optional<Match> latest, Optional<Receipts.Claim> claim, Drafter drafter) {
        Instant now = clock.instant();
        List<ClockEvent.TimeRestored> outages = uptime.outages(now);
        Optional<Change> owed = latest.map(match -> Clocks.restore(match, outages, now))
                .filter(change -> !change.entries().isEmpty());
        if (owed.isPresent()) {
            append(owed.get(), Optional.empty(), List.of()).join();
            return Optional.empty();
        }
        Draft draft = drafter.draft(latest, now);
        Change change = ratings.settle(draft.change());
        return change.entries().isEmpty()
                        || append(change, claim, draft.alongside()).join()
                ? Optional.of(Written.of(change))
                : Optional.empty();
    }

    private CompletableFuture<Boolean> append(Change change, Optional<Receipts.Claim> claim, List<Sql> alongside) {
        Match match = change.after();
        List<Tiding> tidings = Tiding.of(change);
        List<Sql> writes = new ArrayList<>();
        for (Projection table : Projection.of(change)) {
            writes.add(
                    table.isOneRow()
                            ? Sql.upsert(table.table(), table.rows().get(0))
                            : Sql.replace(table.table(), match.id(), table.rows()));
        }
        writes.addAll(alongside);
        Ratings.keeping(match).ifPresent(writes::add);
        Plans.clearing(change).ifPresent(writes::add);
        BotTurns.scheduling(change).ifPresent(writes::add);
        Alarms.setting(change).ifPresent(writes::add);
        if (!tidings.isEmpty()) {
            writes.add(Outbox.posting(tidings, match.updatedAt()));
        }
        claim.ifPresent(it -> writes.add(Receipts.issuing(it, change)));
        return store.append(change, writes).thenApply(stored -> {
            if (stored) {
                announce(change, !tidings.isEmpty());
            } else {
                meters.beaten();
            }
            return stored;
        });
    }

    private void announce(Change change, boolean hasTidings) {
        Match match = change.after();
        meters.stored(change);
        hints.fire(new Appended(match.id(), match.version()));
        if (!match.awaitedBots().isEmpty()) {
            hints.fire(new BotTurns.Due());
        }
        if (hasTidings) {
            hints.fire(new Outbox.Filled());
        }
    }
}
