package dev.turnpost.api.tokens;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.players.TokenLookups;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A turn with a token that has just been used is checked in its own append. */
@QuarkusTest
class PresumedTokensTest {
    private static final String FIRST = "place-peasant d1";

    @Inject
    TestClock clock;

    @Inject
    Database database;

    @Inject
    TokenLookups lookups;

    @ParameterizedTest
    @CsvSource({
        "place-peasant d1, new, ''",
        "pass, new, ''",
        "no such command, new, ''",
        "place-peasant e2, first, ''",
        "'', new, ''",
        "{, new, ''",
        "pass, new, ?seen=soon",
        "pass, new, ?include=more"
    })
    void oneThatAnotherNodeHasRevokedDoesNothingAndLearnsNothing(String command, String key, String query) {
        var ada = Client.player();
        var bob = Client.player();
        var match = ada.start("adjacent-lands", bob);
        ok(200, ada.postOnce("first", match + "/commands", "place-peasant e2"));
        bob.play(match, "place-peasant e8");
        int version = bob.version(match);
        var token = lookups.presumed(ada.token()).orElseThrow().bearer().token();

        database.write(Sql.of("delete from tokens where id = ?", token));

        refused(401, "unauthenticated", ada.postOnce(key, match + "/commands" + query, command));
        assertThat(bob.version(match)).isEqualTo(version);
        assertThat(lookups.presumed(ada.token())).isEmpty();
    }

    @Test
    void itStillHasOnlyItsScopes() {
        var ada = Client.player();
        var match = ada.start("adjacent-lands", Client.player());
        var reader = ada.narrowedTo("read");
        ok(200, reader.get(match));

        refused(403, "insufficient-scope", reader.post(match + "/commands", FIRST));
    }

    @Test
    void itExpiresOnTime() {
        var ada = Client.player();
        var match = ada.start("adjacent-lands", Client.player());
        var grant = Map.of(
                "label",
                "brief",
                "scopes",
                List.of("read", "play"),
                "expiresAt",
                clock.instant().plusSeconds(30).toString());
        var bot = new Client(
                ada.port(), ada.name(), ok(201, ada.post("/me/tokens", grant)).getString("token"));
        ok(200, bot.get(match));

        clock.pass(Duration.ofSeconds(31));

        refused(401, "unauthenticated", bot.post(match + "/commands", FIRST));
    }

    @Test
    void itsUseIsNotedAgainAfterAMinute() {
        var ada = Client.player();
        var match = ada.start("adjacent-lands", Client.player());
        var bot = ada.narrowedTo("read", "play");
        ok(200, bot.get(match));
        clock.pass(Duration.ofSeconds(61));
        var later = clock.instant();

        bot.play(match, FIRST);

        assertThat(Instant.parse(ada.read("/me/tokens").getString("items[1].lastUsedAt")))
                .isAfterOrEqualTo(later);
    }

    @Test
    void oneThatAnotherNodeHasRevokedNeitherCreatesNorJoins() {
        var ada = Client.player();
        var room = ada.create("adjacent-lands", "me", "open");
        var newMatch = Map.of("game", "adjacent-lands", "seats", List.of("me", "open"));
        List<Function<Client, Response>> requests = List.of(
                late -> late.post(room + "/join"),
                late -> late.post("/matches/0000000000000000/join"),
                late -> late.post("/matches", newMatch),
                late -> late.postOnce("key", "/matches", newMatch),
                late -> late.post("/matches", Map.of("game", "chess")));
        for (var request : requests) {
            var late = Client.player();
            late.read("/me");
            database.write(Sql.of(
                    "delete from tokens where id = ?",
                    lookups.presumed(late.token()).orElseThrow().bearer().token()));

            refused(401, "unauthenticated", request.apply(late));
            assertThat(ada.listed("/matches?player=" + late.name())).isEmpty();
        }
    }
}
