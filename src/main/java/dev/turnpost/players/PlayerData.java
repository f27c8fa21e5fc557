package dev.turnpost.players;

import dev.turnpost.match.PlayerId;
import java.util.Map;

/** A feature that holds something of a player's. */
public interface PlayerData {
    /** Called before their account is deleted, and again after. Rows that refer to the account go with it anyway. */
    default void forget(PlayerId player) {}

    /**
     * What goes into the download of an account: a query for each file. Its one parameter is the player's id, and it has a column
     * {@code place} that tells the rows apart and orders them. It selects no secret, and no player's id.
     */
    default Map<String, String> records() {
        return Map.of();
    }

    /** Called once their account has been suspended. */
    default void suspend(PlayerId player) {}
}
