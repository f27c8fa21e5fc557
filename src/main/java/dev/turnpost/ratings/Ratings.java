package dev.turnpost.ratings;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.Projection;
import dev.turnpost.journal.Reaction;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Rating;
import dev.turnpost.match.RatingChange;
import dev.turnpost.match.Room;
import dev.turnpost.players.PlayerData;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Each player's rating in each game, as their latest rated match, or a strike since, left it. */
@Singleton
public final class Ratings implements Reaction, Projection, PlayerData {
    /** A strike leaves the count of matches alone, so the values are compared too. The locks are taken in the order of the rows. */
    private static final String UNCHANGED = """
            select case when r.rating <> read.rating then lost_race() end
            from jsonb_populate_recordset(null::ratings, ?::jsonb) read join ratings r using (player_id, game)
            order by player_id for update of r""";

    private final Database database;

    public record Row(
            UUID playerId, String game, int rating, int deviation, int ratedMatches, Instant ratedAt, int struck) {
        static Row read(ResultSet row) throws SQLException {
            return new Row(
                    row.getObject("player_id", UUID.class),
                    row.getString("game"),
                    row.getInt("rating"),
                    row.getInt("deviation"),
                    row.getInt("rated_matches"),
                    Database.time(row, "rated_at"),
                    row.getInt("struck"));
        }

        Rating at(Instant now) {
            return new Rating(rating, deviation, ratedMatches).afterAbsence(Duration.between(ratedAt, now));
        }

        /** Without the matches that were struck. */
        Rating shownAt(Instant now) {
            return new Rating(rating, at(now).deviation(), ratedMatches - struck);
        }
    }

    /** {@code place} counts from 1, and {@code rank} is the first place with that rating. */
    public record Ranked(int place, int rank, String name, boolean program, Rating rating) {}

    public Ratings(Database database) {
        this.database = database;
    }

    public Rating of(PlayerId player, String game, Instant now) {
        return row(player, game).map(row -> row.shownAt(now)).orElse(Rating.FIRST);
    }

    /** Settled ratings and then provisional ones, each the best first, without deleted and suspended players. */
    public List<Ranked> leaders(String game, int after, int limit, Instant now) {
        return database.query(
                Sql.of("""
                        select *, rank() over (order by provisional, rating desc), row_number() over best as place
                        from (select *, floor(sqrt(deviation ^ 2 + ? * greatest(0, extract(day from ?::timestamptz - rated_at)))) > ? as provisional
                            from ratings where game = ? and rated_matches > struck) r
                        join players on id = player_id and suspended is null
                        window best as (order by provisional, rating desc, deviation, name_key)
                        order by place offset ? limit ?""", Rating.VARIANCE_A_DAY, now, Rating.PROVISIONAL_ABOVE, game, after, limit),
                row -> new Ranked(
                        row.getInt("place"),
                        row.getInt("rank"),
                        row.getString("name"),
                        row.getBoolean("program"),
                        Row.read(row).shownAt(now)));
    }

    @Override
    public boolean mustRead(Change change) {
        return change.awaitsRatings();
    }

    /** Adds the ratings to a change that finishes a rated match. */
    @Override
    public Change completed(Change change) {
        if (!change.awaitsRatings()) {
            return change;
        }
        return change.wasContested() ? change.rating(standings(change.after())) : change.waivingRatings();
    }

    private List<RatingChange.Standing> standings(Match match) {
        Room room = match.room();
        String game = room.terms().game();
        Instant now = match.updatedAt();
        List<Integer> places = room.places();
        List<PlayerId> players =
                Lists.map(room.chairs(), chair -> chair.firstPlayer().orElseThrow());
        List<Rating> held = Lists.map(
                players, player -> row(player, game).map(row -> row.at(now)).orElse(Rating.FIRST));
        return Lists.map(room.seats(), seat -> {
            Rivalries recent = Rivalries.of(database, players.get(seat.index()), game, now);
            return new RatingChange.Standing(
                    held.get(seat.index()),
                    Lists.map(
                            room.seats(),
                            rival -> recent.repeats(
                                    players.get(rival.index()),
                                    held.get(rival.index()),
                                    Integer.signum(places.get(rival.index()) - places.get(seat.index())))));
        });
    }

    @Override
    public List<Sql> writes(Change change) {
        Match match = change.after();
        return match.room().isOver() ? Lists.concat(rebuilding(match), keeping(match)) : List.of();
    }

    @Override
    public List<String> tables() {
        return List.of(SeatResult.TABLE);
    }

    @Override
    public List<Sql> rebuilding(Match match) {
        return List.of(Sql.replace(SeatResult.TABLE, match.id(), SeatResult.of(match)));
    }

    /** Fails if one of the ratings has changed since it was read. */
    private static List<Sql> keeping(Match match) {
        return match.room().ratings().isEmpty()
                ? List.of()
                : List.of(
                        Sql.withRows(UNCHANGED, rows(match, RatingChange::before)),
                        Sql.insert("ratings", rows(match, RatingChange::after)).followedBy("""
                                on conflict (player_id, game) do update set rating = excluded.rating, deviation = excluded.deviation,
                                    rated_at = excluded.rated_at, rated_matches = case excluded.rated_matches
                                    when ratings.rated_matches + 1 then excluded.rated_matches else lost_race() end"""));
    }

    /** In one order, so that two matches of the same players cannot deadlock. */
    private static List<Row> rows(Match match, Function<RatingChange, Rating> side) {
        Room room = match.room();
        return room.ratings().stream()
                .map(change -> new Row(
                        room.chair(change.seat()).firstPlayer().orElseThrow().value(),
                        room.terms().game(),
                        side.apply(change).value(),
                        side.apply(change).deviation(),
                        side.apply(change).matches(),
                        match.updatedAt(),
                        0))
                .sorted(Comparator.comparing(row -> row.playerId().toString()))
                .toList();
    }

    /** The lock holds back matches that finish meanwhile, whose results this cannot yet see. */
    @Override
    public List<Sql> finishing() {
        return List.of(Sql.all(List.of(
                Sql.of("do $$ begin lock table ratings in exclusive mode; end $$"),
                Sql.of("delete from ratings"),
                Sql.of("""
                        insert into ratings
                        select distinct on (player_id, game) player_id, game, rating, deviation, rated_matches, rated_at,
                            max(struck) over (partition by player_id, game)
                        from (select player_id, game, rating, deviation, rated_matches, finished_at as rated_at, 0 as struck
                                from results where rating is not null
                            union all select player_id, game, rating, deviation, rated_matches, rated_at, struck from rating_strikes) steps
                        order by player_id, game, rated_matches desc, steps.struck desc, rated_at desc"""))));
    }

    private Optional<Row> row(PlayerId player, String game) {
        return database.first(
                Sql.of("select * from ratings where player_id = ? and game = ?", player.value(), game), Row::read);
    }

    @Override
    public Map<String, String> records() {
        return Map.of(
                "ratings",
                        "select game as place, game, rating, deviation, rated_matches, struck, rated_at from ratings where player_id = ?",
                "results", """
                        select (finished_at, match_id, seat) as place, finished_at, match_id, seat, game, lower(verdict) as verdict, timeouts, answer_millis, rating
                        from results where player_id = ?""");
    }
}
