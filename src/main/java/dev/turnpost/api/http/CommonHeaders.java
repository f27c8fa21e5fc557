package dev.turnpost.api.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.rules.Lists;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;

/** The headers of every answer, and the server's own pages under CORS. */
@Singleton
final class CommonHeaders {
    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(CommonHeaders::add);
    }

    private static void add(RoutingContext context) {
        HttpServerRequest request = context.request();
        String path = String.valueOf(request.path());
        MultiMap headers = context.response()
                .putHeader("X-Content-Type-Options", "nosniff")
                .headers();
        context.addHeadersEndHandler(end -> headers.set(
                HttpHeaders.VARY,
                String.join(", ", Lists.plus(headers.getAll(HttpHeaders.VARY), HttpHeaders.ACCEPT_ENCODING))));
        if (path.endsWith("/stream")) {
            // Keeps nginx from holding events back.
            headers.set("X-Accel-Buffering", "no");
        }
        if (path.startsWith("/api/") && !path.startsWith("/api/v1/games")) {
            // Answers hold tokens, hands and addresses. A route with an ETag says for itself how it may be kept.
            context.addHeadersEndHandler(end -> headers.set(
                    HttpHeaders.CACHE_CONTROL, requireNonNullElse(headers.get(HttpHeaders.CACHE_CONTROL), "no-store")));
        }
        // The CORS filter takes our own forms for foreign, since their Origin is null, and behind TLS our own scripts
        // too.
        // Nothing is authorised by a cookie, so an origin proves nothing here.
        if (path.startsWith("/mail/") || "same-origin".equals(request.getHeader("Sec-Fetch-Site"))) {
            request.headers().remove("Origin");
        }
        context.next();
    }
}
