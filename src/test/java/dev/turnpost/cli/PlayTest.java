package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.rules.Catalogue;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class PlayTest {
    private static String play(String typed, Object... arguments) {
        var keyboard = System.in;
        System.setIn(new ByteArrayInputStream(typed.getBytes(UTF_8)));
        try {
            return Run.of("play", arguments).succeeded();
        } finally {
            System.setIn(keyboard);
        }
    }

    @Test
    void aPersonPlaysABotToTheEndAndAMistakeCostsNothing() {
        assertThat(play(
                        "remove 9\nmoves\n\uFEFFRemove 1\r\nremove 3\nremove 2\nremove 1\n",
                        "last-stone",
                        "--seats",
                        "me,random",
                        "--options",
                        "{\"stones\": 5}",
                        "--seed",
                        1))
                .containsSubsequence(
                        "Player 1> ",
                        "from 1 to 3",
                        "remove 1; remove 2; remove 3",
                        "Player 1 takes 1.",
                        "The bot takes",
                        "wins.");
    }

    @Test
    void atOneKeyboardTheScreenIsClearedBeforeTheNextPlayerLooks() {
        var screens =
                play("\nbid 4\n\nquit\n", "sealed-bids", "--seats", "me,me").split("\033\\[3J", -1);
        assertThat(screens).hasSize(2);
        assertThat(screens[1])
                .startsWith("Pass the keyboard to Player 2")
                .contains("Bid written: Player 1.")
                .doesNotContain("bid 4", "coins 4");
    }

    @Test
    void everyGameOpensAndEndsWithItsInput() {
        Catalogue.installed().all().forEach(game -> {
            var seats = String.join(",", Collections.nCopies(game.about().minSeats(), "me"));
            assertThat(play("\nhelp\n", game.about().id(), "--seats", seats))
                    .contains(game.about().title(), "The commands are");
        });
    }
}
