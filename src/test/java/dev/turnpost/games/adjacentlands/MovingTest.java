package dev.turnpost.games.adjacentlands;

import static dev.turnpost.games.adjacentlands.Diagrams.assertBoard;
import static dev.turnpost.games.adjacentlands.Diagrams.board;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovingTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a peasant steps                   | C . . P . . . . c | move e4 e5    | C . . . P . . . c
            a warrior goes one cell           | C . . W . p . . c | move e4 e5    | C . . . W p . . c
            a warrior goes two                | C . . W . . . . c | move e4 e6    | C . . . . W . . c
            a warrior jumps its own piece     | C . . W R . . . c | move e4 e6    | C . . . R W . . c
            a warrior kills what it lands on  | C . . W r p . . c | move e4 e5    | C . . . W p . . c
            a warrior kills what it crosses   | C . . W w . . . c | move e4 e6    | C . . . . W . . c
            a warrior kills two at once       | C . . W p r . . c | move e4 e6    | C . . . . W . . c
            a warrior jumps and then kills    | C . . W P p . . c | move e4 e6    | C . . . P W . . c
            a priest need not convert         | C . . R . p . . c | move e4 e5    | C . . . R p . . c
            a priest converts a peasant       | C . . R . p . . c | move e4 e5 e6 | C . . . R P . . c
            a priest converts an unfed warrior| C . . R . w . . c | move e4 e5 e6 | C . . . R W . . c
            """)
    void aMoveIsPlayed(String rule, String before, String command, String after) {
        assertBoard(board(before).play(command), after);
    }

    @Test
    void aWarriorGoesStraightAlongADiagonalToo() {
        var table = board("""
                 . . . W . . . .
                C . . . p . . . c
                 . . . . p . . .
                """);
        assertThat(table.refusal("move d4 f4")).contains("straight line");
        assertBoard(table.play("move d4 f5"), """
                 . . . . . . . .
                C . . . . . . . c
                 . . . . W . . .
                """);
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', textBlock = """
            C . . . . . . . c | move e1 e2    | Castles never move.
            C . . . . . . . c | move e4 e5    | only your own pieces, and e4 is empty
            C . . p . . . . c | move e4 e5    | only your own pieces, and e4 holds the enemy
            C . . P . . . . c | move e4 e4    | must end on another cell
            C . . P . . . . c | move e4 e6    | A peasant moves one step
            C . . P p . . . c | move e4 e5    | A peasant moves only to an empty cell
            C . . . . . . P c | move e8 e9    | A peasant moves only to an empty cell
            C . . . . . . R c | move e8 e9    | A priest moves only to an empty cell
            C . . W . . . . c | move e4 e7    | one or two cells in a straight line
            C . . W . P . . c | move e4 e6    | not end on one
            C W . . . . . . c | move e2 e1    | not end on one
            C . . W . p . . c | move e4 e5 e6 | Only a priest converts
            C . . R p . . . c | move e4 e4 e5 | cannot convert without moving
            C . p R . . . . c | move e4 e5 e3 | touches its new cell
            C . . R . r . . c | move e4 e5 e6 | never converts a priest
            C . . . . . R . c | move e7 e8 e9 | never converts a castle
            C . . R . P . . c | move e4 e5 e6 | there is none on e6
            C . . R . . . . c | move e4 e5 e4 | there is none on e4
            """)
    void aRefusalNamesTheRule(String diagram, String command, String reason) {
        assertThat(board(diagram).refusal(command)).contains(reason);
    }
}
