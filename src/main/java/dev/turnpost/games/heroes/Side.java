package dev.turnpost.games.heroes;

enum Side {
    PLAYER,
    ENEMY;

    String naming(Rank rank, Unit unit) {
        return (this == PLAYER ? "your" : "enemy") + " squad " + rank + " (" + unit + ")";
    }
}
