package dev.turnpost.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@Tag(Suite.LONG)
class ReplyVerbsTest {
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

    @Test
    void questionsAndAPreviewChangeNothing() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);
        var letter = ada.next();

        assertThat(ada.reply(letter, "moves\nrules\nhelp\nboard").prose())
                .contains("Your moves", "The rules of Adjacent Lands", "say TEXT");
        assertThat(ada.reply(letter, "preview\nplace-peasant d1\nsay Hello").prose())
                .contains("nothing was played", "A peasant settles on d1.", "Not done “a message”");

        assertThat(ada.client.version(match)).isEqualTo(3);
        assertThat(ada.client.read(match + "/messages").getList("items")).isEmpty();
    }

    @Test
    void aMoveAMessageAndAPlanGoInOneReply() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);

        var answer = ada.reply(ada.next(), "place-peasant d1 e2\nsay Good luck!\nif place-peasant d8 then move e2 e3");
        bo.client.play(match, "place-peasant d8");

        assertThat(answer.prose())
                .contains("Played “place-peasant d1 e2”", "You have said: Good luck!", "Your plan is saved");
        assertThat(bo.client.read(match + "/messages").getList("items.text")).containsExactly("Good luck!");
        await().untilAsserted(
                        () -> assertThat(ada.client.read(match + "/log?after=5").getList("items.text"))
                                .containsExactly("move e2 e3"));
    }

    @Test
    void whatFollowsARefusalIsNotDone() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);

        assertThat(ada.reply(ada.next(), "place-warrior e2\nsay Take that").prose())
                .contains("nothing was played", "Not done “a message”");

        assertThat(ada.client.read(match + "/messages").getList("items")).isEmpty();
    }

    @Test
    void resigningIsAskedOnceMore() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);
        var letter = ada.next();

        ada.reply(letter, "resign");
        var question = ada.reply(letter, "resign");
        assertThat(question.text()).startsWith("Turnpost: do you really resign?");
        assertThat(ada.reply(question, "No").prose()).contains("nothing was played");
        assertThat(ada.client.version(match)).isEqualTo(3);

        assertThat(ada.reply(question, "resign").prose()).contains("You have resigned.");
        assertThat(ada.client.read(match).getList("result.winners")).containsExactly(2);
    }

    @ParameterizedTest
    @CsvSource({
        "draw, accept, finished",
        "draw, decline, running",
        "abort, accept, aborted",
        "takeback, accept, running"
    })
    @Tag(Suite.LONG)
    void aProposalIsMadeAndAnsweredByMail(String kind, String word, String status) throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);

        assertThat(ada.reply(ada.next(), "place-peasant d1\n" + kind).prose()).contains("You have asked for");
        var proposal = bo.next("you have a proposal", clock);
        assertThat(proposal.prose()).contains(ada.client.name() + " proposes");
        bo.send(bo.draft(proposal, word));

        bo.next("done", clock);
        assertThat(ada.client.read(match).getString("status")).isEqualTo(status);
        assertThat(ada.client.read(match).getList("proposals")).isEmpty();
    }

    @Test
    void anInvitationIsDeclined() throws Exception {
        var match = ada.client.create("adjacent-lands", "me", "@" + bo.client.name());

        assertThat(bo.reply(bo.next(), "decline").prose()).contains("You have given the seat back.");

        assertThat(ada.client.get(match).asString()).doesNotContain(bo.client.name());
    }

    @Test
    void aReplyIsFoundByWhateverIsLeftOfItsTagAndFromAnyTagOfItsSender() throws Exception {
        ada.client.start("adjacent-lands", bo.client);
        var letter = ada.next();
        var byReferences = ada.compose("Re: hello", "moves");
        byReferences.setHeader("References", "<a@b> " + letter.message().getMessageID());
        byReferences.setFrom(ada.address.replace("@", "+games@"));
        var byFoot = ada.compose("Re: hello", "moves\n\n" + letter.text());

        for (var mail : List.of(byReferences, byFoot)) {
            ada.send(mail);
            assertThat(ada.next().prose()).contains("Your moves");
        }
    }

    @Test
    void aForgeryIsNotPlayedAndAnUnmarkedAutoReplyIsNotAnswered() throws Exception {
        var match = ada.client.start("adjacent-lands", bo.client);
        var letter = ada.next();
        var away = ada.draft(letter, "Ich bin bis Montag nicht im Büro.");
        away.setSubject("Abwesenheitsnotiz: " + letter.message().getSubject());
        var forged = ada.draft(letter, "place-peasant d1");
        forged.setHeader("Authentication-Results", "mx.turnpost.test; dmarc=fail header.from=players.test");

        ada.send(away);
        ada.send(forged);

        assertThat(ada.next().prose()).contains("(DMARC)");
        assertThat(ada.client.version(match)).isEqualTo(3);
    }
}
