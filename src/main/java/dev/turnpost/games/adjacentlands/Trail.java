package dev.turnpost.games.adjacentlands;

/** The cells that one turn touched, for marking on the board. */
record Trail(Region left, Region entered, Region killed, Region converted) {
    static final Trail NONE = new Trail(Region.NONE, Region.NONE, Region.NONE, Region.NONE);

    Trail leaving(Hex hex) {
        return new Trail(left.plus(Region.of(hex)), entered, killed, converted);
    }

    Trail entering(Hex hex) {
        return new Trail(left, entered.plus(Region.of(hex)), killed, converted);
    }

    Trail killing(Hex hex) {
        return new Trail(left, entered, killed.plus(Region.of(hex)), converted);
    }

    Trail converting(Hex hex) {
        return new Trail(left, entered, killed, converted.plus(Region.of(hex)));
    }

    Region all() {
        return left.plus(entered).plus(killed).plus(converted);
    }
}
