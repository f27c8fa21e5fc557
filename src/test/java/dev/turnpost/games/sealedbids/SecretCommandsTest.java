package dev.turnpost.games.sealedbids;

import static dev.turnpost.api.Client.ok;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.turnpost.api.Client;
import dev.turnpost.api.Listener;
import dev.turnpost.match.TestMatch;
import dev.turnpost.rules.Lists;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SecretCommandsTest {
    @Test
    void onlyItsSenderIsShownASecretCommand() throws IOException {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("sealed-bids", bo);
        assertThat(ada.play(match, "bid 4").getString("entries[0].text")).isEqualTo("bid 4");

        for (var reader : List.of(bo, Client.anonymous())) {
            assertThat(reader.read(match + "/log?after=3").getMap("items[0]"))
                    .containsEntry("text", "secret")
                    .containsEntry("command", Map.of("type", "secret"));
            assertThat(reader.read(match + "?include=log&after=3").getString("log.items[0].text"))
                    .isEqualTo("secret");
            try (var stream = Listener.open(reader, match + "/stream?after=3")) {
                assertThat(stream.next().text()).contains("\"secret\"").doesNotContain("coins");
            }
        }
        try (var stream = Listener.resume(bo, "/me/updates/stream", "0-0")) {
            assertThat(Stream.generate(() -> stream.next().text())
                            .filter(text -> text.contains("bid-written"))
                            .findFirst()
                            .orElseThrow())
                    .doesNotContain("bid 4");
        }

        assertThat(ok(200, bo.post(match + "/preview", "bid 1")).getList("entries.events.type.flatten()"))
                .containsExactly("bid-written", "bid-sealed");
    }

    @Test
    void aPlanCannotGuessAtOne() {
        var ada = Client.player();
        var bo = Client.player();
        var match = ada.start("sealed-bids", bo);
        ada.play(match, "bid 1");
        ok(200, ada.put(match + "/plan", Map.of("steps", List.of(Map.of("after", "bid 2", "play", "bid 0")))));
        bo.play(match, "bid 2");
        await().untilAsserted(() ->
                assertThat(ada.read(match + "/plan").getString("dropped")).contains("no step answers \"secret\""));
    }

    @Test
    void theLastBidderBeginsANewTurnAtOnce() {
        var match = TestMatch.of(new SealedBids(), TestMatch.people(2))
                .play(1, "bid 1")
                .play(2, "bid 2")
                .match();
        assertThat(Lists.map(
                        match.awaited(), seat -> match.progress(seat).began().version()))
                .containsExactly(4, 4);
    }
}
