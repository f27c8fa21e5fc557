package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the packaged jar does before a route is reached. */
class FrontDoorIT {
    @Test
    void theJarHoldsTheWebClientAndSwaggerUiAndABrokenUrlIsAProblem(@TempDir Path folder) throws IOException {
        try (var server = Server.launch(folder, Map.of())) {
            var visitor = server.ready();
            Function<String, String> file = path -> visitor.request()
                    .basePath("/")
                    .get(path)
                    .then()
                    .statusCode(200)
                    .extract()
                    .asString();
            assertThat(file.apply("/")).contains("/web/main.js");
            assertThat(Pattern.compile("/_static/[^\"]+")
                            .matcher(file.apply("/web/lib.js"))
                            .results())
                    .isNotEmpty()
                    .allSatisfy(
                            library -> assertThat(file.apply(library.group())).contains("export"));
            assertThat(file.apply("/q/swagger-ui/")).contains("swagger-ui-bundle.js");
            for (var path : List.of("/matches/%zz", "/matches?player=%", "/matches/{id}")) {
                try (var socket = new Socket(InetAddress.getLoopbackAddress(), server.port)) {
                    socket.getOutputStream()
                            .write(("GET /api/v1" + path + " HTTP/1.0\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
                    assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                            .contains(" 400 ", "application/problem+json", "percent-escape");
                }
            }
        }
    }
}
