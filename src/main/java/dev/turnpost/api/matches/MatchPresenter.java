package dev.turnpost.api.matches;

import static java.util.Objects.requireNonNull;

import dev.turnpost.api.TurnpostApi;
import dev.turnpost.api.http.Paging;
import dev.turnpost.api.parts.Parts;
import dev.turnpost.db.Cursor;
import dev.turnpost.guests.Guests;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.lobby.LobbyMatch;
import dev.turnpost.lobby.MatchTitle;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Status;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.time.SeatClock;
import dev.turnpost.match.time.TimeControl;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Wording;
import dev.turnpost.players.Player;
import dev.turnpost.players.PlayerDirectory;
import dev.turnpost.ratings.RatingStrikes;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Sight;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jboss.resteasy.reactive.RestResponse;

/** Makes answers, adding the names and titles that logs and read models leave out. */
@Singleton
public final class MatchPresenter {
    private final PlayerDirectory directory;
    private final MatchTitles titles;
    private final Catalogue catalogue;

    private final Guests guests;
    private final RatingStrikes strikes;

    MatchPresenter(
            PlayerDirectory directory, MatchTitles titles, Catalogue catalogue, Guests guests, RatingStrikes strikes) {
        this.guests = guests;
        this.strikes = strikes;
        this.catalogue = catalogue;
        this.directory = directory;
        this.titles = titles;
    }

    public MatchState match(SeenMatch match) {
        return match(match, Parts.NONE);
    }

    public MatchState match(SeenMatch match, Parts parts) {
        boolean showsGuests = match.isHost()
                && match.status() == Status.OPEN
                && match.chairs().contains(Chair.of(Chair.Hold.GUEST));
        Map<Seat, String> addresses = showsGuests ? new TreeMap<>(guests.held(match.id())) : Map.of();
        return match(
                match,
                titles.of(match),
                Lists.map(
                        List.copyOf(addresses.entrySet()),
                        guest -> new GuestSeat(guest.getKey().number(), guest.getValue())),
                !match.ratings().isEmpty()
                        && !strikes.among(List.of(match.id().value())).isEmpty(),
                parts);
    }

    /** For the answer to a turn, which reads nothing more. */
    public static MatchState match(SeenMatch match, MatchTitles.Naming naming) {
        return match(match, naming, List.of(), false, Parts.NONE);
    }

    private static MatchState match(
            SeenMatch match, MatchTitles.Naming naming, List<GuestSeat> guestSeats, boolean struck, Parts parts) {
        Map<PlayerId, String> names = naming.names();
        Wording wording = match.wording(names);
        return new MatchState(
                match.id().value(),
                match.game().id(),
                naming.title(),
                match.status(),
                match.version(),
                match.you().map(Seat::number).orElse(null),
                Lists.map(Seat.all(match.chairs().size()), seat -> seat(match, seat, naming)),
                names.get(match.host()),
                match.visibility(),
                match.autoStart(),
                match.rated() && !struck,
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
                Lists.map(match.proposals(), proposal -> OpenProposal.of(proposal, wording)),
                match.result().map(result -> MatchResult.of(result, wording)).orElse(null),
                struck ? List.of() : Lists.map(match.ratings(), SeatRating::of),
                struck,
                match.onDecline(),
                match.termsInWords(),
                guestSeats,
                match.watchCode().orElse(null),
                match.rematchOf().map(MatchId::value).orElse(null),
                match.pausedUntil().orElse(null),
                match.fixture().map(HouseRules.Fixture::tournament).orElse(null),
                parts);
    }

    public BoardRenderer boards(SeenMatch match) {
        MatchTitles.Naming naming = titles.of(match);
        return new BoardRenderer(match, naming.title(), naming.names());
    }

    public MatchPage summaries(Paging paging, List<Lobby.Listing> rows, Optional<PlayerId> caller) {
        Paging.Page<Lobby.Listing> page =
                paging.byCursor(rows, row -> new Cursor(row.match().createdAt, row.match().matchId));
        return new MatchPage(summaries(page.items(), caller), page.next());
    }

    public List<MatchSummary> summaries(List<Lobby.Listing> rows, Optional<PlayerId> caller) {
        Map<String, MatchTitle> titled = MatchTitle.byMatchId(Lists.map(rows, row -> row.match().matchId));
        List<Player> accounts =
                directory.accounts(rows.stream().flatMap(Lobby.Listing::members).toList());
        List<String> struck = strikes.among(rows.stream()
                .map(Lobby.Listing::match)
                .filter(match -> match.rated && match.status == Status.FINISHED)
                .map(match -> match.matchId)
                .toList());
        Map<PlayerId, String> names = PlayerDirectory.namesOf(accounts);
        Set<PlayerId> programs = accounts.stream()
                .filter(account -> account.program)
                .map(Player::playerId)
                .collect(Collectors.toSet());
        return Lists.map(
                rows,
                row -> summary(row, requireNonNull(titled.get(row.match().matchId)), names, programs, caller, struck));
    }

    private MatchSummary summary(
            Lobby.Listing row,
            MatchTitle title,
            Map<PlayerId, String> names,
            Set<PlayerId> programs,
            Optional<PlayerId> caller,
            List<String> struck) {
        LobbyMatch match = row.match();
        Optional<Game<?, ?, ?>> game = catalogue.find(match.game);
        Map<PlayerId, String> seated = match.origin == LobbyMatch.Origin.IMPORT ? title.labelled() : names;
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
                                new MatchTitles.Naming(title.title, seated, programs),
                                match.awaited.contains(seat.number()),
                                game.isPresent() ? match.deadlines.get(seat.index()) : null)),
                names.get(new PlayerId(match.hostId)),
                match.visibility,
                match.rated && !struck.contains(match.matchId),
                match.createdAt,
                match.updatedAt,
                match.result()
                        .map(result -> MatchResult.of(result, Wording.of(game, row.chairs(), seated)))
                        .orElse(null),
                match.tournamentId);
    }

    private static SeatInfo seat(SeenMatch match, Seat seat, MatchTitles.Naming naming) {
        return SeatInfo.of(
                seat,
                match.chairs().get(seat.index()),
                naming,
                match.awaited().contains(seat),
                match.deadline(seat).orElse(null));
    }

    private static List<SeatTime> times(SeenMatch match, TimeControl control) {
        return Lists.map(Seat.all(match.chairs().size()), seat -> {
            SeatClock clock = match.progress(seat).clock();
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
