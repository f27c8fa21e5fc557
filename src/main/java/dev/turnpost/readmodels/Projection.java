package dev.turnpost.readmodels;

import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.Room;
import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.List;

/** All the rows that one match has in one table. */
public record Projection(String table, List<?> rows) {
    /** The lobby is first, and {@code Rebuild} counts on every append locking that row before the others. */
    public static final List<String> TABLES =
            List.of(LobbyMatch.TABLE, LobbySeat.TABLE, InboxItem.TABLE, SeatResult.TABLE);

    public boolean isOneRow() {
        return table.equals(LobbyMatch.TABLE);
    }

    /** The tables that a change touches, each with the rows that replace the match's old ones. */
    public static List<Projection> of(Change change) {
        Match match = change.after();
        Room room = match.room();
        List<Projection> tables = new ArrayList<>();
        tables.add(new Projection(LobbyMatch.TABLE, List.of(LobbyMatch.of(match))));
        if (change.before()
                .filter(before -> before.room().chairs().equals(room.chairs()))
                .isEmpty()) {
            tables.add(new Projection(LobbySeat.TABLE, Lists.map(room.seats(), seat -> LobbySeat.of(match, seat))));
        }
        List<InboxItem> inbox = match.awaited().stream()
                .flatMap(seat -> match.awaitedPerson(seat).map(player -> InboxItem.of(match, seat, player)).stream())
                .toList();
        tables.add(new Projection(InboxItem.TABLE, inbox));
        if (change.before().isEmpty() || room.isOver()) {
            tables.add(new Projection(SeatResult.TABLE, SeatResult.of(match)));
        }
        return tables;
    }
}
