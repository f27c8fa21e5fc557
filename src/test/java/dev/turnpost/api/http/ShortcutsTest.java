package dev.turnpost.api.http;

import static dev.turnpost.api.Client.ok;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.api.Client;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.Header;
import io.restassured.response.Response;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ContainerResponseContext;
import java.util.List;
import java.util.Locale;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A turn gets the same answer whether or not it enters the framework. */
@QuarkusTest
class ShortcutsTest {
    private static final String PROBE = "X-Framework";
    private static final String PLAIN = "application/json";
    private static final String TO_NEGOTIATE = "application/json, text/plain;q=0.5";

    static class Probe {
        @ServerResponseFilter
        void mark(ContainerRequestContext request, ContainerResponseContext response) {
            if (request.getHeaderString(PROBE) != null) {
                response.getHeaders().add(PROBE, "entered");
            }
        }
    }

    private static Response send(Client player, String path, String accept, String type, String key, String body) {
        return player.request()
                .header(PROBE, "?")
                .header("Idempotency-Key", key)
                .header("Origin", "https://example.org")
                .accept(accept)
                .contentType(type)
                .body(body)
                .post(path);
    }

    private static List<String> headers(Response answer) {
        return answer.headers().asList().stream()
                .filter(header -> !header.hasSameNameAs(new Header(PROBE, "")))
                .map(header -> header.toString().toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "200, place-peasant d1, ?seen=3, text/plain, k",
        "200, '{\"type\": \"place-peasant\", \"cell\": \"d1\"}', '', application/json, k",
        "200, place-peasant d1, '', application/x-www-form-urlencoded, k",
        "400, ' ', '', text/plain, k",
        "400, '{', '', application/json, k",
        "400, place-peasant d1, '', text/plain; charset=UTF-8, k\tk",
        "409, place-peasant d1, ?seen=1, text/plain, k",
        "422, place-peasant a5, '', text/plain, ''",
        "422, place-peasant a5, '', text/plain, k"
    })
    void theAnswersAreTheSame(int status, String body, String query, String type, String key) {
        var ada = Client.player();
        var path = ada.start("adjacent-lands", Client.player()) + "/commands" + query;

        var quick = send(ada, path, PLAIN, type, key, body);
        var usual = send(ada, path, TO_NEGOTIATE, type, key, body);

        assertThat(quick.statusCode()).isEqualTo(status);
        assertThat(quick.header(PROBE)).isNull();
        assertThat(usual.header(PROBE)).isEqualTo("entered");
        assertThat(quick.asString()).isEqualTo(usual.asString());
        assertThat(headers(quick)).isEqualTo(headers(usual));
    }

    @Test
    void aTokenThatHasNotBeenUsedGoesToTheRoute() {
        var ada = Client.player();
        var path = ada.start("adjacent-lands", Client.player()) + "/commands";

        var answer = send(ada.narrowedTo("play"), path, PLAIN, "text/plain", "k", "place-peasant d1");

        ok(200, answer);
        assertThat(answer.header(PROBE)).isEqualTo("entered");
    }
}
