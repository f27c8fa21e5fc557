package dev.turnpost.play;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Plan;
import dev.turnpost.match.PlanForm;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.rules.Seat;
import dev.turnpost.store.Database;
import dev.turnpost.store.EventStore;
import dev.turnpost.store.Sql;
import dev.turnpost.store.StoredJson;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Keeps players' conditional moves. They are outside the log, and only their owner can read them. */
@Singleton
public final class Plans {
    private final EventStore store;
    private final Database database;
    private final jakarta.enterprise.event.Event<Due> due;
    private final Clock clock;

    /** Tells this node that a plan must be looked at. */
    public record Due() {}

    /** The steps that are left, as JSON, and why the last plan was dropped, if it was. */
    public record Standing(List<?> steps, Optional<String> dropped) {}

    /** A plan with steps left. */
    record Live(MatchId match, PlayerId player, UUID edition, List<?> steps, int since, boolean underWay) {}

    Plans(EventStore store, Database database, jakarta.enterprise.event.Event<Due> due, Clock clock) {
        this.store = store;
        this.database = database;
        this.due = due;
        this.clock = clock;
    }

    public Standing of(MatchId id, PlayerId player) {
        requireSeat(id, player);
        return database
                .query(
                        Sql.of(
                                "select coalesce(steps, '[]'), dropped from plans where match_id = ? and player_id = ?",
                                id.value(),
                                player.value()),
                        row -> new Standing(
                                (List<?>) StoredJson.read(row.getString(1)), Optional.ofNullable(row.getString(2))))
                .stream()
                .findAny()
                .orElse(new Standing(List.of(), Optional.empty()));
    }

    /** Why the player's plan was dropped, if that was in the turn under way. */
    public Optional<String> dropped(SeenMatch match, PlayerId player) {
        return match.you()
                .flatMap(seat -> database
                        .query(
                                Sql.of(
                                        "select dropped from plans where match_id = ? and player_id = ? and turn = ?",
                                        match.id().value(),
                                        player.value(),
                                        match.pace(seat).began().version()),
                                row -> row.getString(1))
                        .stream()
                        .findAny());
    }

    /** {@code seen} is the version from which the others' commands count. */
    public Standing save(MatchId id, PlayerId player, List<?> json, Optional<Integer> seen) {
        Match match = Archive.visible(store.latest(id), Optional.of(player));
        Seat seat = match.heldSeat(player);
        List<Object> steps = PlanForm.json(PlanForm.read(match.game(), json));
        seen.ifPresent(version -> match.requireFresh(seat, version));
        if (steps.isEmpty()) {
            database.write(deleting(id, player));
        } else {
            database.write(Sql.of(
                    """
                    insert into plans values (?, ?, gen_random_uuid(), ?::jsonb, ?, false, null, null, ?, 0)
                    on conflict (match_id, player_id) do update set edition = excluded.edition, steps = excluded.steps,
                        since = excluded.since, under_way = false, dropped = null, turn = null,
                        due_at = excluded.due_at, attempts = 0""",
                    id.value(),
                    player.value(),
                    StoredJson.write(steps),
                    seen.orElse(match.version()),
                    clock.instant()));
            // The player's turn may have begun since the match was read.
            due.fire(new Due());
        }
        return new Standing(steps, Optional.empty());
    }

    public void delete(MatchId id, PlayerId player) {
        requireSeat(id, player);
        database.write(deleting(id, player));
    }

    public void forget(PlayerId player) {
        database.write(Sql.of("delete from plans where player_id = ?", player.value()));
    }

    /** A takeback clears every plan, and so does the end. */
    static Optional<Sql> clearing(Change change) {
        boolean clears = change.after().room().isOver()
                || change.entries().stream().anyMatch(entry -> entry.returnsTo().isPresent());
        return clears ? Optional.of(Sql.delete("plans", change.after().id())) : Optional.empty();
    }

    List<MatchId> claim() {
        return Leases.claim(database, "plans", "due_at", 1, clock.instant());
    }

    /** A plan that has fallen due again since the claim has no attempts, and stays due. */
    void rest(MatchId id) {
        database.write(
                Sql.of("update plans set due_at = null, attempts = 0 where match_id = ? and attempts > 0", id.value()));
    }

    List<Live> live(MatchId id) {
        return database.query(
                Sql.of(
                        "select * from plans where match_id = ? and steps is not null order by since, player_id",
                        id.value()),
                row -> new Live(
                        id,
                        new PlayerId(row.getObject("player_id", UUID.class)),
                        row.getObject("edition", UUID.class),
                        (List<?>) StoredJson.read(row.getString("steps")),
                        row.getInt("since"),
                        row.getBoolean("under_way")));
    }

    /** Records what came of a plan. It fails if its owner has changed it meanwhile. */
    static Sql advancing(Live plan, Plan.Outcome outcome) {
        Match match = outcome.change().after();
        String id = plan.match.value();
        UUID player = plan.player.value();
        Sql guard = Sql.of(
                "select lost_race() where not exists (select from plans where match_id = ? and player_id = ? and edition = ? for update)",
                id,
                player,
                plan.edition);
        Sql change;
        if (outcome.dropped().isPresent()) {
            int turn = match.pace(match.room().seatOf(plan.player).orElseThrow())
                    .began()
                    .version();
            change = Sql.of(
                    "update plans set steps = null, dropped = ?, turn = ? where match_id = ? and player_id = ?",
                    outcome.dropped().get(),
                    turn,
                    id,
                    player);
        } else if (outcome.rest().steps().isEmpty()) {
            change = deleting(plan.match, plan.player);
        } else {
            change = Sql.of(
                    "update plans set edition = gen_random_uuid(), steps = ?::jsonb, since = ?, under_way = true where match_id = ? and player_id = ?",
                    StoredJson.write(PlanForm.json(outcome.rest())),
                    match.version(),
                    id,
                    player);
        }
        return Sql.all(List.of(guard, change));
    }

    private static Sql deleting(MatchId id, PlayerId player) {
        return Sql.of("delete from plans where match_id = ? and player_id = ?", id.value(), player.value());
    }

    private void requireSeat(MatchId id, PlayerId player) {
        if (Archive.visible(store.latest(id), Optional.of(player))
                .room()
                .seatOf(player)
                .isEmpty()) {
            throw new Refusal(Cause.NOT_SEATED, "Plans are for those who have a seat in the match.");
        }
    }
}
