package dev.turnpost.api.tokens;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class DeviceFlowTest {
    private static final String GRANT = "grant_type=urn%3Aietf%3Aparams%3Aoauth%3Agrant-type%3Adevice_code";

    @Inject
    TestClock clock;

    private static JsonPath ask() {
        return ok(
                200,
                Client.anonymous()
                        .post("/oauth/device-authorization", "client_id=Zo%C3%AB%27s+bot&scope=read+play&audience=x"));
    }

    private static Response poll(JsonPath codes) {
        return Client.anonymous()
                .post("/oauth/token", GRANT + "&client_id=x&device_code=" + codes.getString("device_code"));
    }

    private static String error(Response response) {
        return ok(400, response).getString("error");
    }

    private static String page(JsonPath codes) {
        return "/me/devices/" + codes.getString("user_code");
    }

    @Test
    void aProgramGetsItsTokenOnceAndOnlyAfterApproval() {
        var ada = Client.player();
        var codes = ask();
        assertThat(codes.getString("verification_uri_complete")).endsWith("/device#" + codes.getString("user_code"));
        assertThat(error(poll(codes))).isEqualTo("authorization_pending");
        assertThat(error(poll(codes))).isEqualTo("slow_down");
        clock.pass(Duration.ofSeconds(codes.getInt("interval")));
        assertThat(error(poll(codes))).isEqualTo("authorization_pending");

        var typed = "/me/devices/%20"
                + codes.getString("user_code").toLowerCase(Locale.ROOT).replace("-", "%E2%80%93");
        assertThat(ada.read(typed).getString("label")).isEqualTo("Zoë's bot");
        ok(200, ada.post(typed + "/approve"));
        refused(404, "not-found", Client.player().post(typed + "/approve"));

        var answers = Client.atOnce(4, i -> poll(codes));
        assertThat(answers).map(Response::statusCode).containsExactlyInAnyOrder(200, 400, 400, 400);
        var token = answers.stream()
                .filter(answer -> answer.statusCode() == 200)
                .findAny()
                .orElseThrow()
                .jsonPath();
        assertThat(token.getString("scope")).isEqualTo("read play");
        var bot = new Client(ada.port(), ada.name(), token.getString("access_token"));
        assertThat(bot.read("/me").getString("name")).isEqualTo(ada.name());
        refused(403, "insufficient-scope", bot.post(page(ask()) + "/approve"));
        assertThat(ada.read("/me/tokens").getList("items.label")).containsExactly(null, "Zoë's bot");
        assertThat(error(poll(codes))).isEqualTo("invalid_grant");
    }

    @Test
    void aDenialAnExpiryAndARevokedApproverGiveNoToken() {
        var ada = Client.player();
        var denied = ask();
        ok(200, ada.post(page(denied) + "/deny"));
        assertThat(error(poll(denied))).isEqualTo("access_denied");

        var late = ask();
        clock.pass(Duration.ofSeconds(late.getInt("expires_in")));
        refused(404, "not-found", ada.post(page(late) + "/approve"));
        assertThat(error(poll(late))).isEqualTo("expired_token");

        var stolen = ask();
        ok(200, ada.post(page(stolen) + "/approve"));
        ada.delete("/me/tokens/" + ada.read("/me/tokens").getString("items[0].id"))
                .then()
                .statusCode(204);
        assertThat(error(poll(stolen))).isEqualTo("invalid_grant");
    }

    @Test
    void codesCannotBeGuessed() {
        var ada = Client.player();
        IntStream.range(0, 20).forEach(i -> refused(404, "not-found", ada.get("/me/devices/AAAA-AAAA")));
        refused(429, "rate-limited", ada.get(page(ask())));
    }

    @ParameterizedTest
    @CsvSource({
        "device-authorization, scope=read, invalid_request",
        "device-authorization, client_id=a&client_id=b, invalid_request",
        "device-authorization, client_id=a%00, invalid_request",
        "device-authorization, client_id=100%, invalid_request",
        "device-authorization, client_id=a&scope=account, invalid_scope",
        "token, grant_type=password, unsupported_grant_type",
        "token, device_code=x, invalid_request",
        "token, " + GRANT + "&device_code=x, invalid_grant"
    })
    void errorsAreThoseOfOAuth(String route, String form, String expected) {
        assertThat(error(Client.anonymous().post("/oauth/" + route, form))).isEqualTo(expected);
    }

    @Test
    void aLibraryCanFindTheRoutes() {
        var metadata =
                RestAssured.get("/.well-known/oauth-authorization-server").jsonPath();
        var path =
                URI.create(metadata.getString("device_authorization_endpoint")).getPath();
        assertThat(ok(200, RestAssured.given().formParam("client_id", "x").post(path))
                        .getString("user_code"))
                .matches("[A-Z]{4}-[A-Z]{4}");
    }
}
