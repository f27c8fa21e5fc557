package dev.turnpost.notices;

import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.store.Database;
import dev.turnpost.store.Sql;
import dev.turnpost.store.StoredJson;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** The queue of webhook calls and mails. A finished one stays for a while, with what became of it. */
@Singleton
public final class Deliveries {
    private static final Logger LOG = Logger.getLogger(Deliveries.class);

    /** Longer than any attempt may take. */
    private static final Duration LEASE = Duration.ofMinutes(2);

    /** After each failure. They come to about three days. */
    private static final List<Duration> PAUSES = Stream.of(
                    "PT5S", "PT30S", "PT5M", "PT30M", "PT2H", "PT5H", "PT10H", "PT14H", "PT20H", "PT24H")
            .map(Duration::parse)
            .toList();

    private final Database database;
    private final jakarta.enterprise.event.Event<Due> due;
    private final Clock clock;

    /** Tells this node that it has just queued something. */
    public record Due() {}

    Deliveries(Database database, jakarta.enterprise.event.Event<Due> due, Clock clock) {
        this.database = database;
        this.due = due;
        this.clock = clock;
    }

    /** Queues a mail, unless one with that id is already there. */
    public void queueMail(UUID id, PlayerId player, Delivery.Kind kind, Object detail, Duration delay) {
        Instant now = clock.instant();
        database.write(
                Sql.of("""
                insert into deliveries (id, player_id, kind, detail, created_at, due_at)
                select ?, id, ?, ?::jsonb, ?, ? from players where id = ? for key share on conflict do nothing""", id, Spelling.of(kind), StoredJson.write(detail), now, now.plus(delay), player.value()));
        due.fire(new Due());
    }

    public boolean exists(UUID id) {
        return database.hasRows(Sql.of("select from deliveries where id = ?", id));
    }

    /** How many of that kind have been queued for the player within the hour. */
    public int recent(PlayerId player, Delivery.Kind kind) {
        Sql sql = Sql.of(
                "select count(*) from deliveries where player_id = ? and kind = ? and created_at > ?",
                player.value(),
                Spelling.of(kind),
                clock.instant().minus(Duration.ofHours(1)));
        return database.query(sql, row -> row.getInt(1)).get(0);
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
        Instant now = clock.instant();
        Sql sql = Sql.of(
                """
                update deliveries set attempts = attempts + 1, due_at = ?
                where id = (
                    select id from deliveries
                    where state = 'pending' and (webhook_id is null) = ? and due_at <= ?
                    and coalesce(webhook_id, player_id) <> all(?::uuid[])
                    order by due_at, notice limit 1 for update skip locked)
                returning *""",
                now.plus(LEASE),
                mail,
                now,
                busy.stream().map(UUID::toString).toArray(String[]::new));
        return database
                .query(
                        sql,
                        row -> new Delivery(
                                row.getObject("id", UUID.class),
                                new PlayerId(row.getObject("player_id", UUID.class)),
                                Optional.ofNullable(row.getObject("webhook_id", UUID.class)),
                                Codec.of(Delivery.Kind.class).read(row.getString("kind")),
                                row.getLong("notice"),
                                Optional.ofNullable(row.getString("detail")).map(StoredJson::read),
                                row.getInt("attempts")))
                .stream()
                .findAny();
    }

    /** {@code sent} is false for one that was overtaken, or is no longer wanted. */
    void finish(Delivery delivery, boolean sent) {
        database.write(Sql.of(
                "update deliveries set state = ?, error = null, detail = null where id = ?",
                sent ? "sent" : "unneeded",
                delivery.id()));
    }

    void fail(Delivery delivery, String error) {
        boolean last = delivery.attempts() > PAUSES.size();
        Instant next = clock.instant().plus(last ? Duration.ZERO : PAUSES.get(delivery.attempts() - 1));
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
}
