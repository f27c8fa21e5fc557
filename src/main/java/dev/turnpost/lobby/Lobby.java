package dev.turnpost.lobby;

import dev.turnpost.db.Cursor;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Transactions;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Status;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.rules.Lists;
import io.quarkus.panache.common.Sort;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Questions about many matches at once. */
public final class Lobby {
    private static final String SEATED = "m.matchId in (select s.matchId from LobbySeat s where s.playerId = :%s)";

    /** Citus cannot join the blocks to each match, but it can send this one list to the shards. */
    private static final String BLOCKED = "(select b.blockedId from Block b where b.playerId = :me)";

    /** Of an invitation to a seat. It comes from the host, or from the player who has given the seat up. */
    private static final String WELCOME =
            "m.hostId not in %1$s and (s.playerId is null or s.playerId not in %1$s)".formatted(BLOCKED);

    private static final String OWN_OR_INVITED = """
            m.matchId in (select h.matchId from LobbyMatch h where h.hostId = :me
                union select s.matchId from LobbySeat s where s.playerId = :me or s.inviteeId = :me)""";

    /** With {@code in}, PostgreSQL overrates the cost of starting from one player's matches, and walks everybody's. */
    private static final String VISIBLE = """
            (m.visibility = PUBLIC or m.hostId = :me or exists (
                select 1 from LobbySeat s where s.matchId = m.matchId and (s.playerId = :me or (s.inviteeId = :me and %s))))""".formatted(WELCOME);

    private static final String HAS_AN_OPEN_SEAT = """
            m.status = OPEN and exists (select 1 from LobbySeat s
                where s.matchId = m.matchId and s.playerId is null and s.bot is null and s.inviteeId is null and s.hold is null)""";

    private static final String ANOTHERS_ROOM = """
            m.hostId <> :me
            and not exists (select 1 from LobbySeat s where s.matchId = m.matchId and (s.playerId = :me or s.inviteeId = :me))
            and m.hostId not in %s and m.hostId not in (select b.playerId from Block b where b.blockedId = :me)""".formatted(BLOCKED);

    private static final String INVITED =
            "exists (select 1 from LobbySeat s where s.matchId = m.matchId and s.inviteeId = :me and " + WELCOME + ")";

    private static final String HOSTED_OR_SEATED = """
            m.matchId in (select h.matchId from LobbyMatch h where h.hostId = :member
                union select s.matchId from LobbySeat s where s.playerId = :member)""";

    private Lobby() {}

    public record Filter(
            Optional<String> game,
            Optional<Status> status,
            Optional<PlayerId> player,
            Optional<PlayerId> host,
            boolean joinable) {}

    /** A match with its seats in order. */
    public record Listing(LobbyMatch match, List<Chair> chairs) {
        /** The host, the players and the invitees. */
        public Stream<PlayerId> members() {
            return Stream.concat(
                    Stream.of(new PlayerId(match.hostId)), chairs.stream().flatMap(chair -> chair.people().stream()));
        }
    }

    /** The public matches and the caller's own, newest first. */
    public static List<Listing> search(Optional<PlayerId> caller, Filter filter, Optional<Cursor> before, int limit) {
        Query open = filtered(caller, filter).where("m.visibility = :visibility", "visibility", Visibility.PUBLIC);
        if (caller.isEmpty()) {
            return open.list(before, limit);
        }
        UUID me = caller.get().value();
        // Apart, each has an index to go by. Together they would walk past everybody's private matches.
        Query own = filtered(caller, filter)
                .where("m.visibility <> PUBLIC and " + OWN_OR_INVITED + " and " + VISIBLE, "me", me);
        return merged(List.of(open, own), before, limit);
    }

    private static List<Listing> merged(List<Query> queries, Optional<Cursor> before, int limit) {
        return withChairs(queries.stream()
                .flatMap(query -> query.matches(before, limit).stream())
                .sorted(Comparator.<LobbyMatch, Instant>comparing(match -> match.createdAt)
                        .thenComparing(match -> match.matchId)
                        .reversed())
                .limit(limit)
                .toList());
    }

    private static Query filtered(Optional<PlayerId> caller, Filter filter) {
        Query query = new Query();
        filter.game().ifPresent(game -> query.where("m.game = :game", "game", game));
        filter.status().ifPresent(status -> query.where("m.status = :status", "status", status));
        filter.player().ifPresent(player -> query.where(SEATED.formatted("player"), "player", player.value()));
        filter.host().ifPresent(host -> query.where("m.hostId = :host", "host", host.value()));
        if (filter.joinable()) {
            query.conditions.add(HAS_AN_OPEN_SEAT);
            caller.ifPresent(me -> query.where(ANOTHERS_ROOM, "me", me.value()));
        }
        return query;
    }

    /** For an operator: private matches too. */
    public static List<Listing> all(Optional<PlayerId> member, Optional<Cursor> before, int limit) {
        return merged(
                Lists.map(List.of(Visibility.values()), visibility -> {
                    Query query = new Query()
                            .where("m.origin <> IMPORT and m.visibility = :visibility", "visibility", visibility);
                    member.ifPresent(player -> query.where(HOSTED_OR_SEATED, "member", player.value()));
                    return query;
                }),
                before,
                limit);
    }

    /** Those that the player hosts, has imported or has a seat in. */
    public static List<Listing> own(PlayerId player, Optional<Cursor> before, int limit) {
        return new Query().where(HOSTED_OR_SEATED, "member", player.value()).list(before, limit);
    }

    /** Running matches in which nothing has happened since then, and no clock will make it. */
    public static List<MatchId> idle(Database database, Instant since, int most) {
        return database.query(Sql.of("""
                        select match_id from lobby where status = 'RUNNING' and updated_at < ?
                        and cardinality(array_remove(deadlines, null)) = 0 order by created_at limit ?""", since, most), row -> new MatchId(row.getString(1)));
    }

    /** The games that have matches and are not among these. It skips along the index from one game to the next. */
    public static List<String> gamesBesides(Database database, List<String> known) {
        return Lists.minusEach(
                Stream.iterate(
                                gameAfter(database, ""),
                                Optional::isPresent,
                                game -> gameAfter(database, game.orElseThrow()))
                        .map(Optional::orElseThrow)
                        .toList(),
                known);
    }

    private static Optional<String> gameAfter(Database database, String after) {
        Sql next = Sql.of("select min(game) from lobby where game > ?", after);
        return database.first(next, row -> Optional.ofNullable(row.getString(1)))
                .orElseThrow();
    }

    public static List<MatchId> unfinishedOf(Database database, String game, int most) {
        return database.query(
                Sql.of(
                        "select match_id from lobby where game = ? and status in ('OPEN', 'RUNNING') limit ?",
                        game,
                        most),
                row -> new MatchId(row.getString(1)));
    }

    /** The ids of the matches that a tournament has created. */
    public static Set<String> ofTournament(Database database, String tournament) {
        return Set.copyOf(database.query(
                Sql.of("select match_id from lobby where tournament_id = ?", tournament), row -> row.getString(1)));
    }

    /** The seats that wait for that player's answer to this one's invitation. */
    public static long pending(PlayerId inviter, PlayerId invitee) {
        return counted(() -> LobbySeat.count("""
                from LobbySeat s join LobbyMatch m on m.matchId = s.matchId
                where s.inviteeId = ?2 and m.status in (OPEN, RUNNING) and (m.hostId = ?1 or s.playerId = ?1)""", inviter.value(), invitee.value()));
    }

    public static List<Listing> invitations(PlayerId invitee, Optional<Cursor> before, int limit) {
        return new Query()
                .where(
                        "m.status in (OPEN, RUNNING) and m.matchId in (select s.matchId from LobbySeat s where s.inviteeId = :me) and "
                                + INVITED,
                        "me",
                        invitee.value())
                .list(before, limit);
    }

    /** The open and running matches that the player hosts or still plays in. An {@code or} would read everybody's. */
    public static long unfinished(PlayerId player) {
        return counted(() -> LobbyMatch.count("""
                from LobbyMatch m where m.status in (OPEN, RUNNING) and m.matchId in (
                    select h.matchId from LobbyMatch h where h.hostId = ?1 and h.status = OPEN
                    union select s.matchId from LobbySeat s where s.playerId = ?1 and not s.resigned)""", player.value()));
    }

    /** The open and running matches that the player hosts in which every seat is a bot. */
    public static long unfinishedAllBot(PlayerId host) {
        return counted(() -> LobbyMatch.count("""
                from LobbyMatch m where m.status in (OPEN, RUNNING) and m.hostId = ?1
                and not exists (select 1 from LobbySeat s where s.matchId = m.matchId and s.bot is null)""", host.value()));
    }

    /** In the order given. */
    public static List<Listing> of(List<MatchId> matches) {
        List<String> ids = Lists.map(matches, MatchId::value);
        return new Query()
                .where("m.matchId in :ids", "ids", ids).list(Optional.empty(), Math.max(1, ids.size())).stream()
                        .sorted(Comparator.comparing(row -> ids.indexOf(row.match().matchId)))
                        .toList();
    }

    /** The host, the players and the invitees; none if there is no such match. */
    public static List<PlayerId> members(MatchId id) {
        return new Query()
                .where("m.matchId = :id", "id", id.value()).list(Optional.empty(), 1).stream()
                        .flatMap(Listing::members)
                        .distinct()
                        .toList();
    }

    public static List<MatchId> running(PlayerId player) {
        return ids("m.status = RUNNING and " + SEATED.formatted("me"), player);
    }

    /** The open and running matches that the player hosts, sits in or is invited to. */
    public static List<MatchId> unfinishedWith(PlayerId player) {
        return ids("m.status in (OPEN, RUNNING) and " + OWN_OR_INVITED, player);
    }

    private static List<MatchId> ids(String condition, PlayerId player) {
        List<LobbyMatch> matches =
                LobbyMatch.list("from LobbyMatch m where " + condition, Map.of("me", player.value()));
        return matches.stream().map(match -> new MatchId(match.matchId)).toList();
    }

    private static final class Query {
        private final StringJoiner conditions =
                new StringJoiner(" and ", "from LobbyMatch m where ", " order by m.createdAt desc, m.matchId desc");
        private final Map<String, Object> values = new HashMap<>();

        Query where(String condition, String name, Object value) {
            conditions.add(condition);
            values.put(name, value);
            return this;
        }

        List<Listing> list(Optional<Cursor> before, int limit) {
            return withChairs(matches(before, limit));
        }

        List<LobbyMatch> matches(Optional<Cursor> before, int limit) {
            before.ifPresent(cursor -> where("(m.createdAt, m.matchId) < (:time, :id)", "time", cursor.time())
                    .values
                    .put("id", cursor.id()));
            return LobbyMatch.find(conditions.toString(), values)
                    .range(0, limit - 1)
                    .list();
        }
    }

    private static List<Listing> withChairs(List<LobbyMatch> matches) {
        List<LobbySeat> seats = LobbySeat.list(
                "matchId in ?1",
                Sort.by("seat"),
                matches.stream().map(match -> match.matchId).toList());
        Map<String, List<Chair>> chairs = seats.stream()
                .collect(Collectors.groupingBy(
                        seat -> seat.matchId, Collectors.mapping(LobbySeat::chair, Collectors.toList())));
        return matches.stream()
                .map(match -> new Listing(match, chairs.getOrDefault(match.matchId, List.of())))
                .toList();
    }

    /** The forks or the imports that the player has made since then. */
    public static long made(PlayerId host, LobbyMatch.Origin origin, Instant since) {
        return counted(
                () -> LobbyMatch.count("hostId = ?1 and origin = ?2 and createdAt > ?3", host.value(), origin, since));
    }

    /**
     * Outside a transaction, a count keeps its connection until the request ends. Enough requests at once would then leave none for
     * the append that they all wait for.
     */
    private static long counted(Supplier<Long> count) {
        return Transactions.call(count);
    }
}
