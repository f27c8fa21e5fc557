package dev.turnpost.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.Tiding;
import dev.turnpost.readmodels.Mark;
import dev.turnpost.store.Database;
import dev.turnpost.store.EventStore;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** What players write beside a match: messages to each other, and a note for themselves. Neither is in the log. */
@Singleton
public final class Chat {
    private final EventStore store;
    private final Database database;
    private final jakarta.enterprise.event.Event<Outbox.Filled> filled;
    private final Clock clock;

    public record Message(UUID id, PlayerId author, Instant at, String text) {}

    Chat(EventStore store, Database database, jakarta.enterprise.event.Event<Outbox.Filled> filled, Clock clock) {
        this.store = store;
        this.database = database;
        this.filled = filled;
        this.clock = clock;
    }

    public Message say(MatchId id, PlayerId author, String text, Optional<Idempotency> idempotency) {
        Match match = asPlayer(id, author);
        // Twin requests get the same id, so that the table's key lets only one of them through.
        UUID messageId = idempotency
                .map(it -> UUID.nameUUIDFromBytes((id + " " + author.value() + " " + it.key()).getBytes(UTF_8)))
                .orElseGet(UUID::randomUUID);
        Message message = new Message(messageId, author, clock.instant(), text);
        List<Tiding> tidings = match.room().chairs().stream()
                .flatMap(chair -> chair.player().stream())
                .filter(reader -> !reader.equals(author))
                .map(reader -> Tiding.ofMessage(match, reader, messageId))
                .toList();
        Sql saying = Sql.of(
                "insert into messages values (?, ?, ?, ?, ?)", id.value(), messageId, author.value(), message.at, text);
        if (database.write(Sql.all(List.of(saying, Outbox.posting(tidings, message.at))))) {
            filled.fire(new Outbox.Filled());
            return message;
        }
        return read(Sql.of(
                        "select * from messages where match_id = ? and id = ? and text = ?",
                        id.value(),
                        messageId,
                        text))
                .stream()
                .findAny()
                .orElseThrow(Idempotency::reused);
    }

    /** Oldest first. */
    public List<Message> messages(MatchId id, PlayerId reader, Optional<Mark> after, int limit) {
        asPlayer(id, reader);
        Mark mark = after.orElse(Mark.EARLIEST);
        return read(Sql.of(
                "select * from messages where match_id = ? and (at, id::text) > (?, ?) order by at, id::text limit ?",
                id.value(),
                mark.time(),
                mark.id(),
                limit));
    }

    /** Empty text if there is none. */
    public String note(MatchId id, PlayerId owner) {
        asPlayer(id, owner);
        return String.join(
                "",
                database.query(
                        Sql.of(
                                "select text from notes where match_id = ? and player_id = ?",
                                id.value(),
                                owner.value()),
                        row -> row.getString(1)));
    }

    public void keepNote(MatchId id, PlayerId owner, String text) {
        asPlayer(id, owner);
        database.write(Sql.of(
                "insert into notes values (?, ?, ?) on conflict (match_id, player_id) do update set text = excluded.text",
                id.value(),
                owner.value(),
                text));
    }

    /** Removes all that the player has written, in every match. */
    public void forget(PlayerId player) {
        database.write(Sql.all(List.of(
                Sql.of("delete from messages where player_id = ?", player.value()),
                Sql.of("delete from notes where player_id = ?", player.value()))));
    }

    private Match asPlayer(MatchId id, PlayerId player) {
        Match match = Archive.visible(store.latest(id), Optional.of(player));
        if (match.room().seatOf(player).isEmpty()) {
            throw new Refusal(Cause.NOT_SEATED, "Messages and notes are for those who have a seat in the match.");
        }
        return match;
    }

    private List<Message> read(Sql sql) {
        return database.query(
                sql,
                row -> new Message(
                        row.getObject("id", UUID.class),
                        new PlayerId(row.getObject("player_id", UUID.class)),
                        Database.time(row, "at"),
                        row.getString("text")));
    }
}
