package dev.turnpost.api;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.Suite;
import dev.turnpost.games.Xml;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BadInputTest {
    private static final List<String> UNSTORABLE = List.of("a\\u0000b", "a\\ud800b", "a\\udc00");
    private static final List<String> STORABLE =
            List.of("🎲👩‍👩‍👧", "שלום \u202Eمرحبا", "'); drop table entries; --", "</title><script>&amp;\uFFFF");

    private Client ada;
    private String match;

    @BeforeEach
    void start() {
        ada = player();
        match = ada.start("adjacent-lands", player());
    }

    /** A valid body for each route that takes one. */
    private Map<String, String> bodies() {
        var move = "{'type':'move','from':'e1','to':'e2','convert':'e3'}";
        var bodies = new HashMap<String, String>();
        bodies.put(
                "POST /players",
                "{'name':'" + Client.freshName() + "','password':'long enough','email':'a@example.org'}");
        bodies.put("POST /tokens", "{'name':'" + ada.name() + "','password':'" + Client.PASSWORD + "','label':'l'}");
        bodies.put(
                "PATCH /me", "{'email':'a@example.org','mail':'none','currentPassword':'x','password':'long enough'}");
        bodies.put("PUT /me/vacation", "{'until':'2020-01-01T00:00:00Z'}");
        bodies.put("POST /me/webhooks", "{'url':'nowhere','format':'json'}");
        bodies.put("POST /password-resets", "{'name':'nobody'}");
        bodies.put("POST /password-resets/complete", "{'code':'c','password':'long enough'}");
        bodies.put("POST /email-confirmations", "{'code':'c'}");
        bodies.put(
                "POST /matches",
                "{'game':'adjacent-lands','seats':['me','open'],'title':'t','visibility':'public','clock':{'perTurn':'P1D'},'options':{'position':['x']}}");
        bodies.put("POST " + match + "/join", "{'invite':'i'}");
        bodies.put("POST " + match + "/commands", move);
        bodies.put("POST " + match + "/preview", move);
        bodies.put("POST " + match + "/messages", "{'text':'t'}");
        bodies.put("PUT " + match + "/note", "{'text':'t'}");
        bodies.put("PUT " + match + "/plan", "{'steps':[{'after':['pass'],'play':['pass'],'then':[{'play':'pass'}]}]}");
        bodies.put("POST " + match + "/proposals", "{'kind':'draw'}");
        bodies.put("POST " + match + "/forks", "{'seats':['me','open'],'title':'t'}");
        return bodies;
    }

    private Response send(String route, String body) {
        return ada.request(body)
                .request(route.substring(0, route.indexOf(' ')), route.substring(route.indexOf(' ') + 1));
    }

    /** The body once for each of its strings, names included, with that string replaced. */
    private static Stream<String> spoiled(String template, String text) {
        var body = template.replace('\'', '"');
        return Pattern.compile("\"[^\"]*\"")
                .matcher(body)
                .results()
                .map(found -> body.substring(0, found.start()) + '"' + text + '"' + body.substring(found.end()));
    }

    @Test
    @Tag(Suite.LONG)
    void aNulOrHalfASurrogateIsRefusedInEveryField() {
        bodies().forEach((route, template) -> UNSTORABLE.stream()
                .flatMap(text -> spoiled(template, text))
                .forEach(body -> assertThat(
                                refused(400, "malformed", send(route, body)).getString("detail"))
                        .contains("NUL")));
        refused(400, "malformed", ada.post(match + "/commands", "place-peasant d1 # \0"));
        assertThat(ada.version(match)).isEqualTo(3);
    }

    @Test
    @Tag(Suite.LONG)
    void noOtherTextInAnyFieldBreaksTheServer() {
        bodies().forEach((route, template) -> STORABLE.stream()
                .flatMap(text -> spoiled(template, text))
                .forEach(body -> assertThat(send(route, body).statusCode())
                        .as("%s %s", route, body)
                        .isLessThan(500)));
    }

    @Test
    void titlesAndLabelsAreStoredIntactAndStayText() {
        for (var text : STORABLE) {
            var titled = ada.create("adjacent-lands", List.of("me", "bot:random"), Map.of("title", text));
            assertThat(ada.read(titled).getString("title")).isEqualTo(text);
            assertThat(ada.read("/me/inbox").getList("items.title")).contains(text);
            assertThat(ada.get(titled + "/board.txt").asString()).startsWith(text);
            var picture = Xml.elements(new String(ada.get(titled + "/board.svg").asByteArray(), UTF_8));
            assertThat(picture).noneMatch(element -> element.getTagName().equals("script"));
            assertThat(picture.get(1).getTextContent()).isEqualTo(text.replace('\uFFFF', '\uFFFD'));
            ok(201, ada.post("/tokens", Map.of("name", ada.name(), "password", Client.PASSWORD, "label", text)));
            assertThat(ada.read("/me/tokens").getList("items.label")).contains(text);
        }
    }

    @Test
    void aTitleIsOneLineOf120Characters() {
        ada.create("high-card", List.of("me"), Map.of("title", "😀".repeat(120)));
        for (var title : List.of("x".repeat(121), "a\nb", "\u001b[2J")) {
            assertThat(refused(
                                    400,
                                    "malformed",
                                    ada.post(
                                            "/matches",
                                            Map.of("game", "high-card", "seats", List.of("me"), "title", title)))
                            .getString("field"))
                    .isEqualTo("title");
        }
    }

    @Test
    @Tag(Suite.LONG)
    void brokenJsonIsRefusedOnEveryRoute() {
        var broken = List.of(
                "{",
                "{\"a\": }",
                "{} {}",
                "{\"a\": 1, \"a\": 2}",
                "[1,]",
                "{'a': 1}",
                "[[]]",
                "{\"a\": 1e999999999}",
                "[".repeat(33) + "]".repeat(33),
                "[".repeat(30_000));
        bodies().keySet().forEach(route -> broken.forEach(body -> refused(400, "malformed", send(route, body))));
        assertThat(refused(400, "malformed", ada.post("/matches", "{\n\"game\": 1,\n,}"))
                        .getInt("line"))
                .isEqualTo(3);
        assertThat(refused(400, "malformed", ada.post("/matches", "[".repeat(33) + "]".repeat(33)))
                        .getString("detail"))
                .contains("32 levels");
    }

    @Test
    void aBodyOfNullIsAnsweredAsNoBodyIs() {
        bodies().keySet()
                .forEach(route -> assertThat(send(route, "null").statusCode())
                        .as(route)
                        .isEqualTo(send(route, "").statusCode()));
    }

    @Test
    void aBodyMayBe64KiBAndNoMore() {
        var full = "place-peasant d1 #" + "x".repeat(64 * 1024 - 18);
        ok(200, ada.post(match + "/preview", full));
        ok(200, ada.post(match + "/commands", full));
        bodies().keySet().forEach(route -> refused(413, "too-large", send(route, full + "x")));
        refused(413, "too-large", ada.post("/matches", "x".repeat(12 << 20)));
    }

    @Test
    void aChunkedBodyIsHeldToTheSameLimit() throws Exception {
        // Turns are read on the event loop, and all else on a worker.
        for (var path : List.of("/players", match + "/commands")) {
            var request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + ada.port() + "/api/v1" + path))
                    .header("Authorization", "Bearer " + ada.token())
                    .version(HttpClient.Version.HTTP_1_1)
                    .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[100_000])));
            var response = HttpClient.newHttpClient().send(request.build(), HttpResponse.BodyHandlers.ofString());
            assertThat(response.statusCode()).isEqualTo(413);
            assertThat(response.body()).contains("too-large");
        }
    }

    @Test
    void bytesThatAreNotInTheDeclaredCharsetAreRefused() {
        var latin = "place-peasant d1 # é".getBytes(StandardCharsets.ISO_8859_1);
        refused(
                400,
                "malformed",
                ada.request()
                        .contentType("text/plain; charset=UTF-8")
                        .body(latin)
                        .post(match + "/preview"));
        ok(
                200,
                ada.request()
                        .contentType("text/plain; charset=ISO-8859-1")
                        .body(latin)
                        .post(match + "/preview"));
    }

    @Test
    void noParameterBreaksTheServer() {
        var paths = Stream.of(
                match + "?at=",
                match + "/board.svg?at=",
                match + "/log?after=",
                match + "/log?cursor=",
                "/matches?cursor=",
                "/matches?limit=",
                "/matches?status=",
                "/matches?game=",
                "/me/inbox?cursor=",
                "/me/tokens?cursor=",
                "/games?cursor=",
                "/games/",
                "/matches/");
        paths.forEach(path -> Stream.of(
                        "%00", "%ED%A0%80", "%F0%9F%8E%B2", "-1", "1.5x_", "99999999999999999999", "%27")
                .forEach(value -> {
                    var response = ada.get(path + value);
                    assertThat(response.statusCode()).as(path + value).isIn(400, 404);
                    assertThat(response.contentType()).startsWith("application/problem+json");
                }));
        refused(400, "malformed", ada.get("/matches?limit=501"));
        refused(400, "malformed", ada.get("/matches?player=%00"));
        refused(400, "malformed", ada.postOnce("k".repeat(256), match + "/commands", "place-peasant d1"));
    }

    @Test
    void theFrameworksOwnErrorsAreProblems() {
        refused(404, "not-found", ada.get("/nothing"));
        refused(405, "method-not-allowed", ada.request().delete("/games"));
        assertThat(ada.request().post(match + "/plan").header("Allow")).isEqualTo("DELETE, GET, HEAD, OPTIONS, PUT");
        assertThat(ada.request().basePath("/").put("/matches/x").header("Allow"))
                .isEqualTo("GET, HEAD, OPTIONS");
        refused(406, "not-acceptable", ada.request().accept("image/png").get("/games"));
    }
}
