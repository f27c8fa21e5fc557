package dev.turnpost.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.db.Cursor;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.notices.FiledNotice;
import dev.turnpost.notices.NoticeSource;
import dev.turnpost.notices.Outbox;
import dev.turnpost.notices.PendingNotice;
import dev.turnpost.players.Blocks;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Words;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What players write beside a match: messages to each other, and a note for themselves. Neither is in the log. */
@Singleton
public final class Chat implements NoticeSource, PlayerData {
    private static final int LONGEST_EXCERPT = 300;

    private final EventStore store;
    private final Database database;
    private final Outbox outbox;
    private final Blocks blocks;
    private final Clock clock;

    public record Message(UUID id, PlayerId author, Instant at, String text) {}

    Chat(EventStore store, Database database, Outbox outbox, Blocks blocks, Clock clock) {
        this.blocks = blocks;
        this.store = store;
        this.database = database;
        this.outbox = outbox;
        this.clock = clock;
    }

    public Message say(MatchId id, PlayerId author, String text, Optional<Idempotency> idempotency) {
        Match match = asPlayer(id, author);
        // Twin requests get the same id, so that the table's key lets only one of them through.
        UUID messageId = idempotency
                .map(it -> UUID.nameUUIDFromBytes((id + " " + author.value() + " " + it.key()).getBytes(UTF_8)))
                .orElseGet(UUID::randomUUID);
        Message message = new Message(messageId, author, clock.instant(), text);
        List<PendingNotice> notices = match.room().chairs().stream()
                .flatMap(chair -> chair.player().stream())
                .filter(reader -> !reader.equals(author) && !blocks.hasBlocked(reader, author))
                .map(reader -> PendingNotice.ofMessage(match, reader, messageId))
                .toList();
        Sql saying = Sql.of(
                "insert into messages values (?, ?, ?, ?, ?)", id.value(), messageId, author.value(), message.at, text);
        if (database.tryWrite(Sql.all(List.of(saying, Outbox.posting(notices, message.at))))) {
            outbox.wake();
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

    /** Oldest first, without those of players whom the reader has blocked. */
    public List<Message> messages(MatchId id, PlayerId reader, Optional<Cursor> after, int limit) {
        asPlayer(id, reader);
        Cursor cursor = after.orElse(Cursor.EARLIEST);
        return read(Sql.of("""
                select * from messages m where match_id = ? and (at, id::text) > (?, ?)
                and not exists (select from player_blocks b where b.player_id = ? and blocked_id = m.player_id)
                order by at, id::text limit ?""", id.value(), cursor.time(), cursor.id(), reader.value(), limit));
    }

    /** One that the reader can see, or could before they blocked its author. */
    public Optional<Message> message(MatchId id, PlayerId reader, String message) {
        asPlayer(id, reader);
        return read(Sql.of("select * from messages where match_id = ? and id::text = ?", id.value(), message)).stream()
                .findAny();
    }

    public Optional<Message> latest(MatchId id, PlayerId author) {
        return read(Sql.of(
                        "select * from messages where match_id = ? and player_id = ? order by at desc limit 1",
                        id.value(),
                        author.value()))
                .stream()
                .findAny();
    }

    /** For an operator. Returns it, if it was there. */
    public Optional<Message> remove(MatchId id, String message) {
        return read(Sql.of("delete from messages where match_id = ? and id::text = ? returning *", id.value(), message))
                .stream()
                .findAny();
    }

    /** Empty text if there is none. */
    public String note(MatchId id, PlayerId owner) {
        asPlayer(id, owner);
        return database.first(
                        Sql.of(
                                "select text from notes where match_id = ? and player_id = ?",
                                id.value(),
                                owner.value()),
                        row -> row.getString(1))
                .orElse("");
    }

    public void keepNote(MatchId id, PlayerId owner, String text) {
        asPlayer(id, owner);
        database.write(Sql.of(
                "insert into notes values (?, ?, ?) on conflict (match_id, player_id) do update set text = excluded.text",
                id.value(),
                owner.value(),
                text));
    }

    /** A message that has gone with its author's account has no sentence, and its notice is dropped. */
    @Override
    public Map<UUID, String> sentences(PlayerId reader, List<FiledNotice> notices) {
        Map<UUID, String> sentences = new HashMap<>();
        for (FiledNotice notice : notices) {
            notice.message()
                    .flatMap(message -> database.first(
                            Sql.of(
                                    "select name, text from messages m join players p on p.id = player_id where match_id = ? and m.id = ?",
                                    notice.match().value(),
                                    message),
                            row -> row.getString("name") + " writes in " + notice.quotedTitle() + ": "
                                    + Words.clipped(row.getString("text"), LONGEST_EXCERPT)))
                    .ifPresent(sentence -> sentences.put(notice.id(), sentence));
        }
        return sentences;
    }

    @Override
    public void forget(PlayerId player) {
        database.write(Sql.all(List.of(
                Sql.of("delete from messages where player_id = ?", player.value()),
                Sql.of("delete from notes where player_id = ?", player.value()))));
    }

    private Match asPlayer(MatchId id, PlayerId player) {
        Match match = store.visible(id, Optional.of(player));
        if (match.room().seatOf(player).isEmpty()) {
            throw new Refusal(ErrorCode.NOT_SEATED, "Messages and notes are for those who have a seat in the match.");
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

    @Override
    public Map<String, String> records() {
        return Map.of(
                "messages", "select (at, match_id, id) as place, match_id, at, text from messages where player_id = ?",
                "notes", "select match_id as place, match_id, text from notes where player_id = ?");
    }
}
