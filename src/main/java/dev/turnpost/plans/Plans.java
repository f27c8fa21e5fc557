package dev.turnpost.plans;

import static java.util.Objects.requireNonNull;

import dev.turnpost.db.ClockSetBack;
import dev.turnpost.db.Database;
import dev.turnpost.db.JobQueue;
import dev.turnpost.db.MatchJobs;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.db.Wakeup;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.notices.FiledNotice;
import dev.turnpost.notices.Listeners;
import dev.turnpost.notices.NoticeSource;
import dev.turnpost.notices.NoticeType;
import dev.turnpost.notices.Outbox;
import dev.turnpost.notices.PendingNotice;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Keeps players' conditional moves. They are outside the log, and only their owner can read them. */
@Singleton
public final class Plans implements Reaction, NoticeSource, PlayerData, MatchJobs.Owner {
    private static final JobQueue QUEUE = JobQueue.ofMatches("plans", "due_at");

    final Wakeup wakeup = new Wakeup(Duration.ofSeconds(1));

    private final EventStore store;
    private final Database database;
    private final Listeners listeners;
    private final Clock clock;

    /** The steps that are left, as JSON, and why the last plan was dropped, if it was. */
    public record Standing(List<?> steps, Optional<String> dropped) {}

    /** A plan with steps left. */
    record Live(MatchId match, PlayerId player, UUID edition, List<?> steps, int since, boolean underWay) {}

    Plans(EventStore store, Database database, Listeners listeners, Clock clock) {
        this.listeners = listeners;
        this.store = store;
        this.database = database;

        this.clock = clock;
    }

    public Standing of(MatchId id, PlayerId player) {
        requireSeat(id, player);
        return database.first(
                        Sql.of(
                                "select coalesce(steps, '[]'), dropped from plans where match_id = ? and player_id = ?",
                                id.value(),
                                player.value()),
                        row -> new Standing(
                                (List<?>) StoredJson.read(row.getString(1)), Optional.ofNullable(row.getString(2))))
                .orElse(new Standing(List.of(), Optional.empty()));
    }

    /** Why the player's plan was dropped, if that was in the turn under way. */
    public Optional<String> dropped(SeenMatch match, PlayerId player) {
        return match.you()
                .flatMap(seat -> database.first(
                        Sql.of(
                                "select dropped from plans where match_id = ? and player_id = ? and turn = ?",
                                match.id().value(),
                                player.value(),
                                match.progress(seat).began().version()),
                        row -> row.getString(1)));
    }

    /** {@code seen} is the version from which the others' commands count. */
    public Standing save(MatchId id, PlayerId player, List<?> json, Optional<Integer> seen) {
        Match match = store.visible(id, Optional.of(player));
        Seat seat = match.heldSeat(player);
        List<Object> steps = PlanJson.json(PlanJson.read(match.game(), json));
        seen.ifPresent(version -> match.requireFresh(seat, version));
        if (steps.isEmpty()) {
            database.write(deleting(id, player));
        } else {
            listeners.add(player);
            // The lock orders this with the match's appends: a notice finds the plan, or its worker sees the entry.
            database.write(Sql.of(
                    """
                    select from lobby where match_id = ? for share;
                    insert into plans values (?, ?, ?, ?::jsonb, ?, false, null, null, ?, 0)
                    on conflict (match_id, player_id) do update set edition = excluded.edition, steps = excluded.steps,
                        since = excluded.since, under_way = false, dropped = null, turn = null,
                        due_at = excluded.due_at, attempts = 0""",
                    id.value(),
                    id.value(),
                    player.value(),
                    UUID.randomUUID(),
                    StoredJson.write(steps),
                    seen.orElse(match.version()),
                    clock.instant()));
            // The player's turn may have begun since the match was read.
            wakeup.wake();
        }
        return new Standing(steps, Optional.empty());
    }

    public void delete(MatchId id, PlayerId player) {
        requireSeat(id, player);
        database.write(deleting(id, player));
    }

    @Override
    public void forget(PlayerId player) {
        database.write(Sql.of("delete from plans where player_id = ?", player.value()));
    }

    /** A takeback clears every plan, and so does the end. */
    @Override
    public List<Sql> writes(Change change) {
        Match match = change.after();
        if (match.room().isOver() || change.hasEntry(entry -> entry.returnsTo().isPresent())) {
            // A plan's own last move must still find its row, and clears the rows itself.
            return change.entries().get(0).by() == Actor.PLAN ? List.of() : List.of(Sql.delete("plans", match.id()));
        }
        return List.of();
    }

    /** The notice of a turn for which a plan waits makes the plan due. The turn is announced only if the plan stops within it. */
    @Override
    public List<Outbox.Row> withheld(List<Outbox.Row> notices) {
        Object matches = notices.stream().map(Outbox.Row::matchId).toArray(String[]::new);
        List<Live> waiting = database.query(
                Sql.of(
                        "select * from plans where match_id = any(" + database.keys() + ") and steps is not null",
                        matches),
                Plans::read);
        List<Outbox.Row> planned = Lists.filter(
                notices,
                notice -> notice.type().equals(Spelling.of(NoticeType.YOUR_TURN))
                        && waiting.stream()
                                .anyMatch(plan -> plan.match.value().equals(notice.matchId())
                                        && plan.player.value().equals(notice.playerId())
                                        && (plan.underWay || requireNonNull(notice.turn()) > plan.since)));
        planned.forEach(notice -> database.write(Sql.of(
                "update plans set due_at = ?, attempts = 0 where match_id = ? and player_id = ?",
                clock.instant(),
                notice.matchId(),
                notice.playerId())));
        return planned;
    }

    @Override
    public void afterWithholding() {
        wakeup.wake();
    }

    /** A {@code your-turn} says why a plan was dropped in that turn. */
    @Override
    public Map<UUID, String> sentences(PlayerId reader, List<FiledNotice> notices) {
        Map<UUID, String> sentences = new HashMap<>();
        if (notices.stream().anyMatch(notice -> notice.type() == NoticeType.YOUR_TURN)) {
            database.query(
                            Sql.of("select * from plans where player_id = ? and dropped is not null", reader.value()),
                            row -> Map.entry(
                                    PendingNotice.id(
                                            new MatchId(row.getString("match_id")),
                                            reader,
                                            NoticeType.YOUR_TURN,
                                            row.getInt("turn")),
                                    row.getString("dropped")))
                    .forEach(dropped -> sentences.put(dropped.getKey(), dropped.getValue()));
        }
        return sentences;
    }

    @Override
    public MatchJobs jobs() {
        return new MatchJobs(QUEUE, "Following a plan keeps failing.");
    }

    Optional<MatchId> claim() {
        return QUEUE.claimMatches(database, 1, clock.instant()).stream().findAny();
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
                Plans::read);
    }

    private static Live read(ResultSet row) throws SQLException {
        return new Live(
                new MatchId(row.getString("match_id")),
                new PlayerId(row.getObject("player_id", UUID.class)),
                row.getObject("edition", UUID.class),
                (List<?>) StoredJson.read(row.getString("steps")),
                row.getInt("since"),
                row.getBoolean("under_way"));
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
        if (match.room().isOver()) {
            change = Sql.delete("plans", plan.match);
        } else if (outcome.dropped().isPresent()) {
            int turn = match.progress(match.room().seatOf(plan.player).orElseThrow())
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
                    "update plans set edition = ?, steps = ?::jsonb, since = ?, under_way = true where match_id = ? and player_id = ?",
                    UUID.randomUUID(),
                    StoredJson.write(PlanJson.json(outcome.rest())),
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
        if (store.visible(id, Optional.of(player)).room().seatOf(player).isEmpty()) {
            throw new Refusal(ErrorCode.NOT_SEATED, "Plans are for those who have a seat in the match.");
        }
    }

    void hasten(@Observes ClockSetBack event) {
        database.write(QUEUE.hastening(event.now()));
    }

    @Override
    public Map<String, String> records() {
        return Map.of("plans", "select match_id as place, match_id, steps, dropped from plans where player_id = ?");
    }
}
