package dev.turnpost.webhooks;

import static dev.turnpost.api.Client.ok;
import static dev.turnpost.api.Client.player;
import static dev.turnpost.api.Client.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import dev.turnpost.Suite;
import dev.turnpost.TestClock;
import dev.turnpost.api.Client;
import dev.turnpost.api.DocumentCheck;
import dev.turnpost.api.Listener;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class WebhooksTest {
    @Inject
    TestClock clock;

    private Client ada;
    private Client bo;

    private static String hook(Client owner, Receiver receiver, String format) {
        return ok(201, owner.post("/me/webhooks", Map.of("url", receiver.url(), "format", format)))
                .getString("secret");
    }

    private void awaitError(String error) {
        await().atMost(Duration.ofSeconds(30)).until(() -> {
            clock.pass(Duration.ofSeconds(1));
            return String.valueOf(ada.read("/me/webhooks").getString("items[0].error"))
                    .contains(error);
        });
    }

    @BeforeEach
    void signUp() {
        ada = player();
        bo = player();
        clock.forgetAlarms();
    }

    @Test
    void aCallPassesTheStandardsOwnVerifierAndKeepsItsIdThroughRetries() throws Exception {
        try (var receiver = new Receiver(500, 302)) {
            var secret = hook(ada, receiver, "json");
            var match = ada.create("heroes-of-code", List.of("me"), Map.of("title", "Żółć"));
            var first = receiver.next();
            DocumentCheck.served().called("json", first.body());
            new Webhook(secret).verify(first.body(), first.headers());
            assertThatThrownBy(() -> new Webhook(secret).verify(first.body() + " ", first.headers()))
                    .hasMessageContaining("signature");
            assertThat(first.json().getString("text")).isEqualTo("It is your turn in “Żółć”.");
            assertThat(first.headers().get("webhook-id"))
                    .containsExactly(first.json().getString("id"));
            try (var stream = Listener.open(ada, "/me/stream")) {
                assertThat(stream.next().data().getMap(""))
                        .isEqualTo(first.json().getMap(""));
            }

            awaitError("redirects are not followed");
            clock.pass(Duration.ofSeconds(30));
            assertThat(List.of(receiver.next(), receiver.next()))
                    .allMatch(call -> call.path().equals("/hook") && call.body().equals(first.body()));
            await().until(() -> ada.read("/me/webhooks").getInt("items[0].pending") == 0);
            assertThat(first.json().getString("url")).endsWith(match);
        }
    }

    @Test
    void aTurnThatIsOverIsNotSentAgain() throws Exception {
        try (var receiver = new Receiver(500, 503)) {
            hook(ada, receiver, "json");
            var match = ada.start("adjacent-lands", bo);
            awaitError("503");
            ada.play(match, "place-peasant d1");
            clock.pass(Duration.ofSeconds(30));
            await().until(() -> ada.read("/me/webhooks").getInt("items[0].pending") == 0);
            assertThat(receiver.calls).hasSize(2);
        }
    }

    @Test
    @Tag(Suite.LONG)
    void aCallThatNeverGetsThroughIsShownAsFailed() throws Exception {
        try (var receiver = new Receiver(Collections.nCopies(99, 500).toArray(Integer[]::new))) {
            hook(ada, receiver, "json");
            ada.create("heroes-of-code", "me");
            await().atMost(Duration.ofMinutes(1)).until(() -> {
                clock.pass(Duration.ofHours(3));
                return ada.read("/me/webhooks").getInt("items[0].failed") == 1;
            });
            assertThat(receiver.calls).hasSize(11);
        }
    }

    @Test
    void receiversThatHangHoldUpNobodyElse() throws Exception {
        try (var dead = new Receiver(Collections.nCopies(99, 0).toArray(Integer[]::new));
                var live = new Receiver()) {
            IntStream.range(0, 10).forEach(i -> ok(201, ada.post("/me/webhooks", Map.of("url", dead.url() + i))));
            refused(429, "rate-limited", ada.post("/me/webhooks", Map.of("url", dead.url())));
            hook(bo, live, "json");
            IntStream.range(0, 3).forEach(i -> ada.create("heroes-of-code", "me"));
            await().until(() -> dead.calls.size() == 10);
            bo.create("heroes-of-code", "me");
            assertThat(live.next().json().getString("type")).isEqualTo("your-turn");
            var listed = ada.read("/me/webhooks");
            assertThat(listed.getList("items.error"))
                    .as("none has timed out yet")
                    .containsOnlyNulls();
            assertThat(dead.calls).hasSize(10);

            refused(404, "not-found", bo.request().delete("/me/webhooks/" + listed.getString("items[0].id")));
            listed.getList("items.id").forEach(id -> ok(204, ada.request().delete("/me/webhooks/" + id)));
            assertThat(ada.read("/me/webhooks").getList("items")).isEmpty();
        }
    }

    @Test
    void playersTextMentionsNobodyInAChat() throws Exception {
        try (var slack = new Receiver();
                var discord = new Receiver()) {
            hook(ada, slack, "slack");
            hook(ada, discord, "discord");
            bo.create(
                    "adjacent-lands",
                    List.of("me", "@" + ada.name()),
                    Map.of("title", "@everyone <!channel> <@1> [a](b) & *c*"));
            var message = slack.next();
            DocumentCheck.served().called("slack", message.body());
            assertThat(message.json().getString("text"))
                    .doesNotContain("<", "@everyone")
                    .contains("&lt;!channel&gt;", "&amp;");
            var body = discord.next().body();
            DocumentCheck.served().called("discord", body);
            var call = JsonPath.from(body);
            assertThat(call.getString("content"))
                    .doesNotContain("@everyone", "<@1>")
                    .contains("\\[a\\]\\(b\\)", "\\*c\\*");
            assertThat(call.getList("allowed_mentions.parse")).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"json, 410, true", "slack, 404, true", "discord, 404, true", "json, 404, false"})
    @Tag(Suite.LONG)
    void aReceiverThatIsGoneIsNotCalledAgain(String format, int status, boolean gone) throws Exception {
        try (var receiver = new Receiver(status)) {
            hook(ada, receiver, format);
            ada.create("heroes-of-code", "me");
            assertThat(receiver.next().headers().get("user-agent").get(0))
                    .matches("(DiscordBot|Turnpost) \\(http\\S+, \\d\\S+\\)");
            await().until(() -> ada.read("/me/webhooks").getInt("items[0].pending") == 0
                    && ada.read("/me/webhooks").getInt("items[0].failed") + receiver.calls.size() == 1);
            assertThat(ada.read("/me/webhooks").getBoolean("items[0].disabled")).isEqualTo(gone);

            try (var notices = Listener.open(ada, "/me/stream")) {
                ada.create("heroes-of-code", "me");
                notices.types(2);
            }
            await().until(() -> ada.read("/me/webhooks").getInt("items[0].pending") == 0);
            assertThat(receiver.calls).hasSize(gone ? 0 : 2);
        }
    }

    @Test
    void retryAfterHoldsEveryCallOfTheWebhook() throws Exception {
        try (var receiver = new Receiver(429)) {
            hook(ada, receiver, "json");
            ada.create("heroes-of-code", "me");
            awaitError("asked for a pause");
            ada.create("heroes-of-code", "me");
            clock.pass(Duration.ofMinutes(50));
            await().during(Duration.ofMillis(1500))
                    .until(() -> ada.read("/me/webhooks").getInt("items[0].pending") == 2);
            assertThat(receiver.calls).hasSize(1);

            clock.pass(Duration.ofMinutes(11));
            await().until(() -> receiver.calls.size() == 3);
        }
    }

    @Test
    void aUrlThatIsAddedTwiceIsCalledOnceAndEitherSecretChecksIt() throws Exception {
        try (var receiver = new Receiver()) {
            var secrets = List.of(hook(ada, receiver, "json"), hook(ada, receiver, "json"));
            ada.create("heroes-of-code", "me");
            var call = receiver.next();
            for (var secret : secrets) {
                new Webhook(secret).verify(call.body(), call.headers());
            }
            await().until(() -> ada.read("/me/webhooks").getInt("items.pending.sum()") == 0);
            assertThat(receiver.calls).isEmpty();
        }
    }
}
