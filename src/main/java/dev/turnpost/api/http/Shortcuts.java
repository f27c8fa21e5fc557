package dev.turnpost.api.http;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Answers the plainest requests of a busy route before they enter the REST framework, which costs a tenth of a turn. They pass the same
 * checks of size, admission, scope and rate. Any request with something to negotiate or look up goes on to the route itself.
 */
@Singleton
public final class Shortcuts {
    private static final Pattern PLAIN_ACCEPT = Pattern.compile("\\*/\\*|application/json");
    private static final Pattern PLAIN_TYPE =
            Pattern.compile("(text/plain|application/(json|x-www-form-urlencoded))(; ?charset=[\\w-]+)?");

    private final Authentication authentication;
    private final Uploads uploads;
    private final Admission admission;
    private final Problems problems;

    /** What the route would do. It must not block, and completes with the JSON of a 200. */
    public interface Action {
        CompletionStage<byte[]> run(Caller caller, Body body);
    }

    Shortcuts(Authentication authentication, Uploads uploads, Admission admission, Problems problems) {
        this.authentication = authentication;
        this.uploads = uploads;
        this.admission = admission;
        this.problems = problems;
    }

    /** {@code route} is a POST that {@link ConfirmsToken}. {@code reader} is empty for any request that it does not know to be of that route. */
    public void install(Router router, Method route, Function<HttpServerRequest, Optional<Action>> reader) {
        router.post().order(RequestGate.ORDER + 1).handler(context -> {
            HttpServerRequest request = context.request();
            Optional<Action> action = reader.apply(request).filter(any -> isPlain(request));
            Optional<Caller> caller =
                    action.flatMap(any -> authentication.onTrial(route, request.getHeader(HttpHeaders.AUTHORIZATION)));
            if (caller.isPresent()) {
                answer(context, caller.get(), action.orElseThrow());
            } else {
                context.next();
            }
        });
    }

    private static boolean isPlain(HttpServerRequest request) {
        String accept = request.getHeader(HttpHeaders.ACCEPT);
        String type = request.getHeader(HttpHeaders.CONTENT_TYPE);
        return request.version() == HttpVersion.HTTP_1_1
                && RequestGate.awaitsBody(request)
                && (accept == null || PLAIN_ACCEPT.matcher(accept).matches())
                && (type == null || PLAIN_TYPE.matcher(type).matches());
    }

    private void answer(RoutingContext context, Caller caller, Action action) {
        Context loop = Vertx.currentContext();
        String type = context.request().getHeader(HttpHeaders.CONTENT_TYPE);
        uploads.toMemory(context)
                .compose(bytes -> {
                    admission.admit(context);
                    Body body = Body.read(bytes.getBytes(), type == null ? null : MediaType.valueOf(type));
                    return Future.fromCompletionStage(action.run(caller, body), loop);
                })
                .onComplete(
                        json -> succeed(context.response(), json),
                        failure -> problems.answer(failure, caller.presumption(), context)
                                .subscribe()
                                .with(problem -> loop.runOnContext(now -> fail(context.response(), problem))));
    }

    private static void succeed(HttpServerResponse response, byte[] json) {
        if (!response.closed()) {
            response.putHeader(HttpHeaders.CONTENT_TYPE, "application/json;charset=UTF-8")
                    .end(Buffer.buffer(json));
        }
    }

    private static void fail(HttpServerResponse response, Response problem) {
        if (!response.closed()) {
            problem.getStringHeaders().forEach(response::putHeader);
            // The framework compresses no problem either.
            response.putHeader(HttpHeaders.CONTENT_ENCODING, HttpHeaders.IDENTITY);
            response.setStatusCode(problem.getStatus()).end(problem.getEntity().toString());
        }
    }
}
