package dev.turnpost.lobby;

import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Status;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = LobbySeat.TABLE)
@IdClass(LobbySeat.Key.class)
public class LobbySeat extends PanacheEntityBase {
    static final String TABLE = "lobby_seats";

    public record Key(String matchId, int seat) {}

    @Id
    public String matchId;

    @Id
    public int seat;

    public @Nullable UUID playerId;

    @Enumerated(EnumType.STRING)
    public @Nullable BotLevel bot;

    public @Nullable UUID inviteeId;
    public boolean resigned;

    /** Whether the match is, so that an inbox need not look at the finished ones. */
    public boolean running;

    @Enumerated(EnumType.STRING)
    public Chair.@Nullable Hold hold;

    static LobbySeat of(Match match, Seat seat) {
        Chair chair = match.room().chair(seat);
        LobbySeat row = new LobbySeat();
        row.matchId = match.id().value();
        row.seat = seat.number();
        row.playerId = chair.player().map(PlayerId::value).orElse(null);
        row.bot = chair.bot().orElse(null);
        row.inviteeId = chair.invitee().map(PlayerId::value).orElse(null);
        row.resigned = chair.resigned();
        row.running = match.room().status() == Status.RUNNING;
        row.hold = chair.hold().orElse(null);
        return row;
    }

    Chair chair() {
        return new Chair(
                Optional.ofNullable(playerId).map(PlayerId::new),
                Optional.ofNullable(bot),
                Optional.ofNullable(inviteeId).map(PlayerId::new),
                resigned,
                Optional.ofNullable(hold),
                Optional.empty());
    }
}
