package dev.turnpost.api;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.json.ClockTerms;
import dev.turnpost.api.json.ForkSource;
import dev.turnpost.api.json.InboxPage;
import dev.turnpost.api.json.MatchPage;
import dev.turnpost.api.json.MatchResult;
import dev.turnpost.api.json.MatchState;
import dev.turnpost.api.json.MatchSummary;
import dev.turnpost.api.json.OpenProposal;
import dev.turnpost.api.json.SeatInfo;
import dev.turnpost.api.json.SeatRating;
import dev.turnpost.api.json.SeatTime;
import dev.turnpost.api.json.WaitingMatch;
import dev.turnpost.match.Boards;
import dev.turnpost.match.Chair;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.SeatClock;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.match.TimeControl;
import dev.turnpost.play.Directory;
import dev.turnpost.play.Titles;
import dev.turnpost.readmodels.InboxItem;
import dev.turnpost.readmodels.Lobby;
import dev.turnpost.readmodels.LobbyMatch;
import dev.turnpost.readmodels.Mark;
import dev.turnpost.readmodels.MatchTitle;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Makes answers, adding the names and titles that logs and read models leave out. */
@Singleton
final class Presenter {
    private final Directory directory;
    private final Titles titles;
    private final ObjectMapper mapper;

    Presenter(Directory directory, Titles titles, ObjectMapper mapper) {
        this.directory = directory;
        this.titles = titles;
        this.mapper = mapper;
    }

    MatchState match(SeenMatch match) {
        return match(match, titles.of(match));
    }

    CompletableFuture<MatchState> matchSoon(SeenMatch match) {
        return titles.soon(match).thenApply(naming -> match(match, naming));
    }

    private static MatchState match(SeenMatch match, Titles.Naming naming) {
        Map<PlayerId, String> names = naming.names();
        return new MatchState(
                match.id().value(),
                match.game().id(),
                naming.title(),
                match.status(),
                match.version(),
                match.you().map(Seat::number).orElse(null),
                Lists.map(Seat.all(match.chairs().size()), seat -> seat(match, seat, names)),
                names.get(match.host()),
                match.visibility(),
                match.autoStart(),
                match.rated(),
                match.isImported(),
                match.source().map(ForkSource::of).orElse(null),
                match.invite().orElse(null),
                match.options(),
                match.clock().map(ClockTerms::of).orElse(null),
                match.clock().map(control -> times(match, control)).orElse(List.of()),
                match.timer().orElse(null),
                match.createdAt(),
                match.updatedAt(),
                match.seedHash(),
                match.seed().orElse(null),
                match.sight().map(Sight::view).orElse(null),
                Lists.map(match.proposals(), OpenProposal::of),
                match.result().map(MatchResult::of).orElse(null),
                Lists.map(match.ratings(), SeatRating::of));
    }

    Boards boards(SeenMatch match) {
        Titles.Naming naming = titles.of(match);
        return new Boards(match, naming.title(), Lists.map(match.chairs(), chair -> chair.holder(naming.names())));
    }

    MatchPage summaries(Paging paging, List<Lobby.Listing> rows, Optional<PlayerId> caller) {
        Paging.Page<Lobby.Listing> page =
                paging.byMark(rows, row -> new Mark(row.match().createdAt, row.match().matchId));
        Map<String, MatchTitle> titled = MatchTitle.byMatchId(
                page.items().stream().map(row -> row.match().matchId).toList());
        Map<PlayerId, String> names = directory.names(
                page.items().stream().flatMap(Lobby.Listing::members).toList());
        return new MatchPage(
                page.items().stream()
                        .map(row -> summary(row, requireNonNull(titled.get(row.match().matchId)), names, caller))
                        .toList(),
                page.next());
    }

    InboxPage inbox(Paging.Page<InboxItem> page) {
        Map<String, MatchTitle> titled = MatchTitle.byMatchId(
                page.items().stream().map(item -> item.matchId).toList());
        return new InboxPage(
                page.items().stream()
                        .map(item -> new WaitingMatch(
                                item.matchId,
                                item.game,
                                requireNonNull(titled.get(item.matchId)).title,
                                item.version,
                                item.since,
                                item.deadline))
                        .toList(),
                page.next());
    }

    String json(@Nullable Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static MatchSummary summary(
            Lobby.Listing row, MatchTitle title, Map<PlayerId, String> names, Optional<PlayerId> caller) {
        LobbyMatch match = row.match();
        return new MatchSummary(
                match.matchId,
                match.game,
                title.title,
                match.status,
                match.version,
                caller.flatMap(player -> Chair.seatOf(player, row.chairs()))
                        .map(Seat::number)
                        .orElse(null),
                Lists.map(
                        Seat.all(row.chairs().size()),
                        seat -> SeatInfo.of(
                                seat,
                                row.chairs().get(seat.index()),
                                match.origin == LobbyMatch.Origin.IMPORT ? title.labelled() : names,
                                match.awaited.contains(seat.number()),
                                match.deadlines.get(seat.index()))),
                names.get(new PlayerId(match.hostId)),
                match.visibility,
                match.rated,
                match.createdAt,
                match.updatedAt,
                match.result().map(MatchResult::of).orElse(null));
    }

    private static SeatInfo seat(SeenMatch match, Seat seat, Map<PlayerId, String> names) {
        return SeatInfo.of(
                seat,
                match.chairs().get(seat.index()),
                names,
                match.awaited().contains(seat),
                match.deadline(seat).orElse(null));
    }

    private static List<SeatTime> times(SeenMatch match, TimeControl control) {
        return Lists.map(Seat.all(match.chairs().size()), seat -> {
            SeatClock clock = match.pace(seat).clock();
            return new SeatTime(
                    clock.bank(control),
                    clock.timeouts(),
                    clock.pausedUntil().isAfter(match.updatedAt()) ? clock.pausedUntil() : null);
        });
    }

    RestResponse<MatchState> created(SeenMatch match) {
        return RestResponse.ResponseBuilder.create(RestResponse.Status.CREATED, match(match))
                .header(HttpHeaders.LOCATION, TurnpostApi.ROOT + "/matches/" + match.id())
                .build();
    }
}
