package dev.turnpost.games.heroes;

enum Terrain {
    GRASS('.', 10),
    ROAD('=', 5),
    SWAMP('~', 20),
    WALL('#', 0);

    static final char START = '@';

    final char letter;
    private final int time;

    Terrain(char letter, int time) {
        this.letter = letter;
        this.time = time;
    }

    /** The start and the enemies stand on grass. */
    static Terrain lettered(char letter) {
        return letter == ROAD.letter ? ROAD : letter == SWAMP.letter ? SWAMP : letter == WALL.letter ? WALL : GRASS;
    }

    static boolean isEnemy(char letter) {
        return letter >= '1' && letter <= '9';
    }

    int timeToEnter(boolean diagonally) {
        return diagonally ? time * 14 / 10 : time;
    }
}
