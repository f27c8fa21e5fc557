package dev.turnpost.games.heroes;

import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Seat;
import java.util.List;

/** How the army's strength compares with that of all the enemies that still stand. */
final class Evaluation implements Judgement<HeroesState, HeroesCommand> {
    @Override
    public double estimate(HeroesState campaign, Seat seat) {
        double own = strength(campaign.army());
        double enemies = 0;
        for (Camp camp : campaign.camps()) {
            enemies += strength(campaign.battle()
                    .filter(battle -> battle.enemy() == camp.number())
                    .map(battle -> battle.foe().army())
                    .orElse(camp.army()));
        }
        return Math.log((1 + own) / (1 + enemies));
    }

    /** What a battle costs shows only in those after it, so a search plays on to the end. */
    @Override
    public boolean isFirm(HeroesState campaign) {
        return false;
    }

    /** The route changes nothing but the time, so one march to each enemy is enough. */
    @Override
    public List<HeroesCommand> shortlist(HeroesState campaign, Seat seat, List<HeroesCommand> legal) {
        List<HeroesCommand> marches = campaign.camps().stream()
                .<HeroesCommand>map(camp -> new HeroesCommand.MoveArmy(camp.cell()))
                .filter(legal::contains)
                .toList();
        return marches.isEmpty() ? legal : marches;
    }

    /** By Lanchester's square law, a side holds out in proportion to its health times its damage. Squads take turns. */
    private static double strength(Army army) {
        double health = 0;
        double damage = 0;
        int living = 0;
        for (Squad squad : army.squads()) {
            health += squad.health();
            damage += squad.damage();
            living += squad.isAlive() ? 1 : 0;
        }
        return living == 0 ? 0 : health * damage / living;
    }
}
