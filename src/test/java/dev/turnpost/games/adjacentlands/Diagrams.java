package dev.turnpost.games.adjacentlands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.codec.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

final class Diagrams {
    static final String MIDDLE_GAME = """
                . . . . .
               . . P . . .
              . P P . w . .
             P P W . p p . p
            C P . R p W . w c
             P . . P r . p p
              . . . w . p .
               . . . . . .
                . . . . .
            """;

    private Diagrams() {}

    static Tabletop<LandsState, LandsCommand, LandsEvent> start() {
        return with(Map.of());
    }

    static Tabletop<LandsState, LandsCommand, LandsEvent> with(Map<String, ?> options) {
        return Tabletop.open(new AdjacentLands(), 2, options);
    }

    /** Takes all nine rows, or only the middle ones. */
    static Tabletop<LandsState, LandsCommand, LandsEvent> board(String diagram) {
        return with(Map.of("position", rows(diagram)));
    }

    static void assertBoard(Tabletop<LandsState, LandsCommand, LandsEvent> table, String diagram) {
        assertThat(table.state().board().rows()).isEqualTo(rows(diagram));
    }

    static List<String> rows(String diagram) {
        var given = Rows.of(diagram).lines();
        var rows = new ArrayList<>(Board.EMPTY.rows());
        IntStream.range(0, given.size()).forEach(i -> rows.set((Hex.ROWS - given.size()) / 2 + i, given.get(i)));
        return rows;
    }
}
