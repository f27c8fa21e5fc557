package dev.turnpost.notices.webhooks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.notices.Courier;
import dev.turnpost.notices.Deliveries;
import dev.turnpost.notices.Delivery;
import dev.turnpost.notices.Feed;
import dev.turnpost.notices.Notice;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClientOptions;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

@Singleton
final class WebhookSender {
    static final int MOST_AT_ONCE = 256;

    private final Webhooks webhooks;
    private final Feed feed;
    private final ObjectMapper mapper;
    private final WebhookCall call;
    private final Courier courier;

    WebhookSender(
            Webhooks webhooks,
            Feed feed,
            Deliveries deliveries,
            ObjectMapper mapper,
            Vertx vertx,
            @ConfigProperty(name = "turnpost.webhooks.allow-private") boolean allowPrivate) {
        this.webhooks = webhooks;
        this.feed = feed;
        this.mapper = mapper;
        this.call = new WebhookCall(vertx, new HttpClientOptions(), allowPrivate, InetAddress::getAllByName);
        this.courier = new Courier(deliveries, false, MOST_AT_ONCE, this::send);
    }

    void start(@Observes StartupEvent event) {
        courier.start();
    }

    void nudge(@Observes Deliveries.Due due) {
        courier.wake();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        courier.stop();
    }

    private boolean send(Delivery delivery) throws IOException {
        Optional<Webhooks.Webhook> webhook = delivery.webhook().flatMap(webhooks::find);
        Optional<Notice> notice = feed.current(delivery.player(), delivery.notice());
        if (webhook.isEmpty() || notice.isEmpty()) {
            return false;
        }
        String body = mapper.writeValueAsString(webhook.get().format().body(notice.get()));
        call.post(webhook.get().url(), webhook.get().secret(), notice.get().id(), body);
        return true;
    }
}
