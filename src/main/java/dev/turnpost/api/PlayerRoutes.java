package dev.turnpost.api;

import dev.turnpost.api.http.Parameters;
import dev.turnpost.api.json.NewToken;
import dev.turnpost.api.json.SignIn;
import dev.turnpost.api.json.SignUp;
import dev.turnpost.api.json.SignedUp;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.Tokens;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path(TurnpostApi.ROOT)
@Tag(name = "Players")
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class PlayerRoutes {
    private final Accounts accounts;

    PlayerRoutes(Accounts accounts) {
        this.accounts = accounts;
    }

    @POST
    @Path("players")
    @ResponseStatus(201)
    @Operation(
            operationId = "signUp",
            summary = "Create a player",
            description = "The answer holds the player's first token.")
    @APIResponse(responseCode = "201", description = "The player exists.")
    @APIResponse(responseCode = "409", description = "`name-taken`")
    public SignedUp signUp(SignUp body) {
        return new SignedUp(
                body.name(),
                accounts.signUp(body.name(), body.password(), Optional.ofNullable(body.email()))
                        .secret());
    }

    @POST
    @Path("tokens")
    @ResponseStatus(201)
    @Operation(
            operationId = "signIn",
            summary = "Get another token",
            description = "A token lasts until it is revoked.")
    @APIResponse(responseCode = "201", description = "The new token.")
    @APIResponse(responseCode = "401", description = "`unauthenticated`: the name or the password is wrong.")
    public NewToken signIn(SignIn body) {
        Tokens.Issued issued = accounts.signIn(body.name(), body.password(), Parameters.oneLine("label", body.label()));
        return new NewToken(issued.id(), issued.secret());
    }
}
