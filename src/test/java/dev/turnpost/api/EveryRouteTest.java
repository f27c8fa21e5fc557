package dev.turnpost.api;

import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.turnpost.Suite;
import dev.turnpost.rules.Lists;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Walks the OpenAPI file, so that a new route is tried without anybody remembering to. */
@QuarkusTest
class EveryRouteTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final List<String> WRONG_JSON =
            List.of("null", "true", "-1", "1e30", "\"\"", "\"x\"", "[]", "[null]", "{\"x\": {}}");
    private static final List<String> WRONG_TEXT = List.of("-1", "0", "99999999999", "x", "%20");

    private JsonNode spec;
    private Client owner;
    private Client bystander;
    private String match;
    private String tournament;

    private record Route(String method, String path, JsonNode operation) {
        boolean isForOperators() {
            return path.startsWith("/operator/");
        }

        boolean needsToken() {
            return operation.get("security").valueStream().noneMatch(JsonNode::isEmpty);
        }

        @Override
        public String toString() {
            return method + " " + path;
        }
    }

    @BeforeEach
    void aPrivateMatchRuns() throws IOException {
        spec = new YAMLMapper().readTree(new File("openapi/openapi.yaml"));
        owner = Client.player();
        bystander = Client.player();
        match = owner.create("adjacent-lands", List.of("me", "bot:random"), Map.of("visibility", "private"));
        tournament = Client.ok(
                        201,
                        owner.post(
                                "/tournaments",
                                Map.of("game", "adjacent-lands", "format", "swiss", "visibility", "private")))
                .getString("id");
    }

    private List<Route> routes() {
        var routes = new ArrayList<Route>();
        spec.get("paths")
                .properties()
                .forEach(path -> path.getValue()
                        .properties()
                        .forEach(method -> routes.add(new Route(
                                method.getKey().toUpperCase(Locale.ROOT),
                                path.getKey().substring("/api/v1".length()),
                                method.getValue()))));
        assertThat(routes).hasSizeGreaterThan(50);
        return routes;
    }

    private String path(Route route, Map<String, String> values) {
        var filled = route.path;
        for (var value : values.entrySet()) {
            filled = filled.replace("{" + value.getKey() + "}", value.getValue());
        }
        return filled.replace("/matches/{id}", match)
                .replace("{id}", UUID.randomUUID().toString())
                .replace("{game}", "adjacent-lands")
                .replace("{name}", bystander.name())
                .replace("{tournament}", tournament)
                .replace("{match}", match.substring("/matches/".length()))
                .replace("{message}", UUID.randomUUID().toString())
                .replace("{code}", "BBBB-BBBB")
                .replace("{n}", "1");
    }

    private JsonNode resolved(JsonNode node) {
        return node.has("$ref")
                ? resolved(spec.at(node.get("$ref").asText().substring(1)))
                : node.has("anyOf") ? resolved(node.at("/anyOf/0")) : node;
    }

    private JsonNode bodySchema(Route route) {
        return resolved(resolved(route.operation.path("requestBody")).at("/content/application~1json/schema"));
    }

    /** A value that fits, with the required fields alone. */
    private JsonNode sample(JsonNode reference) {
        var schema = resolved(reference);
        if (schema.has("examples") || schema.has("enum")) {
            return schema.get(schema.has("enum") ? "enum" : "examples").get(0);
        }
        var type = schema.path("type").toString();
        if (type.contains("string")) {
            return JSON.valueToTree("adjacent-lands");
        }
        if (type.contains("array")) {
            return JSON.createArrayNode().add(sample(schema.get("items")));
        }
        var object = JSON.createObjectNode();
        schema.path("required")
                .forEach(name -> object.set(name.asText(), sample(schema.at("/properties/" + name.asText()))));
        return object;
    }

    private String body(Route route) {
        return bodySchema(route).has("properties")
                ? sample(bodySchema(route)).toString()
                : route.operation.has("requestBody") ? "place-peasant d1" : "";
    }

    private Response send(Client caller, Route route) {
        return caller.request(body(route)).request(route.method, path(route, Map.of()));
    }

    @Test
    void withNoTokenARouteThatNeedsOneIs401AndAPrivateMatchIs404() {
        for (var route : routes()) {
            if (route.needsToken()) {
                refused(401, "unauthenticated", send(Client.anonymous(), route));
            } else if (route.path.startsWith("/matches/{id}") || route.path.startsWith("/tournaments/")) {
                hidden(route, send(Client.anonymous(), route));
            } else {
                assertThat(route.toString())
                        .as("only these are open to all")
                        .matches(
                                "GET /(server|results|rooms/stream|tournaments|games.*|matches|players/.*)|POST /(oauth/.*|players|tokens|password-resets.*|email-confirmations)");
            }
        }
    }

    @Test
    @Tag(Suite.LONG)
    void aNarrowTokenOpensTheRoutesOfItsScopesAndNoOthers() {
        owner.appointed();
        var scopes = List.of("read", "play", "chat", "matches");
        var full = owner.narrowedTo(scopes.toArray(String[]::new));
        for (var scope : scopes) {
            var with = owner.narrowedTo(scope);
            for (var route : routes()) {
                var needed = route.operation.get("x-scope").asText();
                if (!needed.equals(scope) && !needed.equals("none")) {
                    assertThat(refused(403, "insufficient-scope", send(with, route))
                                    .getString("detail"))
                            .as("%s", route)
                            .contains(needed.equals("account") ? "manages the account" : "\"" + needed + "\"");
                } else if (!route.path.endsWith("/stream")) {
                    assertThat(send(with, route).asString()).as("%s", route).doesNotContain("insufficient-scope");
                }
            }
        }
        var ofTheAccount = Lists.filter(
                routes(), route -> route.operation.get("x-scope").asText().equals("account"));
        ofTheAccount.forEach(route -> refused(403, "insufficient-scope", send(full, route)));
        assertThat(ofTheAccount)
                .map(Route::toString)
                .contains(
                        "DELETE /me",
                        "PATCH /me",
                        "POST /me/tokens",
                        "POST /me/webhooks",
                        "GET /me/export",
                        "POST /me/devices/{code}/approve")
                .containsAll(Lists.map(Lists.filter(routes(), Route::isForOperators), Route::toString))
                .as("a route that a program would want has been given a scope")
                .allMatch(route -> route.matches("\\w+ /(me|operator|reports).*"));
    }

    @Test
    void aRevokedTokenIs401Everywhere() {
        owner.request()
                .delete("/me/tokens/" + owner.read("/me/tokens").getString("items[0].id"))
                .then()
                .statusCode(204);
        routes().forEach(route ->
                assertThat(send(owner, route).statusCode()).as("%s", route).isEqualTo(401));
    }

    @Test
    void aStrangerFindsNothingPrivateAndChangesNothingPublic() {
        var stranger = Client.player();
        var ids = Map.of(
                "/me/tokens/{id}",
                owner.read("/me/tokens").getString("items[0].id"),
                "/me/webhooks/{id}",
                Client.ok(201, owner.post("/me/webhooks", Map.of("url", "http://127.0.0.1:" + owner.port() + "/hook")))
                        .getString("id"));
        for (var route :
                Lists.filter(routes(), it -> it.path.matches(".*\\{(id|tournament)}.*") && !it.isForOperators())) {
            var values = !route.path.startsWith("/me/") ? Map.<String, String>of() : Map.of("id", ids.get(route.path));
            hidden(route, stranger.request(body(route)).request(route.method, path(route, values)));
        }
        owner.request()
                .delete("/me/webhooks/" + ids.get("/me/webhooks/{id}"))
                .then()
                .statusCode(204);

        match = owner.create("adjacent-lands", "me", "bot:random");
        for (var route : Lists.filter(
                routes(),
                it -> it.path.startsWith("/matches/{id}") && it.needsToken() && !it.path.endsWith("/forks"))) {
            assertThat(send(stranger, route).jsonPath().getString("code"))
                    .as("%s", route)
                    .isEqualTo(
                            route.path.endsWith("/join")
                                    ? "match-full"
                                    : route.path.endsWith("/review")
                                            ? "match-not-finished"
                                            : route.path.matches(".*/(start|seats/.*)") ? "not-host" : "not-seated");
        }
        assertThat(owner.version(match)).isEqualTo(2);
    }

    @Test
    void everyOperatorsRouteRefusesAnOrdinaryTokenWhateverItIsSent() {
        var routes = Lists.filter(routes(), Route::isForOperators);
        assertThat(routes).hasSizeGreaterThan(15);
        for (var route : routes) {
            refused(403, "not-operator", send(owner, route));
            refused(
                    403,
                    "not-operator",
                    owner.request("{broken").request(route.method, path(route, Map.of()) + "?limit=x"));
        }
        assertThat(owner.version(match)).isEqualTo(2);
    }

    @Test
    @Tag(Suite.LONG)
    void noValueThatBreaksASchemaBreaksTheServer() throws IOException {
        owner.appointed();
        // A match that is over has a stream that ends.
        var over = owner.create("adjacent-lands", "me", "bot:random");
        Client.ok(200, owner.post(over + "/resign"));
        var running = match;
        // The stream of rooms takes no value, and never ends.
        for (var route : Lists.filter(routes(), it -> !it.path.equals("/rooms/stream"))) {
            match = route.path.endsWith("/stream") ? over : running;
            for (var parameter : route.operation.path("parameters")) {
                var name = parameter.get("name").asText();
                for (var wrong : WRONG_TEXT) {
                    // A value that is not wrong there would open a stream that never ends.
                    boolean opens = route.path.equals("/me/stream")
                            ? wrong.matches("0|%20")
                            : route.path.equals("/me/updates/stream") && wrong.equals("%20");
                    if (opens && !(name.equals("Last-Event-ID") && wrong.equals("%20"))) {
                        continue;
                    }
                    var request = owner.request(body(route));
                    var place = parameter.get("in").asText();
                    var path = path(route, place.equals("path") ? Map.of(name, wrong) : Map.of())
                            + (place.equals("query") ? "?" + name + "=" + wrong : "");
                    var response = (place.equals("header") ? request.header(name, wrong) : request)
                            .request(route.method, path);
                    answersWithoutFault(route + " " + name + "=" + wrong, response);
                    if (!wrong.equals("%20")
                            && !fits(
                                    parameter.get("schema"),
                                    wrong.matches("-?\\d+")
                                                    && parameter
                                                            .at("/schema/type")
                                                            .asText()
                                                            .equals("integer")
                                            ? JSON.readTree(wrong)
                                            : JSON.valueToTree(wrong))) {
                        blames(name, route + " " + name + "=" + wrong, response);
                    }
                }
            }
            for (var body : route.operation.has("requestBody") ? WRONG_JSON : List.<String>of()) {
                answersWithoutFault(
                        route + " " + body, owner.request(body).request(route.method, path(route, Map.of())));
            }
            spoilEachField(route);
        }
        Client.ok(200, owner.get("/me"));
    }

    private void spoilEachField(Route route) throws IOException {
        for (var property : bodySchema(route).path("properties").properties()) {
            var schema = resolved(property.getValue());
            for (var wrong : Lists.plus(
                    WRONG_JSON, "\"" + "x".repeat(schema.path("maxLength").asInt(300) + 1) + "\"")) {
                var value = JSON.readTree(wrong);
                var body = ((ObjectNode) sample(bodySchema(route)))
                        .set(property.getKey(), value)
                        .toString();
                var response = owner.request(body).request(route.method, path(route, Map.of()));
                answersWithoutFault(route + " " + body, response);
                if (!value.isNull() && !fits(schema, value)) {
                    blames(property.getKey(), route + " " + body, response);
                }
            }
        }
    }

    private boolean fits(JsonNode schema, JsonNode value) {
        var whole = resolved(schema).<ObjectNode>deepCopy().set("components", spec.get("components"));
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(whole)
                .validate(value)
                .isEmpty();
    }

    /** A refusal for any other reason would not show that this value was looked at. */
    private static void blames(String field, String what, Response response) {
        assertThat(response.statusCode()).as(what).isEqualTo(400);
        if (what.contains("/oauth/")) {
            assertThat(response.jsonPath().getString("error_description"))
                    .as(what)
                    .contains(field);
        } else {
            assertThat(response.jsonPath().getString("field")).as(what).startsWith(field);
        }
    }

    /** The route exists, and so this is not the 404 of a wrong path. */
    private static void hidden(Route route, Response response) {
        assertThat(refused(404, "not-found", response).getString("detail"))
                .as("%s", route)
                .doesNotContain("route");
    }

    private static void answersWithoutFault(String what, Response response) {
        if (!what.startsWith("GET /games")) {
            assertThat(response.header("Cache-Control")).as(what).isIn("no-store", "private, no-cache");
        }
        assertThat(response.statusCode()).as(what).isLessThan(500);
        if (response.statusCode() >= 400) {
            assertThat(response.contentType())
                    .as(what)
                    .startsWith(what.contains("/oauth/") ? "application/json" : "application/problem+json");
        }
    }
}
