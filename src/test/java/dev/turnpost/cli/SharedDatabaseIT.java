package dev.turnpost.cli;

import static dev.turnpost.api.Client.atOnce;
import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnpost.api.Client;
import dev.turnpost.store.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedDatabaseIT {
    @Test
    void twoNodesShareAGivenDatabaseAndAnswer503WithoutIt(@TempDir Path folder, @TempDir Path data) throws IOException {
        try (var postgres = EmbeddedPostgres.start(data, Optional.empty())) {
            var settings = new HashMap<String, String>();
            postgres.settings()
                    .forEach((name, value) ->
                            settings.put(name.toUpperCase(Locale.ROOT).replace('.', '_'), value));
            try (var one = Server.launch(folder, settings);
                    var two = Server.launch(folder, settings)) {
                var ada = one.ready().signUp();
                var bo = two.ready().signUp();
                var match = ada.start("adjacent-lands", bo);
                assertThat(folder.resolve("data")).doesNotExist();

                var answers = atOnce(
                        10,
                        i -> ada.on(i % 2 == 0 ? one.port : two.port)
                                .postOnce("k", match + "/commands", "place-peasant d1"));
                assertThat(answers.stream().map(answer -> ok(200, answer).getInt("match.version")))
                        .containsOnly(4);
                bo.play(match, "place-peasant d8");
                assertThat(ada.version(match)).isEqualTo(5);

                postgres.close();
                for (var response : List.of(
                        ada.post(match + "/commands", "place-peasant e2"),
                        Client.anonymous(two.port).get(match),
                        bo.post("/tokens", Map.of("name", "a", "password", "b")))) {
                    refused(503, "unavailable", response);
                    assertThat(response.header("Retry-After")).isEqualTo("2");
                }
            }
        }
    }
}
