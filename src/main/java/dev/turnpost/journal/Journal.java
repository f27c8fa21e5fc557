package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.DatabaseFault;
import dev.turnpost.db.Presumption;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Entry;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The one way to change a match: decide on its latest version, and append with every feature's reaction in one transaction. */
@Singleton
public final class Journal {
    /** Each lost race means that somebody else got on, so only a stampede on one match reaches this. */
    private static final int MOST_ATTEMPTS = 50;

    private final Database database;
    private final EventStore store;
    private final Receipts receipts;
    private final List<Reaction> reactions;
    private final JournalMetrics metrics;
    private final ExecutorService workers;
    private final Clock clock;

    /** Decides on the match at that time. It is asked again each time that another writer gets in first. */
    public interface Decider {
        Change decide(Match latest, Instant now);
    }

    /** A change, and other writes that stand or fall with it. They are made even if it has no entries. */
    public record Draft(Change change, List<Sql> alongside) {}

    /** A {@link Decider} with more to write, or for a match that does not exist yet. */
    public interface Drafter {
        Draft draft(Optional<Match> latest, Instant now);
    }

    Journal(
            Database database,
            EventStore store,
            Receipts receipts,
            List<Reaction> reactions,
            JournalMetrics metrics,
            ExecutorService workers,
            Clock clock) {
        this.database = database;
        this.store = store;
        this.receipts = receipts;
        this.reactions = reactions;
        this.metrics = metrics;
        this.workers = workers;
        this.clock = clock;
    }

    /** Returns the change once it is on disk. */
    public Change update(MatchId id, Decider decider) {
        return write(id, Optional.empty(), drafter(decider));
    }

    /** One match's trouble keeps none of the others from changing. It is thrown at the end, unless the match cannot be played at all. */
    public void updateEach(List<MatchId> ids, Decider decider) {
        Optional<RuntimeException> trouble = Optional.empty();
        for (MatchId id : ids) {
            try {
                update(id, decider);
            } catch (RuntimeException failure) {
                if (DatabaseFault.of(failure)
                        .filter(fault -> fault != DatabaseFault.LOCKED)
                        .isPresent()) {
                    throw failure;
                }
                if (!(failure instanceof Refusal refusal && refusal.isOfABrokenMatch())) {
                    trouble = Optional.of(failure);
                }
            }
        }
        if (trouble.isPresent()) {
            throw trouble.get();
        }
    }

    /**
     * Stores a whole log under a new id, in one transaction, without holding it in memory.
     *
     * @param log gives each entry in turn, with the match after it
     */
    public Match insert(MatchId id, Consumer<BiConsumer<Entry, Match>> log, List<Sql> alongside) {
        return Transactions.call(() -> {
            Change last = store.insert(id, log);
            List<Sql> writes = new ArrayList<>(alongside);
            reactions.forEach(reaction -> writes.addAll(reaction.writes(last)));
            database.write(Sql.all(writes));
            return last.after();
        });
    }

    /** Like {@link #write}, for a new match. Without a claim its id has just been drawn, and so need not be looked for. */
    public Change create(
            MatchId id, Optional<Receipts.Claim> claim, Optional<Presumption> presumption, Drafter drafter) {
        Optional<Change> unread =
                claim.isEmpty() ? attempt(Optional.empty(), claim, guarded(drafter, presumption)) : Optional.empty();
        return unread.orElseGet(() -> afresh(id, claim, presumption, drafter));
    }

    /** Like {@link #update}, for a decider that may be asked in vain. It first tries the match as this node remembers it. */
    public Change updateFromMemory(MatchId id, Optional<Presumption> presumption, Decider decider) {
        Optional<Change> unread;
        try {
            unread = store.remembered(id)
                    .flatMap(match ->
                            attempt(Optional.of(match), Optional.empty(), guarded(drafter(decider), presumption)));
        } catch (Refusal toBeMetAgain) {
            unread = Optional.empty();
        }
        return unread.filter(change -> !change.entries().isEmpty())
                .orElseGet(() -> afresh(id, Optional.empty(), presumption, drafter(decider)));
    }

    private static Drafter guarded(Drafter drafter, Optional<Presumption> presumption) {
        return (latest, now) -> {
            Draft draft = drafter.draft(latest, now);
            return presumption
                    .map(it -> new Draft(draft.change, Lists.plus(draft.alongside, it.guard())))
                    .orElse(draft);
        };
    }

    /** Takes nothing for granted. */
    private Change afresh(
            MatchId id, Optional<Receipts.Claim> claim, Optional<Presumption> presumption, Drafter drafter) {
        presumption.ifPresent(it -> it.check().run());
        return write(id, claim, drafter);
    }

    /** With a {@code claim} that has been used before, it returns the change that was made then. */
    public Change write(MatchId id, Optional<Receipts.Claim> claim, Drafter drafter) {
        Optional<Change> written = Optional.empty();
        for (int attempt = 0; attempt < MOST_ATTEMPTS && written.isEmpty(); attempt++) {
            Optional<Match> latest = store.latest(id);
            // Read after the match: if the match already shows a twin request's entries, its receipt is there too.
            written = claim.flatMap(receipts::find)
                    .map(span -> repeated(id, span))
                    .or(() -> attempt(latest, claim, drafter));
        }
        return written.orElseThrow(
                () -> new Refusal(ErrorCode.UNAVAILABLE, "Too many are writing to this match at once. Try again."));
    }

    /**
     * Like {@link #update}, for a decider that only computes, and without blocking. It first tries the match as this node remembers
     * it or loads it in a batch: the append fails unless it follows the very entry that it was decided on, its key is new and the presumption holds.
     */
    public CompletableFuture<Change> updateAsync(
            MatchId id, Optional<Receipts.Claim> claim, Optional<Presumption> presumption, Decider decider) {
        Supplier<Change> afresh = () -> afresh(id, claim, presumption, drafter(decider));
        return store.rememberedOrLoaded(id).thenCompose(known -> {
            Optional<Change> change = known.flatMap(match -> withoutReading(match, decider));
            if (change.isEmpty()) {
                return CompletableFuture.supplyAsync(afresh, workers);
            }
            List<Sql> guards = presumption.map(it -> List.of(it.guard())).orElse(List.of());
            return append(change.get(), claim, guards)
                    .thenCompose(stored -> stored
                            ? CompletableFuture.completedFuture(change.get())
                            : CompletableFuture.supplyAsync(afresh, workers));
        });
    }

    /** Empty if the database must be asked first. A refusal may be of an old version. */
    private Optional<Change> withoutReading(Match match, Decider decider) {
        if (match.game() instanceof ForeignGame) {
            return Optional.empty();
        }
        try {
            Change change = decider.decide(match, clock.instant());
            boolean mustRead = change.entries().isEmpty()
                    || Lists.first(reactions, reaction -> reaction.mustRead(change))
                            .isPresent();
            return mustRead ? Optional.empty() : Optional.of(change);
        } catch (Refusal toBeMetAgain) {
            return Optional.empty();
        }
    }

    private static Drafter drafter(Decider decider) {
        return (latest, now) -> new Draft(decider.decide(latest.orElseThrow(Refusal::noSuchMatch), now), List.of());
    }

    private Change repeated(MatchId id, Receipts.Span span) {
        Match then = store.at(id, span.lastVersion());
        return new Change(
                Optional.empty(),
                store.entries(then, span.firstVersion() - 1, then.version()),
                then,
                span.commandsUsed());
    }

    /** Empty if the match must be read again. */
    private Optional<Change> attempt(Optional<Match> latest, Optional<Receipts.Claim> claim, Drafter drafter) {
        Instant now = clock.instant();
        Optional<Change> owed = latest.stream()
                .flatMap(match -> reactions.stream().map(reaction -> reaction.owed(match, now)))
                .filter(change -> !change.entries().isEmpty())
                .findFirst();
        if (owed.isPresent()) {
            append(owed.get(), Optional.empty(), List.of()).join();
            return Optional.empty();
        }
        Draft draft = drafter.draft(latest, now);
        Change change = draft.change();
        for (Reaction reaction : reactions) {
            change = reaction.completed(change);
        }
        boolean stored = change.entries().isEmpty()
                ? draft.alongside().isEmpty() || database.tryWrite(Sql.all(draft.alongside()))
                : append(change, claim, draft.alongside()).join();
        return stored ? Optional.of(change) : Optional.empty();
    }

    private CompletableFuture<Boolean> append(Change change, Optional<Receipts.Claim> claim, List<Sql> alongside) {
        List<Sql> writes = new ArrayList<>();
        reactions.forEach(reaction -> writes.addAll(reaction.writes(change)));
        writes.addAll(alongside);
        claim.ifPresent(it -> writes.add(Receipts.issuing(it, change)));
        return store.append(change, writes).thenApply(stored -> {
            metrics.count(change, stored);
            if (stored) {
                reactions.forEach(reaction -> reaction.committed(change));
            } else {
                reactions.forEach(reaction -> reaction.lost(change));
            }
            return stored;
        });
    }
}
