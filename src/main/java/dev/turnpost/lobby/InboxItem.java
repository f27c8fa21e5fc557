package dev.turnpost.lobby;

import dev.turnpost.db.Cursor;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Lists;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/** A match that waits for a person. The inbox is a view of the lobby, so that a turn has no row of it to write. */
@Entity
@Immutable
@Table(name = "inbox")
@IdClass(InboxItem.Key.class)
public class InboxItem extends PanacheEntityBase {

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

    /** The most urgent come first. A match of a game that is not among these cannot be played, and waits for nobody. */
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
