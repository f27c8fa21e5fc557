package dev.turnpost.play;

import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.NoticeType;
import dev.turnpost.match.Plan;
import dev.turnpost.match.PlanForm;
import dev.turnpost.match.Tiding;
import dev.turnpost.rules.Seat;
import dev.turnpost.store.Database;
import dev.turnpost.store.EventStore;
import dev.turnpost.store.Sql;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jboss.logging.Logger;

/** Follows plans on a thread of its own, after the move that they answer is on disk, so that no plan can fail that move. */
@Singleton
final class PlanRunner {
    private static final Logger LOG = Logger.getLogger(PlanRunner.class);

    private final Plans plans;
    private final EventStore store;
    private final Journal journal;
    private final Database database;
    private final jakarta.enterprise.event.Event<Outbox.Filled> filled;
    private final Workers workers = new Workers("plans", 1, this::followNext);

    PlanRunner(
            Plans plans,
            EventStore store,
            Journal journal,
            Database database,
            jakarta.enterprise.event.Event<Outbox.Filled> filled) {
        this.plans = plans;
        this.store = store;
        this.journal = journal;
        this.database = database;
        this.filled = filled;
    }

    void start(@Observes StartupEvent event) {
        workers.start();
    }

    void nudge(@Observes Plans.Due due) {
        workers.wake();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        workers.stop();
    }

    private boolean followNext() {
        Optional<MatchId> claimed = plans.claim().stream().findAny();
        claimed.ifPresent(id -> workers.attempt("The plans of match " + id, () -> {
            // Each step uses one up, so two plans that answer each other come to an end.
            boolean again = true;
            while (again) {
                again = step(id);
            }
            plans.rest(id);
        }));
        return claimed.isPresent();
    }

    /** Says whether a plan was due. */
    private boolean step(MatchId id) {
        List<Sql> writes = new ArrayList<>();
        Journal.Written written = journal.writeDraft(id, Optional.empty(), (latest, now) -> {
            Match match = latest.orElseThrow();
            Journal.Draft draft = plans.live(id).stream()
                    .flatMap(plan ->
                            dueSeat(plan, match)
                                    .map(seat -> draft(plan, seat, follow(plan, seat, match, now), now))
                                    .stream())
                    .findFirst()
                    .orElse(new Journal.Draft(Change.none(match), List.of()));
            writes.clear();
            writes.addAll(draft.alongside());
            return draft;
        });
        if (writes.isEmpty()) {
            return false;
        }
        // The journal writes nothing without an entry, and a plan that is dropped makes none.
        if (written.entries().isEmpty()) {
            database.write(Sql.all(writes));
        }
        filled.fire(new Outbox.Filled());
        return true;
    }

    /** A plan that was saved during its owner's turn waits for the next one. */
    private static Optional<Seat> dueSeat(Plans.Live plan, Match match) {
        return match.room()
                .seatOf(plan.player())
                .filter(seat -> match.awaitedPerson(seat).isPresent())
                .filter(seat -> plan.underWay() || match.pace(seat).began().version() > plan.since());
    }

    private Plan.Outcome follow(Plans.Live plan, Seat seat, Match match, Instant now) {
        List<Entry> since = store.entries(match, plan.since(), match.version());
        int moved = match.pace(seat).standing();
        boolean overtaken = moved > plan.since()
                && (plan.underWay()
                        || store.at(match.id(), moved - 1).pace(seat).began().version() > plan.since());
        if (overtaken || since.stream().anyMatch(entry -> entry.returnsTo().isPresent())) {
            return Plan.Outcome.dropping(Change.none(match), "the match went on without it.");
        }
        try {
            return PlanForm.read(match.game(), plan.steps()).follow(match, seat, since, now);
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
        List<Tiding> tidings = owed ? List.of(Tiding.ofTurn(after, seat, NoticeType.YOUR_TURN)) : List.of();
        return new Journal.Draft(
                outcome.change(), List.of(Plans.advancing(plan, outcome), Outbox.posting(tidings, now)));
    }
}
