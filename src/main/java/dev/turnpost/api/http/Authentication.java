package dev.turnpost.api.http;

import dev.turnpost.match.Cause;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Tickets;
import dev.turnpost.players.Tokens;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ContainerRequestContext;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Checks the token before anything else of a request is read. */
@Singleton
final class Authentication {
    private static final Pattern BEARER = Pattern.compile("(?i)\\s*Bearer\\s+(\\S+)\\s*");

    private final Tokens tokens;
    private final Tickets tickets;
    private final Caller caller;

    Authentication(Tokens tokens, Tickets tickets, Caller caller) {
        this.tickets = tickets;
        this.tokens = tokens;
        this.caller = caller;
    }

    @ServerRequestFilter
    public void authenticate(ContainerRequestContext request, ResourceInfo route) {
        String header = request.getHeaderString(HttpHeaders.AUTHORIZATION);
        String ticket = request.getUriInfo().getQueryParameters().getFirst("ticket");
        if (header == null && ticket != null) {
            if (!request.getMethod().matches("GET|HEAD")) {
                throw new Refusal(Cause.UNAUTHENTICATED, "A ticket only reads. Send the token itself.");
            }
            caller.recognise(tickets.bearerOf(ticket)
                    .orElseThrow(() -> new Refusal(
                            Cause.UNAUTHENTICATED,
                            "This ticket is wrong or has expired. POST /api/v1/tickets gives another.")));
            return;
        }
        if (header == null) {
            if (route.getResourceMethod().isAnnotationPresent(SecurityRequirement.class)
                    || route.getResourceClass().isAnnotationPresent(SecurityRequirement.class)) {
                throw Caller.unknown();
            }
            return;
        }
        Matcher token = BEARER.matcher(header);
        if (!token.matches()) {
            throw Caller.unknown();
        }
        caller.recognise(tokens.bearerOf(token.group(1))
                .orElseThrow(() -> new Refusal(Cause.UNAUTHENTICATED, "This token is wrong, or has been revoked.")));
    }
}
