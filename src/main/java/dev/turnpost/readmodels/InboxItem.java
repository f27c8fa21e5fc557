package dev.turnpost.readmodels;

import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.rules.Seat;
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

/** A match that waits for a person. */
@Entity
@Immutable
@Table(name = InboxItem.TABLE)
@IdClass(InboxItem.Key.class)
public class InboxItem extends PanacheEntityBase {
    static final String TABLE = "inbox";

    public record Key(String matchId, UUID playerId) {}

    @Id
    public String matchId;

    @Id
    public UUID playerId;

    public String game;
    public int version;
    public Instant since;

    static InboxItem of(Match match, Seat seat, PlayerId player) {
        InboxItem row = new InboxItem();
        row.matchId = match.id().value();
        row.playerId = player.value();
        row.game = match.room().terms().game();
        row.version = match.version();
        row.since = match.pace(seat).since();
        return row;
    }

    /** Those that have waited longest come first. */
    public static List<InboxItem> waitingFor(PlayerId player, Optional<Mark> after, int limit) {
        Mark mark = after.orElse(Mark.EARLIEST);
        return find(
                        "playerId = ?1 and (since, matchId) > (?2, ?3) order by since, matchId",
                        player.value(),
                        mark.time(),
                        mark.id())
                .range(0, limit - 1)
                .list();
    }
}
