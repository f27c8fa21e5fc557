package dev.turnpost.api.players;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.matches.MatchPage;
import dev.turnpost.api.matches.MatchPresenter;
import dev.turnpost.clocks.Vacations;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.mail.AccountMail;
import dev.turnpost.players.AccountDeletion;
import dev.turnpost.players.Accounts;
import dev.turnpost.players.Player;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirement;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path(TurnpostApi.ROOT + "/me")
@Tag(name = "Players")
@SecurityRequirement(name = Caller.TOKEN)
@Consumes(MediaType.WILDCARD)
@Produces(MediaType.APPLICATION_JSON)
public class MeRoutes {
    private final Caller caller;
    private final Accounts accounts;
    private final MatchTitles titles;
    private final MatchPresenter presenter;
    private final Vacations vacations;
    private final AccountMail mail;
    private final AccountDeletion deletion;
    private final RateLimits limits;

    MeRoutes(
            Caller caller,
            Accounts accounts,
            MatchTitles titles,
            MatchPresenter presenter,
            Vacations vacations,
            AccountMail mail,
            AccountDeletion deletion,
            RateLimits limits) {
        this.limits = limits;
        this.vacations = vacations;
        this.mail = mail;
        this.deletion = deletion;
        this.caller = caller;
        this.accounts = accounts;
        this.titles = titles;
        this.presenter = presenter;
    }

    @GET
    @Operation(operationId = "getProfile", summary = "Read your account", description = "Nobody else sees the address.")
    @APIResponse(responseCode = "200", description = "The account.")
    public Profile profile() {
        return Profile.of(accounts.profile(caller.player()), vacations.standing(caller.player()));
    }

    @PATCH
    @Operation(
            operationId = "changeProfile",
            summary = "Change your address, password, mail or time zone",
            description = "All of the change is made, or none.")
    @APIResponse(responseCode = "200", description = "The account as it is now.")
    @APIResponse(responseCode = "403", description = "`wrong-password`")
    public Profile change(ProfileChange body) {
        Optional<String> email = Optional.ofNullable(body.email());
        email.filter(address -> !address.isBlank()).ifPresent(address -> mail.checkConfirming(caller.player()));
        // It has no bearing on a change of anything else.
        Optional<String> current = Optional.ofNullable(body.currentPassword())
                .filter(given -> email.isPresent() || body.password() != null);
        Supplier<Player> update = () -> accounts.update(
                caller.bearer(),
                new Accounts.Changes(
                        email,
                        Optional.ofNullable(body.password()),
                        current,
                        Optional.ofNullable(body.mail()),
                        Optional.ofNullable(body.timeZone()),
                        Optional.ofNullable(body.program())),
                mail::tellOfNewAddress);
        Player player = (current.isEmpty()
                ? update.get()
                : limits.countingFailure(RateLimits.Limit.WRONG_PASSWORDS, caller.player(), update));
        if (body.program() != null) {
            titles.refresh();
        }
        return Profile.of(player, vacations.standing(caller.player()));
    }

    @GET
    @Path("invitations")
    @Operation(
            operationId = "listInvitations",
            summary = "List the matches that hold a seat for you",
            description = "Newest first. Accept with `join`, decline with `leave`.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    public MatchPage invitations(@BeanParam Paging paging) {
        return presenter.summaries(
                paging,
                Lobby.invitations(caller.player(), paging.timeCursor(), paging.rowsToFetch()),
                caller.playerIfAny());
    }

    @DELETE
    @Operation(
            operationId = "deleteAccount",
            summary = "Delete your account",
            description =
                    "You give up your running matches. Your name, address, messages and notes are removed; the logs stay.")
    @APIResponse(responseCode = "204", description = "It is deleted.")
    public void delete() {
        deletion.delete(caller.player(), () -> {});
    }

    @PUT
    @Path("vacation")
    @Operation(
            operationId = "takeVacation",
            summary = "Pause your clocks",
            description =
                    "Begins a vacation now, or moves the end of the one under way. A game's own timer does not pause.")
    @APIResponse(responseCode = "200", description = "Every running match with a clock has logged it.")
    @APIResponse(responseCode = "429", description = "`rate-limited`: the caller has changed their vacation too often.")
    public Vacation takeVacation(NewVacation body) {
        vacations.take(caller.player(), body.until().truncatedTo(ChronoUnit.MILLIS));
        return Vacation.of(vacations.standing(caller.player()));
    }

    @DELETE
    @Path("vacation")
    @Operation(
            operationId = "endVacation",
            summary = "Resume your clocks",
            description = "The days that were not used can be taken later.")
    @APIResponse(responseCode = "204", description = "Your clocks are running.")
    public void endVacation() {
        vacations.end(caller.player());
    }
}
