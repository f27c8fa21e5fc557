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
public sealed interface Order extends Command {
    /** The rule that this would break, if any. */
    Optional<String> objection(Lands lands);

    List<Deed> deeds(Lands lands);

    /** The ids of the picture's parts that choose it. */
    List<String> clicks();

    static List<Order> allButPass(Lands lands) {
        List<Order> orders = new ArrayList<>(128);
        Placing.list(lands, orders);
        Moving.list(lands, orders);
        return orders;
    }

    @Named("place-peasant")
    @Doc("Places one or two peasants. The second may grow from the first, except on your first turn.")
    record PlacePeasant(Hex cell, Optional<Hex> second) implements Order {
        @Override
        public Optional<String> objection(Lands lands) {
            return second.isPresent()
                    ? Placing.objectionToPair(lands, cell, second.get())
                    : Placing.objection(lands, Kind.PEASANT, cell);
        }

        @Override
        public List<Deed> deeds(Lands lands) {
            return Lists.map(cells(), hex -> new Deed.PiecePlaced(lands.toMove(), Kind.PEASANT, hex));
        }

        @Override
        public List<String> clicks() {
            return Parts.placing(Kind.PEASANT, cells().stream());
        }

        private List<Hex> cells() {
            return second.isPresent() ? List.of(cell, second.get()) : List.of(cell);
        }
    }

    /** Places one piece that peasants must feed. */
    sealed interface Recruit extends Order {
        Kind kind();

        Hex cell();

        @Override
        default Optional<String> objection(Lands lands) {
            return Placing.objection(lands, kind(), cell());
        }

        @Override
        default List<Deed> deeds(Lands lands) {
            return List.of(new Deed.PiecePlaced(lands.toMove(), kind(), cell()));
        }

        @Override
        default List<String> clicks() {
            return Parts.placing(kind(), Stream.of(cell()));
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
            implements Order {
        @Override
        public Optional<String> objection(Lands lands) {
            return Moving.objection(lands, this);
        }

        @Override
        public List<Deed> deeds(Lands lands) {
            return Moving.deeds(lands, this);
        }

        @Override
        public List<String> clicks() {
            return Stream.concat(Stream.of(from, to), convert.stream())
                    .map(Parts::cell)
                    .toList();
        }
    }

    @Named("pass")
    @Doc("Does nothing. Allowed only when nothing else is.")
    record Pass() implements Order {
        @Override
        public Optional<String> objection(Lands lands) {
            return allButPass(lands).stream()
                    .findFirst()
                    .map(order -> "You may pass only when nothing else is legal, and you can still play "
                            + Notation.print(order) + ".");
        }

        @Override
        public List<Deed> deeds(Lands lands) {
            return List.of(new Deed.TurnPassed(lands.toMove()));
        }

        @Override
        public List<String> clicks() {
            return List.of(Parts.PASS);
        }
    }
}
