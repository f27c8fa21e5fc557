package dev.turnpost.games.heroes;

import dev.turnpost.rules.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A battle under way. Squads keep their ranks in it, even when destroyed.
 *
 * @param enemy the number of the enemy's army
 * @param removed by the player's rank: the health that the squad has taken from enemies
 * @param spent the player's squads that have used their skill
 */
record Battle(int enemy, Host own, Host foe, boolean enemysTurn, List<Integer> removed, List<Rank> spent) {
    /** One side: as it is, as it came, and the squad that acted last. */
    record Host(Army army, Army atStart, Optional<Rank> lastActed) {
        static Host of(Army army) {
            return new Host(army, army, Optional.empty());
        }

        Rank acting() {
            return army.nextAfter(lastActed);
        }
    }

    static Battle between(int enemy, Army own, Army foe) {
        return new Battle(
                enemy,
                Host.of(own),
                Host.of(foe),
                false,
                Collections.nCopies(own.squads().size(), 0),
                List.of());
    }

    Host host(Side side) {
        return side == Side.PLAYER ? own : foe;
    }

    Optional<Skill> readySkill(Rank rank) {
        return own.army.squad(rank).unit().skill().filter(skill -> !spent.contains(rank));
    }

    Battle afterActing(Side side, Rank rank, boolean withSkill) {
        Host acted = new Host(host(side).army, host(side).atStart, Optional.of(rank));
        return side == Side.PLAYER
                ? new Battle(enemy, acted, foe, true, removed, withSkill ? Lists.plus(spent, rank) : spent)
                : new Battle(enemy, own, acted, false, removed, spent);
    }

    Battle withHealth(Side side, Rank rank, int health) {
        Host changed = new Host(host(side).army.withHealth(rank, health), host(side).atStart, host(side).lastActed);
        if (side == Side.PLAYER) {
            return new Battle(enemy, changed, foe, enemysTurn, removed, spent);
        }
        int lost = foe.army.squad(rank).health() - health;
        return new Battle(
                enemy,
                own,
                changed,
                enemysTurn,
                Lists.changed(removed, own.lastActed.orElseThrow().index(), sum -> sum + lost),
                spent);
    }
}
