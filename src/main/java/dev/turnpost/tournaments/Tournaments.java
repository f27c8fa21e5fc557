package dev.turnpost.tournaments;

import dev.turnpost.db.Sql;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Idempotency;
import dev.turnpost.limits.Caps;
import dev.turnpost.limits.LimitSettings;
import dev.turnpost.limits.RateLimits;
import dev.turnpost.limits.Turnstile;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.players.Blocks;
import dev.turnpost.players.PlayerData;
import dev.turnpost.ratings.Ratings;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.tournaments.pairing.Director;
import dev.turnpost.tournaments.state.Entrant;
import dev.turnpost.tournaments.state.Pairing;
import dev.turnpost.tournaments.state.Regulations;
import dev.turnpost.tournaments.state.Tournament;
import dev.turnpost.tournaments.state.TournamentEvent;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** What people do to a tournament. Each method throws a {@link Refusal}, or returns once the change is on disk. */
@Singleton
public final class Tournaments implements PlayerData {
    /** The start of a large round robin takes a core for a second, and so does an old version of one. */
    private final Turnstile heavyWork =
            new Turnstile(2, Duration.ofSeconds(5), "Other tournaments are being worked on just now. Try again.");

    private final TournamentStore store;
    private final TournamentListings listings;
    private final EventStore matches;
    private final Ratings ratings;
    private final Blocks blocks;
    private final Caps caps;
    private final RateLimits limits;
    private final Clock clock;

    /** An entry as anybody may read it. {@code by} is empty for the server, and for a deleted player. */
    public record SeenLine(int version, Instant at, Optional<String> by, String command, List<Object> events) {}

    Tournaments(
            TournamentStore store,
            TournamentListings listings,
            EventStore matches,
            Ratings ratings,
            Blocks blocks,
            Caps caps,
            RateLimits limits,
            Clock clock) {
        this.store = store;
        this.listings = listings;
        this.matches = matches;
        this.ratings = ratings;
        this.blocks = blocks;
        this.caps = caps;
        this.limits = limits;
        this.clock = clock;
    }

    public SeenTournament create(
            PlayerId host, TournamentRequest request, String title, Optional<Idempotency> idempotency) {
        String id = idempotency
                .map(it -> MatchId.derivedFrom("tournament " + host.value() + it.key()))
                .orElseGet(MatchId::random)
                .value();
        return seen(
                store.create(
                        id, title, idempotency.map(Idempotency::fingerprint).orElse(""), host, now -> {
                            Regulations regulations = request.regulations(host, now);
                            caps.check(
                                    LimitSettings.CapSettings::tournaments,
                                    () -> listings.hostedBy(host, now.minus(Duration.ofDays(1))),
                                    "You host %d tournaments that are unfinished or less than a day old, which is the most.");
                            return regulations;
                        }),
                Optional.of(host));
    }

    public SeenTournament join(String id, PlayerId player, Optional<String> invite) {
        Tournament after = store.update(id, Optional.of(player), "join", director -> {
            Tournament tournament = visible(director.tournament(), Optional.of(player), invite);
            List<TournamentEvent> events = director.join(
                    player, blocks.hasBlocked(tournament.regulations().host(), player));
            caps.check(
                    LimitSettings.CapSettings::tournamentEntries,
                    () -> listings.enteredBy(player),
                    "You are in %d unfinished tournaments, which is the most.");
            return events;
        });
        return seen(after, Optional.of(player));
    }

    public SeenTournament leave(String id, PlayerId player) {
        return act(id, player, "leave", director -> director.leave(player));
    }

    /** The invitee is looked up only for the host. */
    public SeenTournament invite(String id, PlayerId host, Supplier<PlayerId> invitee) {
        return act(id, host, "invite", director -> {
            director.requireHost(host);
            List<TournamentEvent> events = director.invite(host, invitee.get());
            events.forEach(event -> limits.take(RateLimits.Limit.INVITATIONS, List.of(host, invitee.get())));
            return events;
        });
    }

    public SeenTournament addBot(String id, PlayerId host, BotLevel level) {
        return act(id, host, "add-bot", director -> director.addBot(host, level));
    }

    public SeenTournament remove(String id, PlayerId host, int entrant) {
        return act(id, host, "remove", director -> director.remove(host, entrant));
    }

    public SeenTournament start(String id, PlayerId host) {
        return heavyWork.pass(() ->
                act(id, host, "start", director -> director.start(host, seeding(director.tournament()))));
    }

    void startByItself(String id) {
        store.update(id, Optional.empty(), "start", director -> director.startByItself(seeding(director.tournament())));
    }

    public SeenTournament cancel(String id, PlayerId host) {
        return act(id, host, "cancel", director -> director.cancel(host));
    }

    public SeenTournament settle(String id, PlayerId host, MatchId match, List<Seat> winners) {
        return act(id, host, "settle", director -> {
            List<TournamentEvent> events = director.settle(host, match, winners);
            if (hasEnded(match)) {
                throw new Refusal(ErrorCode.MATCH_NOT_RUNNING, "That match has just ended, and its own result counts.");
            }
            return events;
        });
    }

    /** A match whose log is damaged is just what a host may have to settle. */
    private boolean hasEnded(MatchId match) {
        try {
            return matches.latest(match)
                    .filter(latest -> latest.room().isOver())
                    .isPresent();
        } catch (Refusal damaged) {
            return false;
        }
    }

    /** For an operator. {@code recording} is given its title. */
    public void cancelAsOperator(String id, Function<String, Sql> recording) {
        store.update(
                id,
                Optional.empty(),
                "cancel",
                director -> director.cancel(TournamentEvent.Cancelled.Cause.OPERATOR),
                recording.apply(store.title(id)));
    }

    /** For an operator: the statements that give it, and its matches, a plain title. */
    public List<Sql> untitling(String id, Function<String, Sql> recording) {
        String plain = "Tournament";
        Tournament tournament = store.log.latest(id).orElseThrow(TournamentStore::noSuchTournament);
        return Lists.concat(
                List.of(recording.apply(store.title(id)), TournamentStore.retitling(id, plain)),
                tournament.pairings().stream()
                        .filter(Pairing::hasMatch)
                        .collect(Collectors.groupingBy(
                                Pairing::round, Collectors.mapping(tournament::matchOf, Collectors.toList())))
                        .entrySet()
                        .stream()
                        .map(round -> MatchTitles.retitling(
                                round.getValue(), TournamentStore.matchTitle(plain, round.getKey())))
                        .toList());
    }

    /** Now, or as it stood at a version. */
    public SeenTournament read(String id, Optional<PlayerId> caller, Optional<String> invite, Optional<Integer> at) {
        Tournament latest =
                visible(store.log.latest(id).orElseThrow(TournamentStore::noSuchTournament), caller, invite);
        int version = at.orElse(latest.version());
        if (version > latest.version()) {
            throw new Refusal(
                    ErrorCode.NOT_FOUND,
                    "There is no version " + version + " yet: the tournament is at version " + latest.version() + ".");
        }
        return seen(
                version == latest.version()
                        ? latest
                        : heavyWork.pass(() -> store.log.at(id, version).orElseThrow()),
                caller);
    }

    public List<SeenLine> log(String id, Optional<PlayerId> caller, int after, int limit) {
        SeenTournament seen = read(id, caller, Optional.empty(), Optional.empty());
        int upTo = (int) Math.min(seen.tournament().version(), (long) after + limit);
        return Lists.map(
                store.log.lines(id, after, upTo),
                line -> new SeenLine(
                        line.version(),
                        line.at(),
                        line.by().map(seen.names()::get),
                        line.command(),
                        Lists.map(line.events(), event -> event.shown(seen.tournament(), seen.names()))));
    }

    /** None if there is no such tournament. */
    public List<PlayerId> members(String id) {
        return store.log.latest(id).map(Tournament::members).orElse(List.of());
    }

    @Override
    public void forget(PlayerId player) {
        listings.unfinishedWith(player)
                .forEach(id -> store.update(id, Optional.empty(), "leave", director -> director.lose(player)));
    }

    @Override
    public void suspend(PlayerId player) {
        forget(player);
    }

    /** Bots come after all people. */
    private ToIntFunction<Entrant> seeding(Tournament tournament) {
        return entrant -> entrant.player()
                .map(player -> ratings.of(player, tournament.regulations().game(), clock.instant())
                        .value())
                .orElse(Integer.MIN_VALUE);
    }

    private SeenTournament act(
            String id, PlayerId player, String command, Function<Director, List<TournamentEvent>> decider) {
        Optional<PlayerId> caller = Optional.of(player);
        return seen(
                store.update(id, caller, command, director -> {
                    visible(director.tournament(), caller, Optional.empty());
                    return decider.apply(director);
                }),
                caller);
    }

    private static Tournament visible(Tournament tournament, Optional<PlayerId> caller, Optional<String> invite) {
        if (!tournament.isVisibleTo(caller)
                && !(tournament.status() == Tournament.Stage.OPEN
                        && invite.filter(tournament.regulations()::admits).isPresent())) {
            throw TournamentStore.noSuchTournament();
        }
        return tournament;
    }

    private SeenTournament seen(Tournament tournament, Optional<PlayerId> caller) {
        return new SeenTournament(tournament, caller, store.title(tournament.id()), store.names(tournament));
    }

    @Override
    public Map<String, String> records() {
        return Map.of("tournaments", """
                select (created_at, tournament_id, part) as place, tournament_id, title, game, format, status, part, created_at
                from (select ?::uuid as me) asker, lateral (
                    select tournament_id, 'host' as part from tournament_listings where host_id = me
                    union select tournament_id, role from tournament_members where player_id = me) own
                join tournament_listings using (tournament_id) join tournament_titles using (tournament_id)""");
    }
}
