package game;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.turnpost.kit.Conformance;
import dev.turnpost.kit.Tabletop;
import java.util.List;
import org.junit.jupiter.api.Test;

class MyGameRulesTest {
    @Test
    void itKeepsTheRulesForGames() {
        Conformance.of(new MyGameRules()).assertKept();
    }

    @Test
    void threeInARowWin() {
        var table = Tabletop.open(new MyGameRules(), 2).play("mark a1", "mark b1", "mark b2", "mark c1", "mark c3");
        assertEquals(List.of("Marked: seat 1, cell c3."), table.story());
        assertEquals(
                "Three are in a row. Seat 1 wins.",
                table.position().result().orElseThrow().text());
    }
}
