package dev.turnpost.api.http;

import dev.turnpost.limits.RateLimits;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Tickets;
import dev.turnpost.players.TokenLookups;
import dev.turnpost.players.Tokens;
import io.quarkus.arc.ClientProxy;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import java.lang.reflect.Method;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;

/** Checks the token, and then the caller's rate, before anything else of a request is read. No thread waits for it. */
@Singleton
final class Authentication {
    private static final Pattern BEARER = Pattern.compile("(?i)\\s*Bearer\\s+(\\S+)\\s*");

    private final TokenLookups tokens;
    private final Tickets tickets;
    private final Caller caller;
    private final RateLimits limits;
    private final ExecutorService workers;

    Authentication(TokenLookups tokens, Tickets tickets, Caller caller, RateLimits limits, ExecutorService workers) {
        this.tickets = tickets;
        this.tokens = tokens;
        this.caller = caller;
        this.limits = limits;
        this.workers = workers;
    }

    @ServerRequestFilter(nonBlocking = true)
    public void authenticate(ResteasyReactiveContainerRequestContext request, ResourceInfo route) {
        String header = request.getHeaderString(HttpHeaders.AUTHORIZATION);
        String ticket =
                header == null ? request.getUriInfo().getQueryParameters().getFirst("ticket") : null;
        boolean reads = request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
        if (reads) {
            caller.watchWith(Optional.ofNullable(
                            request.getUriInfo().getQueryParameters().getFirst(Parameters.WATCH))
                    .filter(code -> !code.isBlank()));
        }
        if (header != null) {
            String secret = secretIn(header);
            if (!admitsOnTrial(ClientProxy.unwrap(caller), route.getResourceMethod(), secret)) {
                admit(request, route, reads, tokens.bearerOf(secret), TokenLookups::unknown);
            }
        } else if (ticket != null) {
            if (!reads) {
                throw new Refusal(ErrorCode.UNAUTHENTICATED, "A ticket only reads. Send the token itself.");
            }
            admit(
                    request,
                    route,
                    true,
                    CompletableFuture.supplyAsync(() -> tickets.bearerOf(ticket), workers),
                    () -> new Refusal(
                            ErrorCode.UNAUTHENTICATED,
                            "This ticket is wrong or has expired. POST /api/v1/tickets gives another."));
        } else if (route.getResourceMethod().isAnnotationPresent(SecurityRequirement.class)
                || route.getResourceClass().isAnnotationPresent(SecurityRequirement.class)) {
            throw Caller.unknown();
        }
    }

    private static String secretIn(String header) {
        Matcher token = BEARER.matcher(header);
        if (!token.matches()) {
            throw Caller.unknown();
        }
        return token.group(1);
    }

    /** For a request that has not entered the framework. Empty if only a lookup can tell who has sent it. */
    Optional<Caller> onTrial(Method route, @Nullable String header) {
        Matcher token = BEARER.matcher(header == null ? "" : header);
        return Optional.of(new Caller()).filter(own -> token.matches() && admitsOnTrial(own, route, token.group(1)));
    }

    /** Spares a write its lookup. A refusal is left to the lookup, since a revoked token is owed a 401. */
    private boolean admitsOnTrial(Caller own, Method route, String secret) {
        Optional<TokenLookups.Presumed> presumed =
                route.isAnnotationPresent(ConfirmsToken.class) ? tokens.presumed(secret) : Optional.empty();
        try {
            presumed.ifPresent(token -> {
                recognise(own, token.bearer(), route, false);
                own.presume(token.unrevoked());
            });
            return presumed.isPresent();
        } catch (Refusal toBeMetAgain) {
            return false;
        }
    }

    private void recognise(Caller own, Tokens.Bearer bearer, Method route, boolean reads) {
        own.recognise(bearer);
        bearer.scopes().ifPresent(held -> RouteScope.check(route, held));
        if (!reads) {
            limits.take(RateLimits.Limit.WRITES, bearer.player());
        }
    }

    private void admit(
            ResteasyReactiveContainerRequestContext request,
            ResourceInfo route,
            boolean reads,
            CompletableFuture<Optional<Tokens.Bearer>> lookup,
            Supplier<Refusal> ifUnknown) {
        // The lookup ends on a thread that has no request.
        Caller own = ClientProxy.unwrap(caller);
        Method method = route.getResourceMethod();
        request.suspend();
        Future<?> unused = lookup.thenAccept(found -> recognise(own, found.orElseThrow(ifUnknown), method, reads))
                .whenComplete((done, failure) -> {
                    if (failure == null) {
                        request.resume();
                    } else {
                        request.resume(failure);
                    }
                });
    }
}
