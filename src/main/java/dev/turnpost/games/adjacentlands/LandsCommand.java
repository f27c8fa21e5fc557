package dev.turnpost.games.adjacentlands;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.codec.Named;
import dev.turnpost.rules.codec.Notation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands. Each is a whole turn of the seat to move. */
public sealed interface LandsCommand extends Command {
    /** The rule that this would break, if any. */
    Optional<String> objection(LandsState lands);

    List<LandsEvent> events(LandsState lands);

    /** The ids of the picture's parts that choose it. */
    List<String> clicks();

    static List<LandsCommand> allButPass(LandsState lands) {
        List<LandsCommand> commands = new ArrayList<>(128);
        Placing.list(lands, commands);
        Moving.list(lands, commands);
        return commands;
    }

    @Named("place-peasant")
    @Doc("Places one or two peasants. The second may grow from the first, except on your first turn.")
    record PlacePeasant(Hex cell, Optional<Hex> second) implements LandsCommand {
        @Override
        public Optional<String> objection(LandsState lands) {
            return second.isPresent()
                    ? Placing.objectionToPair(lands, cell, second.get())
                    : Placing.objection(lands, Kind.PEASANT, cell);
        }

        @Override
        public List<LandsEvent> events(LandsState lands) {
            return Lists.map(cells(), hex -> new LandsEvent.PiecePlaced(lands.toMove(), Kind.PEASANT, hex));
        }

        @Override
        public List<String> clicks() {
            return PartIds.placing(Kind.PEASANT, cells().stream());
        }

        private List<Hex> cells() {
            return second.isPresent() ? List.of(cell, second.get()) : List.of(cell);
        }
    }

    /** Places one piece that peasants must feed. */
    sealed interface Recruit extends LandsCommand {
        Kind kind();

        Hex cell();

        @Override
        default Optional<String> objection(LandsState lands) {
            return Placing.objection(lands, kind(), cell());
        }

        @Override
        default List<LandsEvent> events(LandsState lands) {
            return List.of(new LandsEvent.PiecePlaced(lands.toMove(), kind(), cell()));
        }

        @Override
        default List<String> clicks() {
            return PartIds.placing(kind(), Stream.of(cell()));
        }
    }

    @Named("place-warrior")
    @Doc("Places a warrior. Needs 2 free peasants.")
    record PlaceWarrior(Hex cell) implements Recruit {
        @Override
        public Kind kind() {
            return Kind.WARRIOR;
        }
    }

    @Named("place-priest")
    @Doc("Places a priest. Needs 3 free peasants.")
    record PlacePriest(Hex cell) implements Recruit {
        @Override
        public Kind kind() {
            return Kind.PRIEST;
        }
    }

    @Named("move")
    @Doc("Moves one of your pieces.")
    record Move(
            Hex from,
            Hex to,

            @Doc("For a priest: an enemy peasant or warrior that touches its new cell.")
            Optional<Hex> convert)
            implements LandsCommand {
        @Override
        public Optional<String> objection(LandsState lands) {
            return Moving.objection(lands, this);
        }

        @Override
        public List<LandsEvent> events(LandsState lands) {
            return Moving.events(lands, this);
        }

        @Override
        public List<String> clicks() {
            return Stream.concat(Stream.of(from, to), convert.stream())
                    .map(PartIds::cell)
                    .toList();
        }
    }

    @Named("pass")
    @Doc("Does nothing. Allowed only when nothing else is.")
    record Pass() implements LandsCommand {
        @Override
        public Optional<String> objection(LandsState lands) {
            return allButPass(lands).stream()
                    .findFirst()
                    .map(command -> "You may pass only when nothing else is legal, and you can still play "
                            + Notation.print(command) + ".");
        }

        @Override
        public List<LandsEvent> events(LandsState lands) {
            return List.of(new LandsEvent.TurnPassed(lands.toMove()));
        }

        @Override
        public List<String> clicks() {
            return List.of(PartIds.PASS);
        }
    }
}
