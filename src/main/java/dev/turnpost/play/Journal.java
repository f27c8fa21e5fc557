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

/** Decides on the latest version and appends, with everything that must commit together with the entries. */
@Singleton
final class Journal {
    /** Each lost race means that somebody else got on, so only a stampede on one match reaches this. */
    private static final int MOST_ATTEMPTS = 50;

    private final EventStore store;
    private final Receipts receipts;
    private final Ratings ratings;
    private final Uptime uptime;
    private final Event<Object> hints;
    private final Clock clock;

    /** Entries that are on disk, and the match as they left it. */
    record Written(Match match, List<Entry> entries, int commandsUsed) {}

    Journal(EventStore store, Receipts receipts, Ratings ratings, Uptime uptime, Event<Object> hints, Clock clock) {
        this.store = store;
        this.receipts = receipts;
        this.ratings = ratings;
        this.uptime = uptime;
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
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Optional<Match> latest = store.latest(id);
            // Read after the match: if the match already shows a twin request's entries, its receipt is there too.
            Optional<Receipts.Span> repeat = claim.flatMap(receipts::find);
            if (repeat.isPresent()) {
                Match then = store.at(id, repeat.get().lastVersion());
                return new Written(
                        then,
                        store.entries(then, repeat.get().firstVersion() - 1, then.version()),
                        repeat.get().commandsUsed());
            }
            Instant now = clock.instant();
            List<ClockEvent.TimeRestored> outages = uptime.outages(now);
            Optional<Change> owed = latest.map(match -> Clocks.restore(match, outages, now))
                    .filter(change -> !change.entries().isEmpty());
            if (owed.isPresent()) {
                append(owed.get(), Optional.empty(), List.of());
                continue;
            }
            Draft draft = drafter.draft(latest, now);
            Change change = ratings.settle(draft.change());
            if (change.entries().isEmpty() || append(change, claim, draft.alongside())) {
                return new Written(change.after(), change.entries(), change.commandsUsed());
            }
        }
        throw new Refusal(Cause.UNAVAILABLE, "Too many are writing to this match at once. Try again.");
    }

    private boolean append(Change change, Optional<Receipts.Claim> claim, List<Sql> alongside) {
        Match match = change.after();
        List<Tiding> tidings = Tiding.of(change);
        List<Sql> writes = new ArrayList<>(alongside);
        Projection.of(change).forEach(table -> writes.add(Sql.replace(table.table(), match.id(), table.rows())));
        Ratings.keeping(match).ifPresent(writes::add);
        Plans.clearing(change).ifPresent(writes::add);
        BotTurns.scheduling(change).ifPresent(writes::add);
        Alarms.setting(change).ifPresent(writes::add);
        if (!tidings.isEmpty()) {
            writes.add(Outbox.posting(tidings, match.updatedAt()));
        }
        claim.ifPresent(it -> writes.add(Receipts.issuing(it, change)));
        if (!store.append(change, writes)) {
            return false;
        }
        hints.fire(new Appended(match.id(), match.version()));
        if (!match.awaitedBots().isEmpty()) {
            hints.fire(new BotTurns.Due());
        }
        if (!tidings.isEmpty()) {
            hints.fire(new Outbox.Filled());
        }
        return true;
    }
}
