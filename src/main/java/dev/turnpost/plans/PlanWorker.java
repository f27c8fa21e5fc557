package dev.turnpost.plans;

import dev.turnpost.db.Worker;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Journal;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.log.Entry;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.notices.Outbox;
import dev.turnpost.notices.PendingNotice;
import dev.turnpost.rules.Seat;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jboss.logging.Logger;

/** Follows plans on a thread of its own, after the move that they answer is on disk, so that no plan can fail that move. */
@Singleton
final class PlanWorker extends Worker {
    private static final Logger LOG = Logger.getLogger(PlanWorker.class);

    private final Plans plans;
    private final EventStore store;
    private final Journal journal;
    private final Outbox outbox;

    PlanWorker(Plans plans, EventStore store, Journal journal, Outbox outbox) {
        super("plans", 1, plans.wakeup);
        this.plans = plans;
        this.store = store;
        this.journal = journal;
        this.outbox = outbox;
    }

    @Override
    protected boolean step() {
        Optional<MatchId> claimed = plans.claim();
        claimed.ifPresent(id -> attempt("The plans of match " + id, () -> {
            // Each round uses a step up, so two plans that answer each other come to an end.
            while (followOne(id)) {
                outbox.wake();
            }
            plans.rest(id);
        }));
        return claimed.isPresent();
    }

    /** Says whether a plan was due. */
    private boolean followOne(MatchId id) {
        AtomicBoolean found = new AtomicBoolean();
        journal.write(id, Optional.empty(), (latest, now) -> {
            Match match = latest.orElseThrow();
            Optional<Journal.Draft> draft = plans.live(id).stream()
                    .flatMap(plan ->
                            dueSeat(plan, match)
                                    .map(seat -> draft(plan, seat, follow(plan, seat, match, now), now))
                                    .stream())
                    .findFirst();
            found.set(draft.isPresent());
            return draft.orElse(new Journal.Draft(Change.none(match), List.of()));
        });
        return found.get();
    }

    /** A plan that was saved during its owner's turn waits for the next one. */
    private static Optional<Seat> dueSeat(Plans.Live plan, Match match) {
        return match.room()
                .seatOf(plan.player())
                .filter(seat -> match.awaitedPerson(seat).isPresent())
                .filter(seat -> plan.underWay() || match.progress(seat).began().version() > plan.since());
    }

    private Plan.Outcome follow(Plans.Live plan, Seat seat, Match match, Instant now) {
        List<Entry> since = store.entries(match, plan.since(), match.version());
        int moved = match.progress(seat).lastKeptMove();
        boolean overtaken = moved > plan.since()
                && (plan.underWay()
                        || store.at(match.id(), moved - 1)
                                        .progress(seat)
                                        .began()
                                        .version()
                                > plan.since());
        if (overtaken || since.stream().anyMatch(entry -> entry.returnsTo().isPresent())) {
            return Plan.Outcome.dropping(Change.none(match), "the match went on without it.");
        }
        try {
            OthersMoves others = new OthersMoves(
                    match.game(), () -> store.at(match.id(), plan.since()).position(), since, seat);
            return PlanJson.read(match.game(), plan.steps()).follow(match, others, now);
        } catch (RuntimeException failure) {
            LOG.errorf(
                    failure,
                    "The plan of seat %s in match %s failed",
                    seat,
                    match.id().value());
            return Plan.Outcome.dropping(Change.none(match), "the server could not follow it.");
        }
    }

    /** The notice of this turn gave way to the plan, so a plan that stops within the turn makes up for it. */
    private static Journal.Draft draft(Plans.Live plan, Seat seat, Plan.Outcome outcome, Instant now) {
        Match after = outcome.change().after();
        boolean owed =
                outcome.rest().steps().isEmpty() && after.awaitedPerson(seat).isPresent();
        List<PendingNotice> notices =
                owed ? List.of(PendingNotice.ofTurn(after, seat, NoticeType.YOUR_TURN)) : List.of();
        return new Journal.Draft(
                outcome.change(), List.of(Plans.advancing(plan, outcome), Outbox.posting(notices, now)));
    }
}
