package dev.turnpost.store;

import dev.turnpost.match.GameTimer;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Pace;
import dev.turnpost.match.Room;
import dev.turnpost.match.Talks;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.codec.Codec;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Folded states that spare a cold read most of its log. Only the build that wrote one reads it. */
@Singleton
public final class Snapshots {
    private static final int INTERVAL = 50;

    private final Database database;
    private final Catalogue catalogue;
    private final String build;

    record State(
            int version,
            Instant createdAt,
            Instant updatedAt,
            Room room,
            List<Pace> paces,
            Optional<GameTimer> timer,
            Talks talks,
            int sealedAt,
            Object position) {}

    public record Row(String matchId, String build, int version, Object state) {}

    public Snapshots(Database database, Catalogue catalogue, @ConfigProperty(name = "turnpost.build") String build) {
        this.database = database;
        this.catalogue = catalogue;
        this.build = build;
    }

    static boolean isDue(int fromVersion, int toVersion) {
        return fromVersion / INTERVAL < toVersion / INTERVAL;
    }

    Optional<Match> latest(MatchId id, int upTo) {
        Sql sql = Sql.of(
                "select state from snapshots where match_id = ? and build = ? and version <= ? order by version desc limit 1",
                id.value(),
                build,
                upTo);
        return database.query(sql, row -> restore(id, StoredJson.read(row.getString(1)))).stream()
                .findAny();
    }

    /** Keeps those of these versions that are due for one, and drops what other builds left of this match. */
    public Sql saving(MatchId id, List<Match> versions) {
        List<Row> rows = versions.stream()
                .filter(match -> isDue(match.version() - 1, match.version()))
                .map(match -> new Row(id.value(), build, match.version(), state(match)))
                .toList();
        return Sql.all(List.of(
                Sql.delete("snapshots", id).followedBy("and ?::jsonb ->> 0 <> build", Sql.Many.of(List.of(build))),
                Sql.insert("snapshots", rows).unlessPresent()));
    }

    private static Object state(Match match) {
        return Codec.json(new State(
                match.version(),
                match.createdAt(),
                match.updatedAt(),
                match.room(),
                match.paces(),
                match.timer(),
                match.talks(),
                match.sealedAt(),
                match.position().json()));
    }

    private Match restore(MatchId id, Object json) {
        State state = Codec.of(State.class).read(json);
        Position<?, ?, ?> position =
                Position.read(catalogue.get(state.room().terms().game()), state.position());
        return new Match(
                id,
                state.version(),
                state.createdAt(),
                state.updatedAt(),
                state.room(),
                state.paces(),
                state.timer(),
                state.talks(),
                state.sealedAt(),
                position);
    }
}
