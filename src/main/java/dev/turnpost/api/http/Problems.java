package dev.turnpost.api.http;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.db.Database;
import dev.turnpost.db.DatabaseFault;
import dev.turnpost.db.Presumption;
import dev.turnpost.gamejars.GameFaults;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Refusal;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Spelling;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure into an RFC 9457 problem. */
@Singleton
public final class Problems {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final Pattern MATCH_IN_PATH = Pattern.compile("/matches/(\\w+)");
    private static final Logger LOG = Logger.getLogger(Problems.class);

    private final ObjectMapper mapper;
    private final Database database;
    private final AllowedMethods methods;
    private final GameFaults gameFaults;
    private final ExecutorService workers;
    private final Caller caller;

    Problems(
            ObjectMapper mapper,
            Database database,
            AllowedMethods methods,
            GameFaults gameFaults,
            ExecutorService workers,
            Caller caller) {
        this.caller = caller;
        this.workers = workers;
        this.gameFaults = gameFaults;
        this.database = database;
        this.methods = methods;
        this.mapper = mapper;
    }

    public static int status(ErrorCode cause) {
        return switch (cause) {
            case MALFORMED, INVALID_OPTIONS -> 400;
            case UNAUTHENTICATED -> 401;
            case NOT_SEATED, NOT_HOST, WRONG_PASSWORD, NOT_OPERATOR, INSUFFICIENT_SCOPE, SUSPENDED, SIGN_UP_CLOSED ->
                403;
            case NOT_FOUND -> 404;
            case METHOD_NOT_ALLOWED -> 405;
            case NOT_ACCEPTABLE -> 406;
            case TOO_SLOW -> 408;
            case NOT_YOUR_TURN,
                    STALE,
                    MATCH_NOT_OPEN,
                    MATCH_NOT_RUNNING,
                    MATCH_NOT_FINISHED,
                    MATCH_DAMAGED,
                    GAME_UNAVAILABLE,
                    GAME_FAILED,
                    MATCH_FULL,
                    TOO_FEW_PLAYERS,
                    ALREADY_SEATED,
                    NAME_TAKEN -> 409;
            case TOO_LARGE -> 413;
            case ILLEGAL_COMMAND, IDEMPOTENCY_KEY_REUSED, INVALID_IMPORT -> 422;
            case RATE_LIMITED -> 429;
            case INTERNAL_ERROR -> 500;
            case UNAVAILABLE -> 503;
        };
    }

    @ServerExceptionMapper
    public Uni<Response> answer(Throwable failure, RoutingContext context) {
        return answer(failure, caller.presumption(), context);
    }

    /** A revoked token that has only been presumed is owed a 401, whatever else is wrong with the request. */
    Uni<Response> answer(Throwable failure, Optional<Presumption> token, RoutingContext context) {
        Response problem = problem(failure, context);
        if (token.isEmpty() || problem.getStatus() == 401 || problem.getStatus() >= 500) {
            return Uni.createFrom().item(problem);
        }
        return Uni.createFrom()
                .completionStage(CompletableFuture.runAsync(token.get().check(), workers))
                .replaceWith(problem)
                .onFailure()
                .recoverWithItem(revoked -> problem(revoked, context));
    }

    private Response problem(Throwable failure, RoutingContext context) {
        database.notice(failure);
        Refusal refusal = refusal(failure);
        Response.ResponseBuilder response =
                Response.status(status(refusal.cause())).type(MEDIA_TYPE).entity(json(refusal));
        Matcher ofAMatch = MATCH_IN_PATH.matcher(context.normalizedPath());
        if (refusal.cause() == ErrorCode.GAME_FAILED && ofAMatch.find()) {
            gameFaults.note(new MatchId(ofAMatch.group(1)));
        }
        if (refusal.cause() == ErrorCode.UNAUTHENTICATED) {
            response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        if (refusal.cause() == ErrorCode.INSUFFICIENT_SCOPE) {
            response.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer error=\"insufficient_scope\"");
        }
        if (refusal.cause() == ErrorCode.METHOD_NOT_ALLOWED) {
            response.header(HttpHeaders.ALLOW, methods.of(context.normalizedPath()));
        }
        retryAfter(refusal).ifPresent(seconds -> response.header(HttpHeaders.RETRY_AFTER, seconds));
        return response.build();
    }

    static Optional<String> retryAfter(Refusal refusal) {
        return switch (refusal.cause()) {
            case RATE_LIMITED ->
                Optional.of(refusal.pause()
                        .map(pause -> Long.toString(pause.toSeconds()))
                        .orElse("60"));
            case UNAVAILABLE -> Optional.of("2");
            default -> Optional.empty();
        };
    }

    String json(Refusal refusal) {
        int status = status(refusal.cause());
        Refusal.Place place = refusal.place();
        Problem problem = new Problem(
                "about:blank",
                HttpResponseStatus.valueOf(status).reasonPhrase(),
                status,
                Spelling.of(refusal.cause()),
                refusal.detail(),
                place.field().orElse(null),
                place.index().orElse(null),
                place.line().orElse(null));
        return mapper.valueToTree(problem).toString();
    }

    private static Refusal refusal(Throwable failure) {
        if ((failure instanceof CompletionException
                        || (failure instanceof WebApplicationException && failure.getCause() instanceof Malformed))
                && failure.getCause() != null) {
            return refusal(failure.getCause());
        }
        if (failure instanceof RejectedExecutionException) {
            return Refusal.overloaded();
        }
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof Malformed fault) {
            return Refusal.of(ErrorCode.MALFORMED, fault);
        }
        if (failure instanceof WebApplicationException web && web.getResponse().getStatus() < 500) {
            return switch (web.getResponse().getStatus()) {
                case 404 ->
                    new Refusal(ErrorCode.NOT_FOUND, "There is no such route. The routes are listed at /q/swagger-ui.");
                case 405 ->
                    new Refusal(
                            ErrorCode.METHOD_NOT_ALLOWED,
                            "This route does not take that method. The routes are listed at /q/swagger-ui.");
                case 406 ->
                    new Refusal(
                            ErrorCode.NOT_ACCEPTABLE,
                            "This route has no answer of a type that your Accept header allows.");
                default ->
                    new Refusal(
                            ErrorCode.MALFORMED,
                            "A header of the request cannot be read. Check Content-Type and Accept.");
            };
        }
        Optional<DatabaseFault> fault = DatabaseFault.of(failure);
        if (fault.isPresent()) {
            return new Refusal(
                    ErrorCode.UNAVAILABLE,
                    fault.get().sentence() + " Try again; with an Idempotency-Key, that is always safe.");
        }
        LOG.error("A request failed", failure);
        return new Refusal(ErrorCode.INTERNAL_ERROR, "Something went wrong in the server. Its log has the cause.");
    }
}
