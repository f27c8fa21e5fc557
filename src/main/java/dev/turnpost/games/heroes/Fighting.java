package dev.turnpost.games.heroes;

import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What squads do in a battle. */
final class Fighting {
    private Fighting() {}

    static List<HeroesCommand> commands(Battle battle) {
        List<Rank> enemies = battle.foe().army().living();
        List<HeroesCommand> skills = battle.readySkill(battle.own().acting())
                .<List<HeroesCommand>>map(skill -> switch (skill) {
                    case STRIKE -> Lists.map(enemies, HeroesCommand.Strike::new);
                    case HEAL -> Lists.map(battle.own().army().living(), HeroesCommand.Heal::new);
                    case BLAST -> List.of(new HeroesCommand.Blast());
                })
                .orElse(List.of());
        return Lists.concat(Lists.map(enemies, HeroesCommand.Attack::new), skills);
    }

    /** Checks that the acting squad may act so, and puts its act before the effect. */
    static Decision<HeroesEvent> act(
            HeroesState campaign, Optional<Skill> skill, Function<Battle, Decision<HeroesEvent>> effect) {
        if (campaign.battle().isEmpty()) {
            return Decision.refuse("There is no battle. Start one with move-army, to a cell beside an enemy.");
        }
        Battle battle = campaign.battle().get();
        Rank rank = battle.own().acting();
        Unit unit = battle.own().army().squad(rank).unit();
        if (skill.isPresent() && !skill.equals(battle.readySkill(rank))) {
            String why = skill.equals(unit.skill()) ? "has used its skill in this battle" : "cannot " + skill.get();
            return Decision.refuse("It is the turn of " + Side.PLAYER.naming(rank, unit) + ", which " + why + ".");
        }
        Decision<HeroesEvent> decision = effect.apply(battle);
        return decision instanceof Decision.Accepted<HeroesEvent> accepted
                ? Decision.accept(Lists.concat(
                        List.of(new HeroesEvent.SquadActed(Side.PLAYER, rank, unit, skill)), accepted.events()))
                : decision;
    }

    static Decision<HeroesEvent> hurt(Battle battle, Rank target, int damage) {
        return ifLiving(battle, Side.ENEMY, target, () -> damaged(battle, Side.ENEMY, target, damage));
    }

    static int strikeDamage(Battle battle, Rank archer) {
        return Skill.STRIKE_BASE + percent(battle.removed().get(archer.index()), Skill.STRIKE_PERCENT);
    }

    static Decision<HeroesEvent> heal(Battle battle, Rank target) {
        return ifLiving(battle, Side.PLAYER, target, () -> {
            Squad squad = battle.own().army().squad(target);
            int offered = percent(squad.count() * squad.unitHealth(), Skill.HEAL_PERCENT);
            Squad healed = squad.withHealth(Math.min(
                    squad.health() + offered,
                    battle.own().atStart().squad(target).health()));
            return new HeroesEvent.SquadHealed(
                    target, squad.unit(), healed.health() - squad.health(), healed.health(), healed.count());
        });
    }

    static Decision<HeroesEvent> blast(Battle battle) {
        return Decision.accept(Stream.of(Side.ENEMY, Side.PLAYER)
                .flatMap(side -> battle.host(side).army().living().stream()
                        .map(rank -> damaged(battle, side, rank, Skill.BLAST_DAMAGE)))
                .toList());
    }

    /** What follows the player's act: the victory, or the enemy's attack. */
    static List<HeroesEvent> answer(Battle battle) {
        Army own = battle.own().army();
        if (battle.foe().army().isDestroyed()) {
            List<Squad> survivors = own.squads().stream()
                    .filter(Squad::isAlive)
                    .map(squad -> squad.withHealth(squad.count() * squad.unitHealth()))
                    .toList();
            return List.of(new HeroesEvent.BattleWon(battle.enemy(), new Army(survivors)));
        }
        if (!battle.enemysTurn()) {
            return List.of();
        }
        Rank rank = battle.foe().acting();
        Squad attacker = battle.foe().army().squad(rank);
        Rank target = own.strongest();
        return List.of(
                new HeroesEvent.SquadActed(Side.ENEMY, rank, attacker.unit(), Optional.empty()),
                damaged(battle, Side.PLAYER, target, attacker.damage()));
    }

    private static Decision<HeroesEvent> ifLiving(Battle battle, Side side, Rank target, Supplier<HeroesEvent> effect) {
        List<Rank> living = battle.host(side).army().living();
        return living.contains(target)
                ? Decision.accept(List.of(effect.get()))
                : Decision.refuse((side == Side.PLAYER ? "You have" : "The enemy has") + " no living squad " + target
                        + "; choose " + Words.either(living) + ".");
    }

    private static HeroesEvent damaged(Battle battle, Side side, Rank rank, int damage) {
        Squad before = battle.host(side).army().squad(rank);
        Squad after = before.withHealth(Math.max(0, before.health() - damage));
        return new HeroesEvent.SquadDamaged(
                side, rank, before.unit(), before.health() - after.health(), after.health(), after.count());
    }

    private static int percent(int amount, int percent) {
        return (int) ((long) amount * percent / 100);
    }
}
