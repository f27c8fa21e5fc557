package dev.turnpost.api.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Refusal;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Turns requests away when the node has as many as it can serve, so that no queue behind it grows without end. */
@Singleton
final class Admission {
    private final Addresses addresses;
    private final Room working;
    private final Room waiting;
    private final int ofOneAddress;
    private final Map<String, Integer> waitingByAddress = new ConcurrentHashMap<>();

    private static final class Room {
        private final Semaphore places;

        Room(MeterRegistry registry, String name, int size) {
            places = new Semaphore(size);
            Gauge.builder("turnpost.requests", () -> size - places.availablePermits())
                    .tag("state", name)
                    .register(registry);
        }

        void enter(RoutingContext context) {
            if (!places.tryAcquire()) {
                throw Refusal.overloaded();
            }
            context.addEndHandler(end -> places.release());
        }
    }

    Admission(
            Addresses addresses,
            MeterRegistry registry,
            @ConfigProperty(name = "turnpost.rate-limits") boolean limited,
            @ConfigProperty(name = "turnpost.caps.requests") int requests,
            @ConfigProperty(name = "turnpost.caps.waiting") int waiters,
            @ConfigProperty(name = "turnpost.caps.waiting-per-address") int ofOneAddress) {
        this.addresses = addresses;
        this.working = new Room(registry, "working", requests);
        this.waiting = new Room(registry, "waiting", waiters);
        this.ofOneAddress = limited ? ofOneAddress : Integer.MAX_VALUE;
    }

    /** Holds a place until the answer ends, or throws a {@link Refusal}. Health and metrics always get in. */
    void admit(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = context.normalizedPath();
        if (path.startsWith("/q/")) {
            return;
        }
        if (request.method().equals(HttpMethod.GET)
                && (path.endsWith("/stream")
                        || (request.getParam("wait") != null && (path.endsWith("/log") || path.endsWith("/inbox"))))) {
            String address = addresses.of(request);
            context.addEndHandler(end -> count(address, -1));
            if (count(address, 1) > ofOneAddress) {
                throw new Refusal(
                        Cause.RATE_LIMITED,
                        "Your address has " + ofOneAddress + " streams and held requests open, which is the most.");
            }
            waiting.enter(context);
        } else {
            working.enter(context);
        }
    }

    private int count(String address, int change) {
        return requireNonNullElse(
                waitingByAddress.merge(address, change, (open, more) -> open + more == 0 ? null : open + more), 0);
    }
}
