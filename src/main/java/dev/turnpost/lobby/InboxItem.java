package dev.turnpost.lobby;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.db.Cursor;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.time.Clocks;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A match that waits for a person. */
@Entity
@Immutable
@Table(name = InboxItem.TABLE)
@IdClass(InboxItem.Key.class)
public class InboxItem extends PanacheEntityBase {
    static final String TABLE = "inbox";
    private static final Duration BEYOND_DEADLINES = Duration.ofDays(100_000);

    public record Key(String matchId, UUID playerId) {}

    @Id
    public String matchId;

    @Id
    public UUID playerId;

    public String game;
    public int version;
    /** The version at which the turn began. */
    public int turn;

    public Instant since;
    public @Nullable Instant deadline;

    /** The place in the inbox: the deadline, or with none a time beyond any deadline, in order of waiting. */
    public Instant urgency;

    static InboxItem of(Match match, Seat seat, PlayerId player) {
        InboxItem row = new InboxItem();
        row.matchId = match.id().value();
        row.playerId = player.value();
        row.game = match.room().terms().game();
        row.version = match.version();
        row.turn = match.progress(seat).began().version();
        row.since = match.progress(seat).began().at();
        row.deadline = Clocks.deadline(match, seat).orElse(null);
        row.urgency = requireNonNullElse(row.deadline, row.since.plus(BEYOND_DEADLINES))
                .truncatedTo(ChronoUnit.MILLIS);
        return row;
    }

    /** The most urgent come first. */
    /** A match of a game that is not among these cannot be played, and waits for nobody. */
    public static List<InboxItem> waitingFor(PlayerId player, List<String> games, Optional<Cursor> after, int limit) {
        Cursor cursor = after.orElse(Cursor.EARLIEST);
        return find(
                        "playerId = ?1 and (urgency, matchId) > (?2, ?3) and game in ?4 order by urgency, matchId",
                        player.value(),
                        cursor.time(),
                        cursor.id(),
                        games)
                .range(0, limit - 1)
                .list();
    }

    public static List<MatchId> matches(PlayerId player) {
        List<InboxItem> items = list("playerId = ?1 order by urgency, matchId", player.value());
        return Lists.map(items, item -> new MatchId(item.matchId));
    }
}
