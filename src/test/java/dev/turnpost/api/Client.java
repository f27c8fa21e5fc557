package dev.turnpost.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.TestDatabase;
import dev.turnpost.cli.Run;
import io.restassured.RestAssured;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** A caller of the API, who sends bodies as curl does: UTF-8 bytes under a form's content type. */
public record Client(int port, String name, String token) {
    public static final String PASSWORD = "correct horse";
    private static final ObjectMapper JSON = new ObjectMapper();

    static {
        Awaitility.setDefaultPollInterval(Duration.ofMillis(25));
        Awaitility.setDefaultTimeout(Duration.ofSeconds(40));
    }

    public static Client anonymous() {
        return anonymous(RestAssured.port);
    }

    public static Client anonymous(int port) {
        return new Client(port, null, null);
    }

    public static Client player() {
        return anonymous().signUp();
    }

    public static String freshName() {
        return "p" + UUID.randomUUID().toString().substring(0, 8);
    }

    public Client signUp() {
        return signUp(freshName());
    }

    public Client signUp(String newName) {
        return new Client(
                port,
                newName,
                ok(201, post("/players", Map.of("name", newName, "password", PASSWORD)))
                        .getString("token"));
    }

    public Client on(int otherPort) {
        return new Client(otherPort, name, token);
    }

    public RequestSpecification request() {
        var request = RestAssured.given().port(port).basePath("/api/v1").urlEncodingEnabled(false);
        if (DocumentCheck.covers(port)) {
            request.filter(DocumentCheck.FILTER);
        }
        return token == null ? request : request.header("Authorization", "Bearer " + token);
    }

    /** A string is sent as it is, and anything else as JSON. */
    public RequestSpecification request(Object body) {
        var text =
                body instanceof String string ? string : JSON.valueToTree(body).toString();
        return request()
                .contentType("application/x-www-form-urlencoded; charset=UTF-8")
                .body(text);
    }

    public Response get(String path) {
        return request().get(path);
    }

    public JsonPath read(String path) {
        return ok(200, get(path));
    }

    public Response post(String path) {
        return request().post(path);
    }

    public Response post(String path, Object body) {
        return request(body).post(path);
    }

    public Response postOnce(String key, String path, Object body) {
        return request(body).header("Idempotency-Key", key).post(path);
    }

    /** Returns the path of the new match. */
    public String create(String game, List<String> seats, Map<String, ?> more) {
        var body = new HashMap<String, Object>(more);
        body.put("game", game);
        body.put("seats", seats);
        return "/matches/" + ok(201, post("/matches", body)).getString("id");
    }

    public String create(String game, String... seats) {
        return create(game, List.of(seats), Map.of());
    }

    /** A running match with this player in seat 1 and the others after. */
    public String start(String game, Client... others) {
        var match = create(
                game,
                Stream.concat(Stream.of("me"), Stream.of(others).map(other -> "open"))
                        .toArray(String[]::new));
        Stream.of(others).forEach(other -> ok(200, other.post(match + "/join")));
        return match;
    }

    public Response put(String path, Object body) {
        return request(body).put(path);
    }

    public Response delete(String path) {
        return request().delete(path);
    }

    /** Two moves each of Adjacent Lands, after which a match counts for the ratings. This player has seat 1. */
    public String contest(String match, Client rival) {
        play(match, "place-peasant d1");
        rival.play(match, "place-peasant d8");
        play(match, "place-peasant e2");
        rival.play(match, "place-peasant e8");
        return match;
    }

    /** The same player with a narrow token. */
    public Client narrowedTo(String... scopes) {
        return new Client(
                port,
                name,
                ok(201, post("/me/tokens", Map.of("label", "a test", "scopes", scopes)))
                        .getString("token"));
    }

    /** Makes this player an operator of the tests' server. */
    public Client appointed() {
        Run.with(TestDatabase.settings(), "operator", name).succeeded();
        return this;
    }

    public JsonPath play(String match, Object commands) {
        return ok(200, post(match + "/commands", commands));
    }

    public int version(String match) {
        return read(match).getInt("version");
    }

    /** The paths of the matches in a list. */
    public List<String> listed(String path) {
        return read(path).getList("items.id", String.class).stream()
                .map(id -> "/matches/" + id)
                .toList();
    }

    public static JsonPath ok(int status, Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        return response.jsonPath();
    }

    /** Asserts a well-formed problem, and returns it. */
    public static JsonPath refused(int status, String code, Response response) {
        var problem = ok(status, response);
        assertThat(response.contentType()).startsWith("application/problem+json");
        assertThat(problem.getString("code")).as(response.asString()).isEqualTo(code);
        assertThat(problem.getInt("status")).isEqualTo(status);
        assertThat(problem.getString("detail")).isNotBlank();
        return problem;
    }

    /** Sends the requests from as many threads, released together. */
    public static List<Response> atOnce(int count, IntFunction<Response> request) {
        var threads = Executors.newFixedThreadPool(count);
        try {
            var gate = new Phaser(count);
            var answers = IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> {
                                gate.arriveAndAwaitAdvance();
                                return request.apply(i);
                            },
                            threads))
                    .toList();
            return answers.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
