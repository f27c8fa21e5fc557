package dev.turnpost.mail;

import static dev.turnpost.api.Client.anonymous;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
@Tag(Suite.LONG)
class AccountMailTest {
    GreenMail office;

    @Inject
    TestClock clock;

    @Inject
    Database database;

    @BeforeEach
    void quiet() {
        clock.forgetAlarms();
    }

    /** The states of the player's mails of one kind, once the outbox has been sorted. */
    private List<String> states(Client player, String kind) {
        await().until(() ->
                database.query(Sql.of("select from outbox"), row -> 1).isEmpty());
        return database.query(
                Sql.of(
                        "select state from deliveries d join players p on p.id = player_id where name = ? and kind = ? order by d.created_at",
                        player.name(),
                        kind),
                row -> row.getString(1));
    }

    @Test
    void anAddressGetsNothingElseUntilItsOwnLinkIsFollowed() throws Exception {
        var ada = new Correspondent(office);
        var link = ada.next().link("confirm");
        assertThat(RestAssured.get(link).asString()).contains("<form method=\"post\">");
        ada.client.create("heroes-of-code", "me");
        ok(202, anonymous().post("/password-resets", Map.of("name", ada.client.name())));
        ok(202, anonymous().post("/password-resets", Map.of("name", "nobody")));
        assertThat(states(ada.client, "notice")).isEmpty();
        assertThat(states(ada.client, "reset")).isEmpty();

        ok(204, anonymous().post("/email-confirmations", Map.of("code", link.substring(link.indexOf('=') + 1))));
        assertThat(ada.client.read("/me").getBoolean("emailConfirmed")).isTrue();
        assertThat(ok(
                                200,
                                ada.client
                                        .request(Map.of("email", "other" + ada.address))
                                        .patch("/me"))
                        .getBoolean("emailConfirmed"))
                .isFalse();
        ok(400, Correspondent.follow(link, Map.of()));
    }

    @Test
    void linksToConfirmAreLimited() throws Exception {
        var ada = new Correspondent(office);
        IntStream.range(0, 4)
                .forEach(i ->
                        ok(200, ada.client.request(Map.of("email", ada.address)).patch("/me")));
        refused(
                429,
                "rate-limited",
                ada.client.request(Map.of("email", "other@players.test")).patch("/me"));
        assertThat(ada.client.read("/me").getString("email")).isEqualTo(ada.address);
    }

    @Test
    void aResetLinkWorksOnceAndForAnHour() throws Exception {
        var ada = Correspondent.confirmed(office);
        var name = Map.of("name", ada.client.name());
        ok(202, anonymous().post("/password-resets", name));
        var late = ada.next().link("reset");
        clock.pass(Duration.ofHours(1));
        ok(400, Correspondent.follow(late, Map.of("password", "new password")));

        ok(202, anonymous().post("/password-resets", name));
        var link = ada.next().link("reset");
        ok(400, Correspondent.follow(link, Map.of("password", "short")));
        ok(400, Correspondent.follow(link.replace("/reset", "/unsubscribe"), Map.of()));
        ok(200, Correspondent.follow(link, Map.of("password", "new password")));
        refused(
                400,
                "malformed",
                anonymous()
                        .post(
                                "/password-resets/complete",
                                Map.of("code", link.substring(link.indexOf('=') + 1), "password", "another password")));
        refused(401, "unauthenticated", ada.client.get("/me"));
        ok(201, anonymous().post("/tokens", Map.of("name", ada.client.name(), "password", "new password")));
    }

    @Test
    void oneClickStopsTheMail() throws Exception {
        var ada = Correspondent.confirmed(office);
        ada.client.create("heroes-of-code", "me");
        var letter = ada.next();
        assertThat(letter.header("List-Unsubscribe-Post")).isEqualTo("List-Unsubscribe=One-Click");
        var link = letter.header("List-Unsubscribe").replaceAll("[<>\\s]", "");
        ok(200, RestAssured.get(link));
        assertThat(ada.client.read("/me").getString("mail")).isEqualTo("every-turn");
        ok(200, RestAssured.given().multiPart("List-Unsubscribe", "One-Click").post(link));
        assertThat(ada.client.read("/me").getString("mail")).isEqualTo("none");
        ada.client.create("heroes-of-code", "me");
        assertThat(states(ada.client, "notice")).hasSize(1);
    }

    @Test
    void mailIsHeldWhileItsReaderPlaysOverHttpAndAnOvertakenTurnIsNotSent() throws Exception {
        var ada = Correspondent.confirmed(office);
        var bo = player();
        var match = ada.client.start("adjacent-lands", bo);
        ada.next();
        for (var cells : List.of(List.of("d1", "d8"), List.of("e2", "e8"))) {
            ada.client.play(match, "place-peasant " + cells.get(0));
            bo.play(match, "place-peasant " + cells.get(1));
            assertThat(states(ada.client, "notice")).last().isEqualTo("pending");
        }
        clock.pass(Duration.ofMinutes(5));
        assertThat(ada.next().prose()).contains("settles on e8");
        await().untilAsserted(
                        () -> assertThat(states(ada.client, "notice")).containsExactly("sent", "unneeded", "sent"));
    }

    @Test
    void aDigestIsOneMailADayWithAnAddressForEachMatch() throws Exception {
        var ada = Correspondent.confirmed(office);
        ok(200, ada.client.request(Map.of("mail", "daily")).patch("/me"));
        clock.pass(Duration.between(
                clock.instant(), clock.instant().truncatedTo(ChronoUnit.DAYS).plus(Duration.ofHours(36))));
        var bo = player();
        var match = ada.client.start("adjacent-lands", bo);
        ada.client.create("heroes-of-code", "me");
        ok(201, bo.post(match + "/messages", Map.of("text", "<script>hello</script>")));
        assertThat(states(ada.client, "digest")).containsExactly("pending");

        clock.pass(Duration.ofDays(1));
        var digest = ada.next();
        assertThat(digest.prose())
                .startsWith("Turnpost: 2 matches wait for you.")
                .contains("<script>hello</script>");
        assertThat(digest.html()).doesNotContain("<script>");
        var mail = ada.draft(digest, "place-peasant d1");
        mail.removeHeader("In-Reply-To");
        mail.setRecipients(
                jakarta.mail.Message.RecipientType.TO,
                digest.text()
                        .lines()
                        .filter(line -> line.startsWith("mailto:"))
                        .findFirst()
                        .orElseThrow()
                        .substring(7));
        ada.send(mail);
        assertThat(ada.next().prose()).contains("Played “place-peasant d1”");
    }

    @Test
    void theDigestComesAtSixInTheReadersMorning() {
        var warsaw = ZoneId.of("Europe/Warsaw");

        assertThat(MailChannel.nextDigest(Instant.parse("2027-03-27T04:59:00Z"), warsaw))
                .isEqualTo("2027-03-27T05:00:00Z");
        assertThat(MailChannel.nextDigest(Instant.parse("2027-03-27T05:00:00Z"), warsaw))
                .as("summer time begins that night")
                .isEqualTo("2027-03-28T04:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({"5.1.1, true", "5.2.2, false", "5.7.1, false"})
    void aHardBouncePausesMailUntilTheAddressIsSetAgain(String status, boolean pauses) throws Exception {
        var ada = Correspondent.confirmed(office);
        ada.client.create("heroes-of-code", "me");
        var report = """
            From: MAILER-DAEMON@players.test
            To: %s
            Content-Type: multipart/report; report-type=delivery-status; boundary=b

            --b
            Content-Type: message/delivery-status

            Final-Recipient: rfc822; %s
            Action: failed
            Status: %s

            --b
            Content-Type: text/rfc822-headers

            Message-ID: %s

            --b--
            """.formatted(
                TestMailServer.SERVER, ada.address, status, ada.next().message().getMessageID());

        ada.send(new MimeMessage(
                null, new ByteArrayInputStream(report.replace("\n", "\r\n").getBytes(UTF_8))));
        // Mail is read in order, so the report has been by the time that this is answered.
        Correspondent.stranger(office).ask("help");

        assertThat(ada.client.read("/me").getBoolean("emailBounced")).isEqualTo(pauses);
        ada.client.create("heroes-of-code", "me");
        assertThat(states(ada.client, "notice")).hasSize(pauses ? 1 : 2);
        assertThat(ok(200, ada.client.request(Map.of("email", ada.address)).patch("/me"))
                        .getBoolean("emailBounced"))
                .isFalse();
    }

    @Test
    void mailThatTheServerRefusesIsSentLater() {
        var ada = player();
        var address = ada.name() + "@players.test";
        ok(200, ada.request(Map.of("email", address)).patch("/me"));
        var errors = Sql.of(
                "select error from deliveries join players p on p.id = player_id where name = ? and error is not null",
                ada.name());
        await().atMost(Duration.ofSeconds(30))
                .until(() -> !database.query(errors, row -> 1).isEmpty());
        office.setUser(address, "secret");
        clock.pass(Duration.ofMinutes(1));
        await().untilAsserted(() -> assertThat(states(ada, "confirmation")).containsExactly("sent"));
    }

    @Test
    void aTokenAloneCannotTakeTheAccount() throws Exception {
        var ada = Correspondent.confirmed(office);
        var thief = Correspondent.confirmed(office);
        var name = Map.of("name", ada.client.name());
        ok(200, ada.client.request(Map.of("email", thief.address)).patch("/me"));
        ok(200, Correspondent.follow(thief.next().link("confirm"), Map.of()));
        assertThat(ada.next().prose()).contains("has been given another address");

        ok(202, anonymous().post("/password-resets", name));
        ok(200, Correspondent.follow(ada.next().link("reset"), Map.of("password", "new password")));
        assertThat(thief.hasMail()).isFalse();
        var owner = new Client(
                ada.client.port(),
                ada.client.name(),
                ok(201, anonymous().post("/tokens", Map.of("name", ada.client.name(), "password", "new password")))
                        .getString("token"));
        assertThat(owner.read("/me").getMap(""))
                .as("letters come back to the owner")
                .containsEntry("email", ada.address)
                .containsEntry("emailConfirmed", true);
    }

    @Test
    void anAddressThatIsGivenWithThePasswordGetsTheResets() throws Exception {
        var ada = Correspondent.confirmed(office);
        var other = Correspondent.confirmed(office);
        refused(
                403,
                "wrong-password",
                ada.client
                        .request(Map.of("email", other.address, "currentPassword", "a guess"))
                        .patch("/me"));
        ok(
                200,
                ada.client
                        .request(Map.of("email", other.address, "currentPassword", Client.PASSWORD))
                        .patch("/me"));
        ok(200, Correspondent.follow(other.next().link("confirm"), Map.of()));

        assertThat(ada.next().text()).contains("letters no longer come here").doesNotContain("/mail/reset");
        ok(202, anonymous().post("/password-resets", Map.of("name", ada.client.name())));
        assertThat(other.next().link("reset")).isNotEmpty();
    }
}
