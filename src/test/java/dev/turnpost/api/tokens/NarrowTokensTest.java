package dev.turnpost.api.tokens;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class NarrowTokensTest {
    @Inject
    TestClock clock;

    @Test
    void theListShowsScopesAndLastUse() {
        var ada = Client.player();
        var bot = ada.narrowedTo("play", "READ", "play");
        assertThat(ada.read("/me/tokens").getString("items[1].lastUsedAt")).isNull();
        ok(200, bot.get("/me/inbox"));
        var listed = ada.read("/me/tokens");
        assertThat(listed.getList("items.scopes")).containsExactly(null, List.of("read", "play"));
        assertThat(listed.getList("items.lastUsedAt")).doesNotContainNull();
    }

    @Test
    void aTicketHasItsTokensScopesAndBothEndWithTheToken() throws IOException {
        var ada = Client.player();
        var expiry = clock.instant().plus(Duration.ofMinutes(5));
        var bot = new Client(
                ada.port(),
                ada.name(),
                ok(
                                201,
                                ada.post(
                                        "/me/tokens",
                                        Map.of(
                                                "label",
                                                "brief",
                                                "scopes",
                                                List.of("read"),
                                                "expiresAt",
                                                expiry.toString())))
                        .getString("token"));
        var ticket = "?ticket=" + ok(201, bot.post("/tickets")).getString("ticket");
        ok(200, Client.anonymous().get("/me/inbox" + ticket));
        var refusal = Client.anonymous().get("/me/export" + ticket);
        refused(403, "insufficient-scope", refusal);
        assertThat(refusal.header("WWW-Authenticate")).contains("insufficient_scope");

        try (var stream = Listener.open(bot, "/me/stream")) {
            clock.pass(Duration.ofMinutes(6));
            refused(401, "unauthenticated", bot.get("/me"));
            refused(401, "unauthenticated", Client.anonymous().get("/me/inbox" + ticket));
            ada.create("adjacent-lands", "me", "bot:random");
            stream.assertEnded();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"label": "x", "scopes": []}                                                | scopes
            {"label": "x", "scopes": ["account"]}                                       | scopes[0]
            {"label": " ", "scopes": ["read"]}                                          | label
            {"label": "x", "scopes": ["read"], "expiresAt": "2001-01-01T00:00:00Z"}     | expiresAt
            {"label": "x", "scopes": ["read"], "expiresAt": "+999999-01-01T00:00:00Z"}  | expiresAt
            """)
    void aRequestThatMakesNoSenseNamesItsField(String body, String field) {
        var ada = Client.player();
        assertThat(refused(400, "malformed", ada.post("/me/tokens", body)).getString("field"))
                .isEqualTo(field);
        assertThat(ada.read("/me/tokens").getList("items")).hasSize(1);
    }

    @Test
    void theyAreCappedAndANewPasswordRevokesThem() {
        var ada = Client.player();
        var bots = Stream.generate(() -> ada.narrowedTo("read")).limit(6).toList();
        refused(429, "rate-limited", ada.post("/me/tokens", Map.of("label", "x", "scopes", List.of("read"))));
        ok(
                200,
                ada.request(Map.of("password", "another horse", "currentPassword", Client.PASSWORD))
                        .patch("/me"));
        refused(401, "unauthenticated", bots.get(0).get("/me"));
    }

    @Test
    void aProgramsAccountIsShownAsOne() {
        var ada = Client.player();
        var bot = Client.player();
        var match = ada.contest(ada.start("adjacent-lands", bot), bot);
        assertThat(ok(200, bot.request(Map.of("program", true)).patch("/me")).getBoolean("program"))
                .isTrue();
        assertThat(ada.read(match).getList("seats.program")).containsExactly(false, true);
        assertThat(ada.read("/matches?player=" + bot.name()).getList("items[0].seats.program"))
                .containsExactly(false, true);
        assertThat(ada.read("/players/" + bot.name()).getBoolean("program")).isTrue();
        ok(200, ada.post(match + "/resign"));
        assertThat(ada.read("/games/adjacent-lands/leaderboard?limit=500")
                        .getList("items.findAll { it.program }.player"))
                .contains(bot.name())
                .doesNotContain(ada.name());
    }
}
