package dev.turnpost.games.teawars;

import dev.turnpost.rules.codec.Spelling;
import java.util.List;

/** What can be upgraded, with the prices of levels 2 and 3. */
enum Track {
    OWNER("W", 3, 6, "Draws W cards a turn."),
    PLANTATION("P", 4, 4, "Pays P+1 gold a turn."),
    SHOP("S", 3, 5, "Pays (S−1)×Pr gold a turn.");

    static final int TOP = 3;
    static final List<Track> ALL = List.of(values());

    final String letter;
    private final int second;
    private final int third;
    final String text;
    private final String spelling = Spelling.of(this);

    Track(String letter, int second, int third, String text) {
        this.letter = letter;
        this.second = second;
        this.third = third;
        this.text = text;
    }

    int price(int level) {
        return level == TOP ? third : second;
    }

    @Override
    public String toString() {
        return spelling;
    }
}
