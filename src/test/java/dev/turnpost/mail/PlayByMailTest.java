package dev.turnpost.mail;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.mail.Message;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PlayByMailTest {
    GreenMail office;

    @Inject
    TestClock clock;

    private Correspondent ada;
    private Correspondent bo;

    @BeforeEach
    void signUp() throws Exception {
        clock.forgetAlarms();
        ada = Correspondent.confirmed(office);
        bo = Correspondent.confirmed(office);
    }

    /** The next letter that asks for a move. Mail is held for a moment after a player's own, so that moment passes. */
    private Correspondent.Received turn(Correspondent player) throws Exception {
        await().atMost(Duration.ofSeconds(30)).until(() -> {
            clock.pass(Duration.ofSeconds(10));
            return player.hasMail();
        });
        return player.next();
    }

    @Test
    @Tag(Suite.LONG)
    void twoPlayersFinishAMatchOfAdjacentLandsByMailAlone() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);
        var first =
                List.of("Place-peasant d1 e2", "place peasant e3 e4", "place-warrior e5", "move e5 e7", "move e7 e9");
        var second = List.of(
                "place-peasant d8", "place-peasant c7", "place-peasant b6", "place-peasant a5", "place-peasant a4");
        var letters = new ArrayList<Correspondent.Received>();
        for (int i = 0; i < first.size(); i++) {
            letters.add(turn(ada));
            assertThat(ada.reply(letters.get(i), "Hello,\n\n" + first.get(i) + "\n\nLove, Ada")
                            .text())
                    .startsWith("Turnpost: your commands were played.");
            bo.reply(turn(bo), second.get(i));
        }
        var last = turn(ada);
        assertThat(last.prose())
                .startsWith("Turnpost: the match is over.")
                .contains("The castle of " + bo.client.name() + " has fallen. " + ada.client.name() + " wins.");
        assertThat(ada.client.read(match).getList("result.winners")).containsExactly(1);

        assertThat(letters.get(1).prose())
                .contains(
                        bo.client.name() + " played place-peasant d8 A peasant settles on d8.",
                        "You have until",
                        match,
                        "“move from to [convert]”")
                .doesNotContain("settles on d1");
        assertThat(letters.get(1).text().replace("\r", ""))
                .contains(ada.client
                        .get(match + "/board.txt?at=5")
                        .asString()
                        .lines()
                        .filter(line -> line.matches(".*C.*P.*c.*"))
                        .findAny()
                        .orElseThrow());
        for (var letter : letters) {
            assertThat(letter.header("References")).isEqualTo(last.header("References"));
            assertThat(letter.header("Thread-Index")).isEqualTo(last.header("Thread-Index"));
            assertThat(letter.message().getSubject()).isEqualTo(last.message().getSubject());
        }
    }

    @Test
    @Tag(Suite.LONG)
    void aTeamPlaysARoundOfWarriorsByMail() throws Exception {
        var match = ada.client.start("warriors-vs-creeps", bo.client);

        await().atMost(Duration.ofMinutes(2)).until(() -> {
            clock.pass(Duration.ofSeconds(10));
            for (var player : List.of(ada, bo)) {
                while (player.hasMail()) {
                    var letter = player.next();
                    assertThat(letter.text()).doesNotContain("nothing was played");
                    if (ada
                            .client
                            .read(match + "/log?limit=500")
                            .getList("items.events.text.flatten()", String.class)
                            .stream()
                            .anyMatch(text -> text.contains("Round 2 begins"))) {
                        return true;
                    }
                    if (!letter.examples().isEmpty()) {
                        var examples = letter.examples();
                        player.send(player.draft(
                                letter,
                                examples.stream()
                                        .filter(example -> example.startsWith("program"))
                                        .findFirst()
                                        .orElse(examples.get(0))));
                    }
                }
            }
            return false;
        });
        var log = ada.client.read(match + "/log?after=3");
        assertThat(log.getList("items.by")).containsOnly("player");
        assertThat(log.getList("items.command.type")).contains("draft-pick", "program-slot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Adjacent Lands", "heroes", "tea wars", "necromancers", "Warriors vs Creeps"})
    @Tag(Suite.LONG)
    void eachGameIsBegunAndPlayedByMail(String game) throws Exception {
        assertThat(ada.reply(ada.ask("play " + game), "confirm").text()).startsWith("Turnpost: the match has begun.");
        var match = "/matches/"
                + await().until(
                                () -> ada.client
                                        .read("/matches?player=" + ada.client.name())
                                        .getList("items.id", String.class),
                                ids -> !ids.isEmpty())
                        .get(0);

        await().atMost(Duration.ofMinutes(2)).until(() -> {
            clock.pass(Duration.ofSeconds(10));
            while (ada.hasMail()) {
                var letter = ada.next();
                assertThat(letter.prose()).doesNotContainPattern("\\bSeat \\d (is|draws|takes)");
                if (!letter.examples().isEmpty()) {
                    ada.send(ada.draft(letter, letter.examples().get(0)));
                }
            }
            return ada.client
                            .read(match + "/log?after=3&limit=500")
                            .getList("items.findAll { it.by == 'player' }")
                            .size()
                    >= 4;
        });
    }

    @Test
    void aLetterShowsTheReadersOwnBoardAndGivesTheDeadlineInTheirZone() throws Exception {
        refused(
                400,
                "malformed",
                ada.client.request(Map.of("timeZone", "Mars/Olympus")).patch("/me"));
        assertThat(ok(200, ada.client.request(Map.of("timeZone", "asia/tokyo")).patch("/me"))
                        .getString("timeZone"))
                .isEqualTo("Asia/Tokyo");
        var match = bo.client.start("tea-wars", ada.client);
        var letter = turn(ada);

        assertThat(letter.prose()).contains(" JST, which is ");
        assertThat(letter.html()).contains("src=\"cid:board-1.png", "href=\"mailto:turns+");
        assertThat(letter.picture())
                .isEqualTo(ada.client.get(match + "/board.png").asByteArray());
        assertThat(ImageIO.read(new ByteArrayInputStream(letter.picture())).getWidth())
                .isBetween(700, 1100);
    }

    @Test
    @Tag(Suite.LONG)
    void aMistypedLineStopsTheWholeBatchAndTheAnswerCanBeAnswered() throws Exception {
        var match = ada.client.create("necromancers", List.of("me", "open"), Map.of("title", "<b>Bones</b> & żółć"));
        ok(200, bo.client.post(match + "/join"));
        var letter = ada.next();
        assertThat(letter.message().getSubject()).startsWith("<b>Bones</b> & żółć, Necromancers [");

        var refusal = ada.reply(letter, "move warrior c3\nend-trun\n<i>Cheers</i>");
        assertThat(refusal.prose())
                .contains("nothing was played", "\"end-trun\": Unknown command", "Did you mean \"end-turn\"?");
        assertThat(refusal.html()).contains("&lt;i&gt;Cheers").doesNotContain("<i>");
        assertThat(ada.reply(refusal, "").prose()).contains("holds no command");
        assertThat(ada.reply(refusal, "move warrior t1").prose()).contains("moves up to 2 cells");
        assertThat(ada.client.version(match)).isEqualTo(3);

        assertThat(ada.reply(refusal, "move warrior c3").prose())
                .contains("Played “move warrior c3”", "Your turn is over.", "Waiting for " + bo.client.name());
        assertThat(bo.reply(turn(bo), "end-turn").prose()).contains("Played “end-turn”");
        assertThat(turn(ada).text()).startsWith("Turnpost: it is your turn.");
        assertThat(ada.reply(letter, "end-turn").prose()).contains("You answered an older letter");
    }

    @Test
    void commandsAfterADrawComeBackAndNoHandButTheReadersIsShown() throws Exception {
        var planters = List.of(
                Map.of("estate", "assam", "hand", List.of("idol-of-wisdom")),
                Map.of("estate", "ceylon", "hand", List.of("idol-of-calm")));
        var match = ada.client.create(
                "tea-wars", List.of("me", "open"), Map.of("options", Map.of("setup", Map.of("planters", planters))));
        ok(200, bo.client.post(match + "/join"));
        var letter = ada.next();
        var answer = ada.reply(letter, "idol idol-of-wisdom; end-turn");
        assertThat(answer.prose()).contains("still want them “end-turn”", "Your turn is still open.");
        assertThat(letter.text() + letter.html() + answer.text())
                .contains("idol-of-wisdom")
                .doesNotContain("idol-of-calm");
    }

    @Test
    @Tag(Suite.LONG)
    void onlyThePlayersOwnMailIsPlayedAndOnlyOnce() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);
        var letter = ada.next();
        var address = letter.header("Reply-To");
        assertThat(address.indexOf('@')).isLessThanOrEqualTo(64);

        var automatic = ada.draft(letter, "place-peasant d1");
        automatic.setHeader("Auto-Submitted", "auto-replied");
        var forged = ada.draft(letter, "place-peasant d1");
        forged.setRecipients(Message.RecipientType.TO, address.replace("3@", "4@"));
        forged.removeHeader("In-Reply-To");
        forged.setText("place-peasant d1");
        ada.send(automatic);
        ada.send(forged);
        assertThat(ada.next().prose()).contains("that was not understood");
        bo.send(bo.draft(letter, "place-peasant d1"));
        assertThat(ada.next().prose()).contains("came from another address");
        assertThat(ada.client.version(match)).isEqualTo(3);

        // This one's tag is lost from the address, and found in In-Reply-To.
        var twice = ada.draft(letter, "place-peasant e2");
        twice.setRecipients(Message.RecipientType.TO, TestMailServer.SERVER);
        ada.send(twice);
        ada.send(twice);
        var answer = ada.next();
        assertThat(answer.header("In-Reply-To")).isEqualTo(twice.getMessageID());
        assertThat(answer.header("Auto-Submitted")).isEqualTo("auto-replied");
        ada.send(ada.draft(answer, "place-peasant d1"));
        assertThat(ada.next().prose()).as("no second answer came between").contains("It is not your turn");
        assertThat(ada.client.read(match + "/log?after=3").getList("items.text"))
                .containsExactly("place-peasant e2");
        assertThat(bo.next().text()).startsWith("Turnpost: it is your turn.");
    }

    @Test
    void aLetterTellsOfASecretCommandAndNotWhatItWas() throws Exception {
        var match = ada.client.start("sealed-bids", bo.client);
        var letter = bo.next();
        ada.client.play(match, "bid 4");
        assertThat(bo.reply(letter, "board").prose())
                .contains(ada.client.name() + " made a secret move")
                .doesNotContain("played bid 4", "coins 4");
    }
}
