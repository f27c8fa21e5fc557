package dev.turnpost.api.tokens;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Paging;
import dev.turnpost.db.Cursor;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.DeviceRequests;
import dev.turnpost.players.Token;
import dev.turnpost.players.Tokens;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.codec.Storable;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path(TurnpostApi.ROOT + "/me")
@Tag(name = "Players")
@SecurityRequirement(name = Caller.TOKEN)
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class TokenRoutes {
    private static final String NO_SUCH_CODE = "`not-found`: no program waits with that code.";

    private final Caller caller;
    private final Tokens tokens;
    private final DeviceRequests devices;
    private final RateLimits limits;

    TokenRoutes(Caller caller, Tokens tokens, DeviceRequests devices, RateLimits limits) {
        this.caller = caller;
        this.tokens = tokens;
        this.devices = devices;
        this.limits = limits;
    }

    @GET
    @Path("tokens")
    @Operation(operationId = "listTokens", summary = "List your tokens", description = "Oldest first.")
    @APIResponse(responseCode = "200", description = "A page of tokens.")
    public TokenPage tokens(@BeanParam Paging paging) {
        Paging.Page<Token> page = paging.byCursor(
                tokens.of(caller.player(), paging.timeCursor(), paging.rowsToFetch()),
                token -> new Cursor(token.createdAt, token.id.toString()));
        return new TokenPage(Lists.map(page.items(), token -> TokenInfo.of(token, caller.bearer())), page.next());
    }

    @POST
    @Path("tokens")
    @ResponseStatus(201)
    @Operation(
            operationId = "makeToken",
            summary = "Make a narrow token",
            description = "For a program. Whatever its scopes, it cannot manage the account or make tokens.")
    @APIResponse(
            responseCode = "201",
            description = "The new token.",
            content = @Content(schema = @Schema(implementation = NewToken.class)))
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has too many narrow tokens.")
    public NewToken make(TokenRequest body) {
        String label = Storable.oneLine("label", body.label())
                .orElseThrow(() -> new Malformed("label", "Say what the token is for."));
        Tokens.Issued issued =
                tokens.grant(caller.bearer().token(), new Tokens.Grant(label, body.scopes(), body.expiry()));
        return new NewToken(issued.id(), issued.secret());
    }

    @DELETE
    @Path("tokens/{id}")
    @Operation(
            operationId = "revokeToken",
            summary = "Revoke a token",
            description = "It stops working at once, on every node.")
    @APIResponse(responseCode = "204", description = "It is revoked.")
    @APIResponse(responseCode = "404", description = "`not-found`: you have no such token.")
    public void revoke(@RestPath @Parameter(description = "The token's id.") String id) {
        if (!tokens.revoke(caller.player(), id)) {
            throw new Refusal(ErrorCode.NOT_FOUND, "You have no token with that id.");
        }
    }

    @GET
    @Path("devices/{code}")
    @Operation(
            operationId = "getDeviceRequest",
            summary = "See what a program asks for",
            description = "The page at `verification_uri` shows this before the player answers.")
    @APIResponse(responseCode = "200", description = "The request.")
    @APIResponse(responseCode = "404", description = NO_SUCH_CODE)
    public DeviceRequest device(@RestPath String code) {
        return guessing(() -> devices.find(code));
    }

    @POST
    @Path("devices/{code}/approve")
    @Operation(
            operationId = "approveDevice",
            summary = "Let a program act for you",
            description = "It gets its token when it next asks.")
    @APIResponse(responseCode = "200", description = "What has been approved.")
    @APIResponse(responseCode = "404", description = NO_SUCH_CODE)
    public DeviceRequest approve(@RestPath String code) {
        return guessing(() -> devices.answer(code, caller.bearer(), true));
    }

    @POST
    @Path("devices/{code}/deny")
    @Operation(operationId = "denyDevice", summary = "Turn a program away", description = "It is told `access_denied`.")
    @APIResponse(responseCode = "200", description = "What has been denied.")
    @APIResponse(responseCode = "404", description = NO_SUCH_CODE)
    public DeviceRequest deny(@RestPath String code) {
        return guessing(() -> devices.answer(code, caller.bearer(), false));
    }

    /** The codes are short enough to type, and so to guess. */
    private DeviceRequest guessing(Supplier<DeviceRequests.Pending> attempt) {
        DeviceRequests.Pending request = limits.countingFailure(RateLimits.Limit.WRONG_CODES, caller.player(), attempt);
        return new DeviceRequest(request.userCode(), request.label(), request.scopes(), request.expiresAt());
    }
}
