package dev.turnpost.api.http;

import dev.turnpost.limits.LimitSettings;
import dev.turnpost.match.Refusal;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Turns requests away when the node has as many as it can serve, so that no queue behind it grows without end. */
@Singleton
final class Admission {
    /** An export holds a thread for as long as its client reads. */
    private static final int MOST_EXPORTS = 32;

    private static final Duration TIME_TO_DOWNLOAD = Duration.ofMinutes(10);

    private final ClientAddresses addresses;
    private final Exchanges exchanges;
    private final Allowance working;
    private final Allowance waiting;
    private final Allowance exporting;

    Admission(ClientAddresses addresses, Exchanges exchanges, MeterRegistry registry, LimitSettings settings) {
        this.addresses = addresses;
        this.exchanges = exchanges;
        int ofOneAddress = settings.rateLimits() ? settings.caps().waitingPerAddress() : Integer.MAX_VALUE;
        working = new Allowance(settings.caps().requests(), Long.MAX_VALUE, "");
        waiting = new Allowance(
                settings.caps().waiting(),
                ofOneAddress,
                "Your address has " + ofOneAddress + " streams and held requests open, which is the most.");
        exporting = new Allowance(
                MOST_EXPORTS, MOST_EXPORTS / 4, "Your address is downloading as many exports as it may at once.");
        Gauge.builder("turnpost.requests", working::used)
                .tag("state", "working")
                .register(registry);
        Gauge.builder("turnpost.requests", waiting::used)
                .tag("state", "waiting")
                .register(registry);
    }

    /** Holds a place until the request is over, or throws a {@link Refusal}. Health and metrics always get in. */
    void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = context.normalizedPath();
        path = path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
        if (path.startsWith("/q/") && !path.startsWith("/q/openapi")) {
            return;
        }
        boolean waits = path.endsWith("/stream")
                || ((path.endsWith("/log") || path.endsWith("/inbox") || path.endsWith("/results"))
                        && request.getParam("wait") != null);
        Allowance places = path.endsWith("/export")
                ? exporting
                : waits && request.method().equals(HttpMethod.GET) ? waiting : working;
        String address = places == working ? "" : addresses.of(request);
        places.take(address, 1);
        exchanges.whenOver(context, () -> places.giveBack(address, 1));
        if (places == exporting) {
            exchanges.limit(context, TIME_TO_DOWNLOAD);
        }
    }
}
