package dev.turnpost.games.necromancers;

import dev.turnpost.games.necromancers.Land.Necromancer;
import dev.turnpost.games.necromancers.Land.Pillar;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Objections;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.drawing.Widgets;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.GridPicture;
import java.util.List;
import java.util.Optional;

/** The commands of the seat to move. */
public sealed interface NecromancersCommand extends Command {
    /** The rule that this would break, if any. */
    Optional<String> objection(NecromancersState war);

    void play(Script<NecromancersState, NecromancersEvent> script);

    /** The ids of the picture's parts that choose it. */
    List<String> clicks(NecromancersState war);

    private static Optional<String> unlessEmpty(NecromancersState war, Cell cell) {
        return Objections.unless(Land.MAP.contains(cell), () -> Land.MAP.offMap(cell))
                .or(() -> Objections.unless(
                        war.land().isEmpty(cell), () -> "A cell holds one thing, and " + cell + " is not empty."));
    }

    private static Optional<String> unlessRaised(NecromancersState war, Kind kind) {
        return Objections.unless(
                war.land().necromancer(war.toMove(), kind).isPresent(), () -> "You have no " + kind + ".");
    }

    private static Optional<String> unlessPillar(NecromancersState war, Kind kind) {
        return Objections.unless(
                war.land().pillar(war.toMove(), kind).isPresent(),
                () -> "That takes your " + kind.weapon + " pillar, and you have none.");
    }

    @Named("build")
    @Doc("For 60 metal, builds a pillar on an empty cell beside one of your pillars or necromancers.")
    record Build(Kind kind, Cell cell) implements NecromancersCommand {
        @Override
        public Optional<String> objection(NecromancersState war) {
            return Objections.unless(
                            war.land().pillar(war.toMove(), kind).isEmpty(),
                            () -> "You may have one pillar of each kind, and your " + kind.weapon + " pillar stands.")
                    .or(() -> Objections.unless(
                            war.stock().metal() >= Pillar.COST,
                            () -> "A pillar costs " + Pillar.COST + " metal; you have "
                                    + war.stock().metal() + "."))
                    .or(() -> unlessEmpty(war, cell))
                    .or(() -> Objections.unless(
                            war.land()
                                    .pieces(war.toMove())
                                    .anyMatch(piece -> piece.cell().range(cell) == 1),
                            () -> "A pillar is built beside one of your pillars or necromancers, and " + cell
                                    + " is beside none."));
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            script.add(
                    new NecromancersEvent.PillarBuilt(script.state().toMove(), kind, cell, Pillar.HEALTH, Pillar.COST));
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return List.of(Widgets.button("build-" + kind), GridPicture.id(cell));
        }
    }

    @Named("raise")
    @Doc("For 30 bones, raises a necromancer on an empty cell beside its pillar.")
    record Raise(Kind kind, Cell cell) implements NecromancersCommand {
        private static Cell pillar(NecromancersState war, Kind kind) {
            return war.land().pillar(war.toMove(), kind).orElseThrow().cell();
        }

        @Override
        public Optional<String> objection(NecromancersState war) {
            return Objections.unless(
                            war.land().necromancer(war.toMove(), kind).isEmpty(),
                            () -> "You may have one necromancer of each kind, and your " + kind + " lives.")
                    .or(() -> unlessPillar(war, kind))
                    .or(() -> Objections.unless(
                            war.stock().bones() >= Necromancer.COST,
                            () -> "A necromancer costs " + Necromancer.COST + " bones; you have "
                                    + war.stock().bones() + "."))
                    .or(() -> unlessEmpty(war, cell))
                    .or(() -> Objections.unless(
                            pillar(war, kind).range(cell) == 1,
                            () -> "A necromancer rises beside its own pillar, which is on " + pillar(war, kind) + "."));
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            script.add(new NecromancersEvent.NecromancerRaised(
                    script.state().toMove(), kind, cell, Necromancer.POWER, Necromancer.COST));
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return List.of(Widgets.button("raise-" + kind), GridPicture.id(cell));
        }
    }

    @Named("strengthen")
    @Doc("Spends bones, in tens, on a necromancer whose pillar stands. Each bone adds 10 power.")
    record Strengthen(Kind kind, int bones) implements NecromancersCommand {
        static final int LOT = 10;

        @Override
        public Optional<String> objection(NecromancersState war) {
            return unlessRaised(war, kind)
                    .or(() -> unlessPillar(war, kind))
                    .or(() -> Objections.unless(
                            bones > 0 && bones % LOT == 0, () -> "Bones are spent in tens: 10, 20, 30 and so on."))
                    .or(() -> Objections.unless(
                            bones <= war.stock().bones(),
                            () -> "You have only " + war.stock().bones() + " bones."));
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            NecromancersState war = script.state();
            int power = war.land().necromancer(war.toMove(), kind).orElseThrow().power()
                    + bones * Necromancer.POWER_PER_BONE;
            script.add(new NecromancersEvent.NecromancerStrengthened(war.toMove(), kind, bones, power));
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return List.of(Widgets.button("strengthen-" + kind), Widgets.button(bones + "-bones"));
        }
    }

    @Named("move")
    @Doc("Moves a necromancer up to 2 cells on each axis, collects any pile there, and ends the turn.")
    record Move(Kind kind, Cell cell) implements NecromancersCommand {
        private Cell from(NecromancersState war) {
            return war.land().necromancer(war.toMove(), kind).orElseThrow().cell();
        }

        @Override
        public Optional<String> objection(NecromancersState war) {
            return unlessRaised(war, kind)
                    .or(() -> Objections.unless(Land.MAP.contains(cell), () -> Land.MAP.offMap(cell)))
                    .or(() -> Objections.unless(
                            from(war).range(cell) <= Necromancer.REACH,
                            () -> "A necromancer moves up to " + Necromancer.REACH + " cells on each axis, and your "
                                    + kind + " is on " + from(war) + "."))
                    .or(() -> Objections.unless(
                            war.land().pieceOn(cell).isEmpty(),
                            () -> "A move ends on an empty cell or a pile, and " + cell + " is taken."));
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            NecromancersState war = script.state();
            war.land()
                    .pileOn(cell)
                    .ifPresent(pile -> script.add(
                            new NecromancersEvent.PileCollected(war.toMove(), cell, pile.resource(), pile.amount())));
            script.add(new NecromancersEvent.NecromancerMoved(war.toMove(), kind, from(war), cell));
            new EndTurn().play(script);
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return List.of(GridPicture.id(from(war)), GridPicture.id(cell));
        }
    }

    @Named("approach")
    @Doc(
            "Another way to write a move: as far toward the cell as the necromancer can get. It is refused while an enemy is near.")
    record Approach(Kind kind, Cell cell) implements NecromancersCommand {
        private Approaching approaching(NecromancersState war) {
            return new Approaching(
                    war, war.land().necromancer(war.toMove(), kind).orElseThrow(), cell);
        }

        private Move move(NecromancersState war) {
            return new Move(kind, approaching(war).step().orElseThrow());
        }

        @Override
        public Optional<String> objection(NecromancersState war) {
            return unlessRaised(war, kind).or(() -> approaching(war).objection());
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            move(script.state()).play(script);
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return move(war).clicks(war);
        }
    }

    @Named("end-turn")
    @Doc("Ends the turn without moving.")
    record EndTurn() implements NecromancersCommand {
        @Override
        public Optional<String> objection(NecromancersState war) {
            return Optional.empty();
        }

        @Override
        public void play(Script<NecromancersState, NecromancersEvent> script) {
            Combat.fight(script);
            script.add(new NecromancersEvent.TurnEnded(script.state().toMove()));
        }

        @Override
        public List<String> clicks(NecromancersState war) {
            return List.of(Widgets.button("end-turn"));
        }
    }
}
