package dev.turnpost.api.players;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.ClientAddresses;
import dev.turnpost.api.tokens.NewToken;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.mail.AccountMail;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.MailCodes;
import dev.turnpost.players.Names;
import dev.turnpost.players.Player;
import dev.turnpost.players.Tickets;
import dev.turnpost.players.Tokens;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Storable;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path(TurnpostApi.ROOT)
@Tag(name = "Players")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class PlayerRoutes {
    private final Caller caller;
    private final Accounts accounts;
    private final Tickets tickets;
    private final AccountMail mail;
    private final MailCodes codes;
    private final RateLimits limits;
    private final ClientAddresses addresses;

    PlayerRoutes(
            Caller caller,
            Accounts accounts,
            Tickets tickets,
            AccountMail mail,
            MailCodes codes,
            RateLimits limits,
            ClientAddresses addresses) {
        this.limits = limits;
        this.addresses = addresses;
        this.caller = caller;
        this.accounts = accounts;
        this.tickets = tickets;
        this.mail = mail;
        this.codes = codes;
    }

    @POST
    @Path("players")
    @ResponseStatus(201)
    @Operation(
            operationId = "signUp",
            summary = "Create a player",
            description = "The answer holds the player's first token.")
    @APIResponse(
            responseCode = "201",
            description = "The player exists.",
            content = @Content(schema = @Schema(implementation = SignedUp.class)))
    @APIResponse(responseCode = "403", description = "`sign-up-closed`: it takes an invitation, or nobody may sign up.")
    @APIResponse(responseCode = "409", description = "`name-taken`")
    public SignedUp signUp(SignUp body, HttpServerRequest request) {
        limits.take(RateLimits.Limit.SIGN_UPS, addresses.of(request));
        Tokens.Issued token = accounts.signUp(
                body.name(),
                body.password(),
                Optional.ofNullable(body.email()),
                Optional.ofNullable(body.invitation()).filter(code -> !code.isBlank()));
        if (body.email() != null) {
            Player.named(body.name()).ifPresent(mail::askToConfirm);
        }
        return new SignedUp(body.name(), token.secret());
    }

    @POST
    @Path("tokens")
    @ResponseStatus(201)
    @Operation(
            operationId = "signIn",
            summary = "Get another token",
            description = "A token lasts until it is revoked.")
    @APIResponse(
            responseCode = "201",
            description = "The new token.",
            content = @Content(schema = @Schema(implementation = NewToken.class)))
    @APIResponse(responseCode = "401", description = "`unauthenticated`: the name or the password is wrong.")
    @APIResponse(responseCode = "403", description = "`suspended`: the detail gives the operator's reason.")
    public NewToken signIn(SignIn body, HttpServerRequest request) {
        limits.take(RateLimits.Limit.SIGN_INS, addresses.of(request));
        Optional<String> label = Storable.oneLine("label", body.label());
        Tokens.Issued issued = limits.countingFailure(
                RateLimits.Limit.WRONG_PASSWORDS,
                Sha256.hex(Names.key(body.name())),
                () -> accounts.signIn(body.name(), body.password(), label));
        return new NewToken(issued.id(), issued.secret());
    }

    @POST
    @Path("tickets")
    @ResponseStatus(201)
    @SecurityRequirement(name = Caller.TOKEN)
    @Operation(
            operationId = "issueTicket",
            summary = "Get a ticket",
            description =
                    "For `EventSource` and `img`, which cannot send a header. It works on any GET, for ten minutes or until the token is revoked.")
    @APIResponse(
            responseCode = "201",
            description = "The ticket.",
            content = @Content(schema = @Schema(implementation = Ticket.class)))
    public Ticket ticket() {
        Tickets.Issued issued = tickets.issue(caller.bearer());
        return new Ticket(issued.ticket(), issued.expiresAt());
    }

    @POST
    @Path("email-confirmations")
    @Operation(
            operationId = "confirmAddress",
            summary = "Confirm an address",
            description = "Does what the page behind the mailed link does.")
    @APIResponse(responseCode = "204", description = "It is confirmed.")
    public void confirm(Confirmation body) {
        codes.confirm(body.code());
    }

    @POST
    @Path("password-resets")
    @ResponseStatus(202)
    @Operation(
            operationId = "requestPasswordReset",
            summary = "Ask for a link to reset a password",
            description = "It is mailed to the player's `resetEmail`, and works once, for an hour.")
    @APIResponse(responseCode = "202", description = "The same whether or not there is such an address.")
    public void requestReset(ResetRequest body, HttpServerRequest request) {
        limits.take(RateLimits.Limit.RESETS, addresses.of(request));
        mail.offerReset(body.name());
    }

    @POST
    @Path("password-resets/complete")
    @Operation(
            operationId = "resetPassword",
            summary = "Set a new password with a mailed code",
            description = "Does what the page behind the mailed link does. Every token is revoked.")
    @APIResponse(responseCode = "204", description = "It is set.")
    public void reset(NewPassword body, HttpServerRequest request) {
        limits.take(RateLimits.Limit.RESETS, addresses.of(request));
        codes.resetPassword(body.code(), body.password());
    }
}
