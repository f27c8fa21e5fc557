package dev.turnpost.api.http;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.math.BigInteger;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/** What happens to a request before any route sees it: its URL and size are checked, and it is admitted, unless it waits for its body. */
@Singleton
final class RequestGate {
    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final long LINGER_MILLIS = 2_000;

    /** Just after the CORS filter, so that another origin can read a refusal too. */
    static final int ORDER = -250;

    private final Problems problems;
    private final Admission admission;

    RequestGate(Problems problems, Admission admission) {
        this.problems = problems;
        this.admission = admission;
    }

    void install(@Observes Router router) {
        router.route().order(ORDER).handler(this::inspect);
        // The router gives up on a broken path before it tries any route.
        router.errorHandler(400, context -> refuse(context, brokenUrl()));
    }

    /** Closing at once would cut off a client that is still sending, before it had read why. */
    static void hangUpSoon(RoutingContext context) {
        HttpServerResponse response = context.response();
        if (response.closed() || response.headWritten()) {
            return;
        }
        if (context.request().version() == HttpVersion.HTTP_2) {
            // Other requests share the connection.
            context.vertx().setTimer(LINGER_MILLIS, timer -> response.reset());
        } else {
            response.putHeader("Connection", "close");
            context.vertx()
                    .setTimer(
                            LINGER_MILLIS,
                            timer -> context.request().connection().close());
        }
    }

    private void inspect(RoutingContext context) {
        HttpServerRequest request = context.request();
        String length = requireNonNullElse(request.getHeader(HttpHeaders.CONTENT_LENGTH), "");
        Body.Limit limit = isImport(request) ? Body.Limit.IMPORT : Body.Limit.USUAL;
        if (NUMBER.matcher(length).matches() && new BigInteger(length).compareTo(BigInteger.valueOf(limit.bytes)) > 0) {
            hangUpSoon(context);
            refuse(context, limit.refusal());
        } else if (!isReadable(request.uri())) {
            refuse(context, brokenUrl());
        } else if (awaitsBody(request)) {
            context.next();
        } else {
            admit(context);
        }
    }

    /** Whether {@link BodyFilter} is to receive a body first. An import is received later, once its token has been checked. */
    static boolean awaitsBody(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        boolean mayHaveOne = length == null
                ? request.version() == HttpVersion.HTTP_2 || request.headers().contains("Transfer-Encoding")
                : !length.equals("0");
        return mayHaveOne && !isImport(request);
    }

    private static boolean isImport(HttpServerRequest request) {
        return "/api/v1/imports".equals(request.path()) || "/api/v1/imports/".equals(request.path());
    }

    private void admit(RoutingContext context) {
        try {
            admission.admit(context);
        } catch (Refusal full) {
            refuse(context, full);
            return;
        }
        context.next();
    }

    private static Refusal brokenUrl() {
        return new Refusal(
                ErrorCode.MALFORMED, "The URL holds a NUL, a broken percent-escape, or a character that needs one.");
    }

    private static boolean isReadable(String uri) {
        try {
            return !new URI(uri).toASCIIString().contains("%00");
        } catch (URISyntaxException broken) {
            return false;
        }
    }

    private void refuse(RoutingContext context, Refusal refusal) {
        if (context.response().closed()) {
            return;
        }
        Uploads.resume(context.request());
        HttpServerResponse response = context.response().setStatusCode(Problems.status(refusal.cause()));
        Problems.retryAfter(refusal).ifPresent(seconds -> response.putHeader(HttpHeaders.RETRY_AFTER, seconds));
        response.putHeader(HttpHeaders.CONTENT_TYPE, Problems.MEDIA_TYPE).end(problems.json(refusal));
    }
}
