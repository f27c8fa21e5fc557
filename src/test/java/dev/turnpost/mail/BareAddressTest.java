package dev.turnpost.mail;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import jakarta.mail.internet.InternetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
@Tag(Suite.LONG)
class BareAddressTest {
    GreenMail office;

    @Inject
    TestClock clock;

    @BeforeEach
    void quiet() {
        clock.forgetAlarms();
    }

    private Correspondent signUp() throws Exception {
        var person = Correspondent.stranger(office);
        var question = person.ask("Sign-up " + person.client.name());
        assertThat(person.reply(question, "Confirm.").prose())
                .contains("You are now the player " + person.client.name());
        return person;
    }

    @Test
    void twoStrangersSignUpAndFinishAMatchWithNoHttpCall() throws Exception {
        var ada = signUp();
        var bo = signUp();

        assertThat(ada.reply(ada.ask("challenge " + bo.client.name() + " Adjacent Lands"), "yes")
                        .text())
                .startsWith("Turnpost: the invitation is made.");
        assertThat(bo.reply(bo.next("you are invited", clock), "join").prose()).contains("You have taken your seat.");
        var first =
                List.of("place-peasant d1 e2", "place-peasant e3 e4", "place-warrior e5", "move e5 e7", "move e7 e9");
        var second = List.of("d8", "c7", "b6", "a5", "a4");
        for (int i = 0; i < first.size(); i++) {
            assertThat(ada.reply(ada.next("it is your turn", clock), first.get(i))
                            .text())
                    .startsWith("Turnpost: your commands were played.");
            bo.reply(bo.next("it is your turn", clock), "place-peasant " + second.get(i));
        }

        var result = ada.next("the match is over", clock);
        assertThat(result.prose()).contains(ada.client.name() + " wins.");
        assertThat(ada.reply(result, "say Good game!").prose()).contains("You have said: Good game!");
        assertThat(bo.next("you have a message", clock).prose()).contains("Good game!");
    }

    @Test
    void anAccountMadeByMailHasNoPasswordUntilItAsksForOne() throws Exception {
        var ada = signUp();
        var credentials = Map.of("name", ada.client.name(), "password", "new password");
        ok(401, anonymous().post("/tokens", credentials));

        ok(202, anonymous().post("/password-resets", Map.of("name", ada.client.name())));
        ok(200, Correspondent.follow(ada.next().link("reset"), Map.of("password", "new password")));

        ok(201, anonymous().post("/tokens", credentials));
    }

    @Test
    void aForgedSenderLearnsNothingAndChangesNothing() throws Exception {
        var ada = Correspondent.confirmed(office);
        var forger = Correspondent.stranger(office);
        var forged = forger.compose("vacation 7 days", "");
        forged.setFrom(ada.address);
        forged.setReplyTo(InternetAddress.parse(forger.address));

        forger.send(forged);
        var question = ada.next();
        forger.send(forger.draft(question, "confirm"));

        assertThat(forger.ask("matches").prose()).contains("This address has no account yet.");
        assertThat(ada.ask("vacation").prose()).contains("Your clocks are running.");
        assertThat(ada.reply(question, "confirm").prose()).contains("Your clocks are paused until");
        assertThat(ada.reply(ada.ask("vacation end"), "confirm").prose()).contains("Your clocks are running.");
    }

    @Test
    void aPlayerIsToldTheirMatchesAndAMistakeIsNamed() throws Exception {
        var ada = Correspondent.confirmed(office);
        ok(200, ada.client.request(Map.of("mail", "none")).patch("/me"));
        ada.client.create("necromancers", List.of("me", "bot:random"), Map.of("title", "Bones"));

        assertThat(ada.ask("matches").prose()).contains("Bones, Necromancers", "It is your turn.", "mailto:turns+");
        assertThat(ada.ask("play chess").prose()).contains("Name one of these games:", "Tea Wars");
        assertThat(ada.ask("challenge nobody-at-all tea wars").prose()).contains("no other player of that name");
        assertThat(ada.ask("How does this work").prose()).contains("not understood", "sign-up NAME");
    }

    @Test
    void aStrangersAnswersAreFewAndRepeatNothing() throws Exception {
        var stranger = Correspondent.stranger(office);
        stranger.send(stranger.compose("Cheap watches", "Buy now"));

        assertThat(stranger.ask("sign-up www.spam.test").text())
                .startsWith("Turnpost: nothing was done.")
                .doesNotContain("spam");
        for (int i = 1; i < 10; i++) {
            assertThat(stranger.ask("games").prose()).contains("Tea Wars");
        }
        stranger.send(stranger.compose("help", ""));

        // Mail is read in order, and another address has a cap of its own.
        assertThat(Correspondent.stranger(office).ask("help").prose()).contains("sign-up NAME");
        assertThat(stranger.hasMail()).isFalse();
    }

    @Test
    void aChallengeChoosesThePostalPace() throws Exception {
        var ada = Correspondent.confirmed(office);

        ada.reply(ada.ask("challenge " + Client.player().name() + " warriors"), "yes");

        var match = ada.client.listed("/matches?player=" + ada.client.name()).get(0);
        assertThat(ada.client.read(match).getString("options.pace")).isEqualTo("postal");
    }
}
