package dev.turnpost.lobby;

import dev.turnpost.db.Sql;
import dev.turnpost.journal.PackedMatches;
import dev.turnpost.journal.Projection;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.Room;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Keeps the lobby and its seats, and so the inboxes, in step with the logs. */
@Singleton
public final class LobbyProjection implements Reaction, Projection {
    private final PackedMatches packing;

    public LobbyProjection(PackedMatches packing) {
        this.packing = packing;
    }

    @Override
    public List<Sql> writes(Change change) {
        Match match = change.after();
        Room room = match.room();
        Optional<byte[]> state = LobbyStates.toKeep(match, packing);
        if (!change.altersRoom()) {
            return List.of(LobbyProgress.updating(match, state));
        }
        return List.of(
                Sql.upsert(LobbyMatch.TABLE, LobbyMatch.of(match, state)),
                Sql.replace(LobbySeat.TABLE, match.id(), Lists.map(room.seats(), seat -> LobbySeat.of(match, seat))));
    }

    @Override
    public List<String> tables() {
        return List.of(LobbyMatch.TABLE, LobbySeat.TABLE);
    }

    @Override
    public List<Sql> rebuilding(Match match) {
        return writes(Change.creating(List.of(), match));
    }
}
