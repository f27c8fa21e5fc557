package dev.turnpost.notices.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnpost.rules.codec.Malformed;
import io.vertx.core.Vertx;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The addresses here are only judged, never connected to. The one connection is to a receiver on loopback. */
class GuardTest {
    private static final String SECRET = "whsec_c2VjcmV0";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.0.0.1",
                "127.9.9.9",
                "169.254.0.7",
                "172.16.0.1",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "203.0.113.5",
                "224.0.0.1",
                "240.0.0.1",
                "255.255.255.255",
                "[::]",
                "[::1]",
                "[::ffff:10.0.0.1]",
                "[::10.0.0.1]",
                "[64:ff9b::a00:1]",
                "[2001::1]",
                "[2001:db8::1]",
                "[2002:a00:1::]",
                "[fc00::1]",
                "[fd12::1]",
                "[fe80::1]",
                "[ff02::1]"
            })
    void aSpecialAddressIsNotPublic(String literal) throws UnknownHostException {
        assertThat(PublicAddresses.isPublic(InetAddress.getByName(literal))).isFalse();
        assertThatThrownBy(() -> Webhooks.checked("https://" + literal + "/", false))
                .hasMessageContaining("private");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.128.0.0",
                "128.0.0.1",
                "172.15.255.255",
                "172.32.0.0",
                "192.169.0.1",
                "223.255.255.255",
                "[2600::1]",
                "[2a00::1]",
                "[2001:200::1]"
            })
    void theAddressesBesideThemAre(String literal) throws UnknownHostException {
        assertThat(PublicAddresses.isPublic(InetAddress.getByName(literal))).isTrue();
        assertThat(Webhooks.checked("https://" + literal + "/", false)).contains(literal);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "example.org",
                "ftp://example.org",
                "file:///tmp/x",
                "http://",
                "http://a:b@example.org",
                "http://example.org:99999",
                "http://exa mple.org",
                "http://LocalHost./",
                "http://a.localhost"
            })
    void aUrlThatCouldNeverBeCalledIsRefused(String url) {
        assertThatThrownBy(() -> Webhooks.checked(url, false)).isInstanceOf(Malformed.class);
    }

    @Test
    void theCallGoesToTheAddressThatWasCheckedAndOnlyIfItPasses() throws Exception {
        var vertx = Vertx.vertx();
        try (var receiver = new Receiver()) {
            var lookups = new AtomicInteger();
            WebhookCall.Names names = host -> {
                lookups.incrementAndGet();
                return new InetAddress[] {InetAddress.getLoopbackAddress()};
            };
            var url = "http://hook.invalid:" + receiver.port() + "/a%20b?c=d";
            assertThatThrownBy(() -> new WebhookCall(vertx, false, names).post(url, SECRET, UUID.randomUUID(), "{}"))
                    .hasMessageContaining("private address");
            assertThat(receiver.calls).isEmpty();

            new WebhookCall(vertx, true, names).post(url, SECRET, UUID.randomUUID(), "{}");
            var call = receiver.next();
            assertThat(call.path()).isEqualTo("/a%20b?c=d");
            assertThat(call.headers().get("host")).containsExactly("hook.invalid:" + receiver.port());
            assertThat(lookups).hasValue(2);
        } finally {
            vertx.close().toCompletionStage().toCompletableFuture().join();
        }
    }
}
