package dev.turnpost.games.heroes;

import static java.util.stream.Collectors.joining;

import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

final class HeroesPresentation implements Presentation<HeroesState, HeroesCommand, HeroesPresentation.View> {
    enum Mode {
        MAP,
        BATTLE
    }

    record View(
            Mode mode,

            @Doc("'.' grass, = road, ~ swamp, # impassable, @ where the army started, 1 to 9 the enemies that stand.")
            Grid map,

            Cell position,
            @Doc("Of all marches so far.") int travelTime,
            List<SquadView> army,

            @Doc("Those that still stand, as they were before any battle.")
            List<EnemyView> enemies,

            @Nullable BattleView battle,
            @Doc("The cells entered on the last march.") List<Cell> route,
            int commandsLeft,

            @Doc("So far; the lowest is the best. Absent under the first revision of the rules.")
            Optional<Integer> score) {}

    record SquadView(
            Unit unit,
            int count,
            int health,
            int damage,
            @Doc("Present while the squad can use it.") Optional<Skill> skill) {}

    record EnemyView(int number, Cell cell, List<SquadView> army) {}

    record BattleView(
            @Doc("Of the enemy's army.") int number,
            List<SquadView> enemy,

            @Doc("Null once the army is destroyed.") @Nullable
            Rank actingSquad) {}

    @Override
    public Class<View> viewType() {
        return View.class;
    }

    @Override
    public View view(HeroesState campaign, Viewer viewer) {
        Function<Army, List<SquadView>> enemy = army -> squads(army, rank -> Optional.empty());
        return new View(
                campaign.battle().isPresent() ? Mode.BATTLE : Mode.MAP,
                campaign.map(),
                campaign.position(),
                campaign.travelTime(),
                squads(campaign.army(), campaign::readySkill),
                campaign.camps().stream()
                        .map(camp -> new EnemyView(camp.number(), camp.cell(), enemy.apply(camp.army())))
                        .toList(),
                campaign.battle()
                        .map(battle -> new BattleView(
                                battle.enemy(),
                                enemy.apply(battle.foe().army()),
                                campaign.acting(Side.PLAYER).orElse(null)))
                        .orElse(null),
                Lists.withoutFirst(campaign.trail()),
                campaign.commandLimit() - campaign.commands(),
                campaign.score());
    }

    private static List<SquadView> squads(Army army, Function<Rank, Optional<Skill>> skill) {
        return army.ranks().stream()
                .map(rank -> new SquadView(
                        army.squad(rank).unit(),
                        army.squad(rank).count(),
                        army.squad(rank).health(),
                        army.squad(rank).damage(),
                        skill.apply(rank)))
                .toList();
    }

    @Override
    public String prompt(HeroesState campaign, Seat seat) {
        if (campaign.battle().isEmpty()) {
            Camp first = campaign.camps().get(0);
            return "Send the army to a cell with move-army, such as " + first.cell() + " to meet army " + first.number()
                    + ". A preview shows the route and the battle that it runs into.";
        }
        Battle battle = campaign.battle().get();
        Rank rank = battle.own().acting();
        Squad squad = battle.own().army().squad(rank);
        return "It is the turn of " + Side.PLAYER.naming(rank, squad.unit()) + ": attack "
                + Words.either(battle.foe().army().living()) + " for " + squad.damage()
                + skill(campaign, rank).map(text -> ", or " + text).orElse("") + ".";
    }

    /** What the squad's skill would do now, if it is ready. */
    static Optional<String> skill(HeroesState campaign, Rank rank) {
        return campaign.readySkill(rank).map(skill -> switch (skill) {
            case STRIKE ->
                "strike for "
                        + campaign.battle()
                                .map(battle -> Fighting.strikeDamage(battle, rank))
                                .orElse(Skill.STRIKE_BASE);
            case HEAL -> "heal a squad by " + Skill.HEAL_PERCENT + "%";
            case BLAST -> "blast all for " + Skill.BLAST_DAMAGE;
        });
    }

    @Override
    public String text(HeroesState campaign, Viewer viewer) {
        if (campaign.battle().isPresent()) {
            Battle battle = campaign.battle().get();
            return "Battle on " + campaign.position() + ". > marks each side's next squad.\n\nYour army\n"
                    + table(campaign, Side.PLAYER, campaign.army()) + "\nEnemy army " + battle.enemy() + "\n"
                    + table(campaign, Side.ENEMY, battle.foe().army());
        }
        return campaign.map().text(cell -> mark(campaign, cell))
                + "\nH your army, * its last march, 1-9 enemies, . grass, = road, ~ swamp, # impassable.\n"
                + "Travel time: " + campaign.travelTime()
                + campaign.score().map(score -> ". Score so far: " + score).orElse("") + ".\n\nYour army, on "
                + campaign.position() + "\n"
                + table(campaign, Side.PLAYER, campaign.army())
                + campaign.camps().stream()
                        .map(camp -> "\nArmy " + camp.number() + ", on " + camp.cell() + "\n"
                                + table(campaign, Side.ENEMY, camp.army()))
                        .collect(joining());
    }

    private static String mark(HeroesState campaign, Cell cell) {
        char letter = campaign.map().at(cell) == Terrain.START
                ? Terrain.GRASS.letter
                : campaign.map().at(cell);
        return cell.equals(campaign.position())
                ? "H"
                : letter + (campaign.trail().contains(cell) ? "*" : "");
    }

    private static String table(HeroesState campaign, Side side, Army army) {
        StringBuilder table = new StringBuilder();
        for (Rank rank : army.ranks()) {
            Squad squad = army.squad(rank);
            String figures =
                    squad.isAlive() ? "health %6d  damage %5d".formatted(squad.health(), squad.damage()) : "destroyed";
            String skill = side == Side.PLAYER
                    ? skill(campaign, rank).map(text -> "  can " + text).orElse("")
                    : "";
            table.append("%s %s %6d %-9s %s%s\n"
                    .formatted(
                            campaign.acting(side).equals(Optional.of(rank)) ? ">" : " ",
                            rank,
                            squad.count(),
                            squad.unit(),
                            figures,
                            skill));
        }
        return table.toString();
    }

    @Override
    public Picture picture(HeroesState campaign, Viewer viewer, List<String> names, Layout layout) {
        return new HeroesPicture(campaign, names.get(0), layout).draw();
    }

    @Override
    public List<String> clicks(HeroesState campaign, Seat seat, HeroesCommand command) {
        return command.clicks();
    }

    @Override
    public String clickPrompt(HeroesState campaign, Seat seat) {
        return campaign.battle()
                .map(battle -> "Pick an enemy squad for "
                        + Side.PLAYER.naming(
                                battle.own().acting(),
                                battle.own().army().squad(battle.own().acting()).unit())
                        + " to attack"
                        + skill(campaign, battle.own().acting())
                                .map(text -> ", or " + text)
                                .orElse("") + ".")
                .orElse("Pick a cell to march to. You see the route before you confirm.");
    }

    @Override
    public String roundName(HeroesState campaign) {
        return campaign.battle()
                .map(battle -> "The battle with army " + battle.enemy())
                .orElse("On the march");
    }

    @Override
    public Cue cueOf(Event event) {
        if (event instanceof HeroesEvent.ArmyMoved moved) {
            return Cue.sliding(List.of(Lists.map(moved.route(), GridPicture::id)));
        }
        if (event instanceof HeroesEvent.SquadDamaged damaged) {
            return Cue.touching(HeroesCommand.id(damaged.side(), damaged.squad()));
        }
        return event instanceof HeroesEvent.SquadHealed healed
                ? Cue.touching(HeroesCommand.id(Side.PLAYER, healed.squad()))
                : Cue.NONE;
    }
}
