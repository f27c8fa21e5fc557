package dev.turnpost.notices;

import dev.turnpost.db.ClockSetBack;
import dev.turnpost.db.Database;
import dev.turnpost.db.Gauges;
import dev.turnpost.db.JobQueue;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.db.Wakeup;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The queue of webhook calls and mails. A finished one stays for a while, with what became of it. */
@Singleton
public final class Deliveries {
    private static final Logger LOG = Logger.getLogger(Deliveries.class);

    /** The lease is longer than any attempt may take. */
    private static final JobQueue QUEUE = new JobQueue("deliveries", "id", "due_at, notice", "120");

    /** After each failure. They come to about three days. */
    private static final List<Duration> PAUSES = Stream.of(
                    "PT5S", "PT30S", "PT5M", "PT30M", "PT2H", "PT5H", "PT10H", "PT14H", "PT20H", "PT24H")
            .map(Duration::parse)
            .toList();

    private static final int LONGEST_ERROR = 200;

    private final Database database;
    private final Clock clock;
    private final Wakeup mailWakeup = new Wakeup(Duration.ofSeconds(1));
    private final Wakeup webhookWakeup = new Wakeup(Duration.ofSeconds(1));

    /** A delivery to queue. With no webhook it is a mail. */
    public record Row(
            UUID id,
            UUID playerId,
            @Nullable UUID webhookId,
            String kind,
            @Nullable Long notice,
            @Nullable Object detail,
            Instant createdAt,
            Instant dueAt) {}

    /** How a webhook's calls are faring: those that wait, those that were given up, and why the latest failed. */
    public record Health(int pending, int failed, Optional<String> error) {}

    Deliveries(Database database, Clock clock, Gauges gauges) {
        this.database = database;
        this.clock = clock;
        gauges.register(
                "turnpost.deliveries.pending", () -> Sql.of("select count(*) from deliveries where state = 'pending'"));
    }

    /** Queues a mail, unless one with that id is already there. */
    public void queueMail(UUID id, PlayerId player, Delivery.Kind kind, Object detail, Duration delay) {
        Instant now = clock.instant();
        insert(List.of(new Row(id, player.value(), null, Spelling.of(kind), null, detail, now, now.plus(delay))));
        mailWakeup.wake();
    }

    /** Queues a mail that belongs to no player. */
    public void queueReadyMade(Object detail) {
        database.write(queueingReadyMade(detail, clock.instant()));
        mailWakeup.wake();
    }

    public static Sql queueingReadyMade(Object detail, Instant now) {
        return Sql.of(
                "insert into deliveries (id, kind, detail, created_at, due_at) values (gen_random_uuid(), ?, ?::jsonb, ?, ?)",
                Spelling.of(Delivery.Kind.READY_MADE),
                StoredJson.write(detail),
                now,
                now);
    }

    public Optional<PlayerId> ownerOf(UUID delivery) {
        return database.first(
                Sql.of("select player_id from deliveries where id = ? and player_id is not null", delivery),
                row -> new PlayerId(row.getObject(1, UUID.class)));
    }

    void insert(List<Row> rows) {
        if (!rows.isEmpty()) {
            database.write(Sql.withRows("""
                insert into deliveries (id, player_id, webhook_id, kind, notice, detail, created_at, due_at)
                select r.id, p.id, webhook_id, kind, notice, detail, r.created_at, due_at
                from jsonb_populate_recordset(null::deliveries, ?::jsonb) r join players p on p.id = r.player_id
                for key share of p on conflict do nothing""", rows));
        }
    }

    void announce(Row committed) {
        wakeup(committed.webhookId == null).wake();
    }

    Wakeup wakeup(boolean mail) {
        return mail ? mailWakeup : webhookWakeup;
    }

    public Health health(UUID webhook) {
        Sql sql = Sql.of("""
            select count(*) filter (where state = 'pending'), count(*) filter (where state = 'failed'),
                (array_agg(error order by created_at desc) filter (where error is not null))[1]
            from deliveries where webhook_id = ?""", webhook);
        return database.first(
                        sql, row -> new Health(row.getInt(1), row.getInt(2), Optional.ofNullable(row.getString(3))))
                .orElseThrow();
    }

    public boolean isDueAt(PlayerId player, Delivery.Kind kind, Instant due) {
        return database.hasRows(Sql.of(
                "select from deliveries where player_id = ? and kind = ? and due_at = ?",
                player.value(),
                Spelling.of(kind),
                due));
    }

    public boolean exists(UUID id) {
        return database.hasRows(Sql.of("select from deliveries where id = ?", id));
    }

    /** How many of that kind have been queued for the player within the hour. */
    public long recent(PlayerId player, Delivery.Kind kind) {
        return since(player, kind, clock.instant().minus(Duration.ofHours(1)));
    }

    public long since(PlayerId player, Delivery.Kind kind, Instant then) {
        return database.count(Sql.of(
                "select count(*) from deliveries where player_id = ? and kind = ? and created_at >= ?",
                player.value(),
                Spelling.of(kind),
                then));
    }

    /** Notes that a mail has asked the player to take a turn, which the id of its {@code your-turn} names. */
    public void markPrompted(Delivery delivery, UUID turn) {
        database.write(Sql.of("update deliveries set prompted = ? where id = ?", turn, delivery.id()));
    }

    public boolean wasPrompted(PlayerId player, UUID turn) {
        return database.hasRows(
                Sql.of("select from deliveries where player_id = ? and prompted = ?", player.value(), turn));
    }

    /** The one that has been due longest, of those whose receiver is not busy. */
    Optional<Delivery> claim(boolean mail, Set<UUID> busy) {
        Sql condition = Sql.of(
                "state = 'pending' and (webhook_id is null) = ? and coalesce(webhook_id, player_id, id) <> all(?::uuid[])",
                mail,
                busy.stream().map(UUID::toString).toArray(String[]::new));
        return database.first(
                QUEUE.claiming(1, clock.instant(), condition),
                row -> new Delivery(
                        row.getObject("id", UUID.class),
                        Optional.ofNullable(row.getObject("player_id", UUID.class))
                                .map(PlayerId::new),
                        Optional.ofNullable(row.getObject("webhook_id", UUID.class)),
                        Codec.of(Delivery.Kind.class).read(row.getString("kind")),
                        row.getLong("notice"),
                        Optional.ofNullable(row.getString("detail")).map(StoredJson::read),
                        row.getInt("attempts")));
    }

    /** {@code sent} is false for one that was overtaken, or is no longer wanted. */
    void finish(Delivery delivery, boolean sent) {
        database.write(Sql.of(
                "update deliveries set state = ?, error = null, detail = null where id = ?",
                sent ? "sent" : "unneeded",
                delivery.id()));
    }

    /** Holds a webhook's calls until then. */
    public void postpone(UUID webhook, Instant until) {
        database.write(Sql.of(
                "update deliveries set due_at = ? where webhook_id = ? and state = 'pending' and due_at < ?",
                until,
                webhook,
                until));
    }

    void fail(Delivery delivery, IOException failure) {
        String error = Words.clipped(String.valueOf(failure.getMessage()).replaceAll("\\p{Cc}", " "), LONGEST_ERROR);
        boolean last = failure instanceof Undeliverable || delivery.attempts() > PAUSES.size();
        Instant next = clock.instant().plus(last ? Duration.ZERO : PAUSES.get(delivery.attempts() - 1));
        if (failure instanceof RetryLater asked && asked.notBefore().isAfter(next)) {
            next = asked.notBefore();
        }
        database.write(Sql.of(
                "update deliveries set state = ?, error = ?, due_at = ? where id = ?",
                last ? "failed" : "pending",
                error,
                next,
                delivery.id()));
        // A webhook's owner is shown its failures, but only the operator can mend the mail.
        if (last || delivery.webhook().isEmpty()) {
            LOG.warnf(
                    "%s %s failed at attempt %d, and %s: %s",
                    delivery.webhook().isPresent() ? "Webhook call" : "Mail",
                    delivery.id(),
                    delivery.attempts(),
                    last ? "is given up" : "will be tried again",
                    error);
        }
    }

    void hasten(@Observes ClockSetBack event) {
        database.write(QUEUE.hastening(event.now()).followedBy("and state = 'pending'"));
    }
}
