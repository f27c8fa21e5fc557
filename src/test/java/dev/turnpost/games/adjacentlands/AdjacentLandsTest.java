package dev.turnpost.games.adjacentlands;

import static dev.turnpost.games.adjacentlands.Diagrams.MIDDLE_GAME;
import static dev.turnpost.games.adjacentlands.Diagrams.board;
import static dev.turnpost.games.adjacentlands.Diagrams.start;
import static dev.turnpost.games.adjacentlands.Diagrams.with;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.games.Conforming;
import dev.turnpost.games.Xml;
import dev.turnpost.kit.Tabletop;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Palette;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdjacentLandsTest {
    @TestFactory
    Stream<DynamicTest> conforms() {
        var kit = Conforming.of(new AdjacentLands(), AdjacentLandsTest::piecesAreAccountedFor);
        return Stream.of(
                        Map.of(),
                        Map.of("position", MIDDLE_GAME),
                        Map.of("variant", "short"),
                        Map.of("balance", "compensation"))
                .flatMap(options -> kit.withOptions(options).tests());
    }

    private static void piecesAreAccountedFor(LandsState before, LandsEvent deed, LandsState after) {
        int added = deed instanceof LandsEvent.PiecePlaced
                ? 1
                : deed instanceof LandsEvent.PieceKilled || deed instanceof LandsEvent.CastleDestroyed ? -1 : 0;
        if (!(deed instanceof LandsEvent.BoardLaid)) {
            assertThat(after.board().vacant().size())
                    .isEqualTo(before.board().vacant().size() - added);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 6", "2, 36", "3, 1116", "4, 34596"})
    void theMoveTreeFromTheStartHasTheKnownSize(int depth, long leaves) {
        assertThat(leaves(start().position(), depth)).isEqualTo(leaves);
    }

    @ParameterizedTest
    @CsvSource({"1, 145", "2, 27418"})
    void theMoveTreeFromAMiddleGameHasTheKnownSize(int depth, long leaves) {
        assertThat(leaves(board(MIDDLE_GAME).position(), depth)).isEqualTo(leaves);
    }

    private static long leaves(Position<LandsState, LandsCommand, LandsEvent> position, int depth) {
        if (depth == 0) {
            return 1;
        }
        var seat = position.state().toMove();
        return position.seenBy(Viewer.at(seat)).legal().stream()
                .map(order -> (Decision.Accepted<LandsEvent>) position.decide(seat, order, null))
                .mapToLong(accepted -> leaves(position.after(accepted.events()), depth - 1))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"e1, d1 e2 f1", "e5, d4 d5 e4 e6 f4 f5", "a1, a2 b1 b2", "i5, h5 h6 i4", "g7, f7 f8 g6 h6"})
    void cellsTouchTheirNeighbours(String cell, String neighbours) {
        assertThat(Region.around(Hex.parse(cell)).cells().stream()
                        .map(Hex::toString)
                        .collect(joining(" ")))
                .isEqualTo(neighbours);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"a6|that row runs from a1 to a5", "j1|the rows run from a to i", "e0|e1 to e9", "5e|is no cell"})
    void aCellOffTheBoardIsExplained(String cell, String explanation) {
        assertThatThrownBy(() -> Hex.parse(cell)).isInstanceOf(Malformed.class).hasMessageContaining(explanation);
    }

    @Test
    void seatTwoWinsAtOnceByTakingTheCastle() {
        var table = board("C w . . . . . P c").play("move e8 e7", "move e2 e1");
        assertThat(table.position().result())
                .contains(Result.win(List.of(new Seat(2)), "The castle of seat 1 has fallen."));
    }

    @Test
    void seatTwoHasOneMoreTurnAfterItsCastleFalls() {
        var table = board("C . . w . . W p c").play("move e7 e9");
        assertThat(table.story()).startsWith("Seat 2's peasant on e8 is cut down.", "Seat 2's castle on e9 falls.");
        assertThat(table.position().result()).isEmpty();
        assertThat(table.sight().prompt().orElseThrow()).contains("last turn");
        assertThat(table.play("move e4 e2").position().result().orElseThrow().winners())
                .containsExactly(Seat.FIRST);
    }

    @Test
    void seatTwoDrawsByTakingTheOtherCastleInThatTurn() {
        assertThat(board("C . w . . . W . c")
                        .play("move e7 e9", "move e3 e1")
                        .position()
                        .result())
                .contains(Result.draw("Both castles have fallen."));
    }

    @Test
    void aSeatWithNothingLeftPassesItsLastTurn() {
        var table = board("C . . . . . . W c").play("move e8 e9");
        assertThat(table.legal()).containsExactly("pass");
        assertThat(Xml.ids(table.sight().picture(List.of("a", "b"), Layout.WIDE).document("")))
                .contains("pass");
        assertThat(table.play("pass").position().result().orElseThrow().winners())
                .containsExactly(Seat.FIRST);
    }

    @Test
    void theTurnLimitDrawsOnceBothHaveHadTheirTurns() {
        var table = with(Map.of("turnLimit", 2)).play("place-peasant d1", "place-peasant d8", "place-peasant e2");
        assertThat(table.position().result()).isEmpty();
        assertThat(table.play("place-peasant e8").position().result())
                .contains(Result.draw("Both castles stand after 2 turns each."));
    }

    @Test
    void aCastleTakenOnTheLastTurnBeatsTheLimit() {
        var table = with(Map.of("turnLimit", 1, "position", Diagrams.rows("C . . p . . . W c")))
                .play("move e8 e9", "move e4 e5");
        assertThat(table.position().result().orElseThrow().outcome()).isEqualTo(Result.Outcome.WIN);
    }

    @Test
    void whenSeatTwoBeginsSeatOneHasUsedATurn() {
        var table = with(Map.of("toMove", 2, "turnLimit", 1));
        assertThat(table.seat()).isEqualTo(new Seat(2));
        assertThat(table.play("place-peasant e8").position().result()).isPresent();
    }

    @Test
    void aPositionMeansTheSameHoweverItWasSaved() {
        var clean = board(MIDDLE_GAME).state();
        assertThat(with(Map.of("position", "\uFEFF\r\n" + MIDDLE_GAME.replace("\n", " \t\r\n") + "\r\n"))
                        .state())
                .isEqualTo(clean);
        assertThat(with(Map.of(
                                "position",
                                MIDDLE_GAME.replace(' ', '\u00A0').lines().toList()))
                        .state())
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "C.......|position[4]: Row e has 9 cells, but there are 8 here.",
                "C...x...c|e5 holds \"x\"",
                "C...😀...c|e5 holds \"😀\"",
                "........c|The castles are C on e1 and c on e9",
                "c.......C|e1 holds \"c\"",
                "C...C...c|e5 holds \"C\""
            })
    void aBrokenPositionIsRefusedWithItsRow(String middleRow, String complaint) {
        assertThatThrownBy(() -> board(middleRow)).isInstanceOf(Malformed.class).hasMessageContaining(complaint);
    }

    @Test
    void aPositionNeedsNineRows() {
        assertThatThrownBy(() -> with(Map.of("position", List.of("C.......c")))).hasMessageContaining("9 rows");
    }

    @Test
    void theTextBoardMarksTheLastMove() {
        assertThat(board("C . W p . . . . c").play("move e3 e5").sight().text())
                .contains("e1  C   .  [.] [.] [W]  .   .   .   c  e9\n");
    }

    @Test
    void thePictureNamesEveryCellAndMarksTheLastMove() {
        var svg = start().play("place-peasant d1 e2")
                .sight()
                .picture(List.of("ada", "bo"), Layout.WIDE)
                .document("");
        var marked = Xml.elements(svg).stream()
                .filter(element -> element.getTagName().equals("polygon")
                        && element.getAttribute("stroke").equals(Palette.HIGHLIGHT))
                .map(mark ->
                        mark.getParentNode().getAttributes().getNamedItem("id").getNodeValue());
        assertThat(marked).containsExactly("cell-d1", "cell-e2");
        assertThat(svg)
                .contains(Hex.ALL.stream().map(hex -> ">" + hex + "</text>").toList());
    }

    @Test
    void theShortVariantAndCompensationEachSetTheBoardUp() {
        var game = new AdjacentLands();

        assertThat(Tabletop.open(game, 2, Map.of("variant", "short")).legal()).contains("place-warrior e4");
        assertThat(Tabletop.open(game, 2, Map.of("balance", "compensation"))
                        .play("place-peasant d1")
                        .legal())
                .contains("place-peasant e8 f8", "move d8 c7")
                .doesNotContain("place-peasant c7");
        assertThatThrownBy(() -> Tabletop.open(game, 2, Map.of("variant", "short", "balance", "compensation")))
                .hasMessageStartingWith("balance: The short variant, compensation and a position");
    }
}
