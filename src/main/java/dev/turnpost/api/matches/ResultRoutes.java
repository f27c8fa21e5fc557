package dev.turnpost.api.matches;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.ClientAddresses;
import dev.turnpost.api.http.LongPoll;
import dev.turnpost.api.http.Paging;
import dev.turnpost.db.Transactions;
import dev.turnpost.endings.EndingWatcher;
import dev.turnpost.endings.Endings;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.rules.Lists;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(TurnpostApi.ROOT + "/results")
@Tag(name = "Records")
public class ResultRoutes {
    private final Endings endings;
    private final EndingWatcher watcher;
    private final MatchPresenter presenter;
    private final MatchRequests requests;
    private final RateLimits limits;
    private final ClientAddresses addresses;

    ResultRoutes(
            Endings endings,
            EndingWatcher watcher,
            MatchPresenter presenter,
            MatchRequests requests,
            RateLimits limits,
            ClientAddresses addresses) {
        this.endings = endings;
        this.watcher = watcher;
        this.presenter = presenter;
        this.requests = requests;
        this.limits = limits;
        this.addresses = addresses;
    }

    @GET
    @Blocking
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(
            operationId = "listResults",
            summary = "Follow the finished public matches",
            description =
                    "Oldest first. A cursor never passes a match that commits late. `cursor=now` skips all that have ended so far.")
    @APIResponse(responseCode = "200", description = "A page of matches.")
    public Uni<ResultPage> results(
            @RestQuery @Parameter(description = "Only this game's.") @Nullable String game,
            @RestQuery("wait") @Nullable Integer wait,
            @BeanParam Paging paging,
            @Context HttpServerRequest request) {
        limits.take(RateLimits.Limit.RESULTS, addresses.of(request));
        Optional<String> only = Optional.ofNullable(game)
                .map(typed -> requests.game(typed).about().id());
        int from = paging.isAt("now") ? endings.catchUp() : paging.number().orElse(0);
        return LongPoll.upTo(wait, () -> {
            int last = endings.catchUp();
            Paging.Page<Endings.Ending> page =
                    paging.byNumber(endings.between(from, last, only, paging.rowsToFetch()), Endings.Ending::number);
            List<MatchSummary> items = Transactions.call(() ->
                    presenter.summaries(Lobby.of(Lists.map(page.items(), Endings.Ending::match)), Optional.empty()));
            return new LongPoll.Look<>(
                    new ResultPage(items, page.next(), requireNonNullElse(page.next(), Integer.toString(last))),
                    items.isEmpty() ? Optional.of(watcher.beyond(last)) : Optional.empty());
        });
    }
}
