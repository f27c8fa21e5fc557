package dev.turnpost.games.warriors;

import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import java.util.List;

/**
 * What holds for one round.
 *
 * @param schematics those used in it
 * @param hitIgnored whether the metal overdrive has been spent
 */
record Round(int number, Seat firstPlayer, List<Schematic> schematics, boolean hitIgnored) {
    Round using(Schematic schematic) {
        return new Round(number, firstPlayer, Lists.plus(schematics, schematic), hitIgnored);
    }

    Round withHitIgnored() {
        return new Round(number, firstPlayer, schematics, true);
    }
}
