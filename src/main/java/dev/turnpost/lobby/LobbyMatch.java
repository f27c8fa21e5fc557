package dev.turnpost.lobby;

import dev.turnpost.db.StoredJson;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.Match;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.Visibility;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

@Entity
@Immutable
@Table(name = LobbyMatch.TABLE)
public class LobbyMatch extends PanacheEntityBase {
    static final String TABLE = "lobby";

    public enum Origin {
        NEW,
        FORK,
        IMPORT
    }

    @Id
    public String matchId;

    public String game;

    @Enumerated(EnumType.STRING)
    public Status status;

    @Enumerated(EnumType.STRING)
    public Visibility visibility;

    @Enumerated(EnumType.STRING)
    public Origin origin;

    public UUID hostId;
    public @Nullable String tournamentId;
    public boolean rated;
    public int version;
    public List<Integer> awaited;

    /** By seat. */
    public List<@Nullable Instant> deadlines;

    /** By seat, for the inbox: the version and the time at which an awaited person's turn began. */
    @Transient
    public List<@Nullable Integer> turns;

    @Transient
    public List<@Nullable Instant> since;

    @Enumerated(EnumType.STRING)
    public Result.@Nullable Outcome outcome;

    public @Nullable List<Integer> winners;
    public @Nullable List<Integer> scores;
    public @Nullable String reason;
    public Instant createdAt;
    public Instant updatedAt;

    /** For {@link LobbyStates}. It holds every secret, and so no list reads it. */
    @Transient
    public @Nullable String state;

    static LobbyMatch of(Match match, Optional<byte[]> state) {
        Room room = match.room();
        LobbyMatch row = new LobbyMatch();
        row.matchId = match.id().value();
        row.game = room.terms().game();
        row.status = room.status();
        row.visibility = room.terms().visibility();
        row.origin = room.isImported() ? Origin.IMPORT : room.terms().fork().isPresent() ? Origin.FORK : Origin.NEW;
        row.hostId = room.terms().owner().value();
        row.rated = room.rated();
        row.tournamentId = room.fixture().map(HouseRules.Fixture::tournament).orElse(null);
        row.version = match.version();
        LobbyProgress progress = LobbyProgress.of(match);
        row.awaited = progress.awaited();
        row.deadlines = progress.deadlines();
        row.turns = progress.turns();
        row.since = progress.since();
        room.result().ifPresent(result -> {
            row.outcome = result.outcome();
            row.winners = result.winners().stream().map(Seat::number).toList();
            row.scores = result.scores().orElse(null);
            row.reason = result.reason();
        });
        row.createdAt = match.createdAt();
        row.updatedAt = match.updatedAt();
        row.state = state.map(StoredJson::bytea).orElse(null);
        return row;
    }

    public Optional<Result> result() {
        if (outcome == null || winners == null || reason == null) {
            return Optional.empty();
        }
        return Optional.of(
                new Result(outcome, winners.stream().map(Seat::new).toList(), Optional.ofNullable(scores), reason));
    }
}
