package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.Many;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.db.Worker;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Room;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.proposals.OpenProposals;
import dev.turnpost.match.seating.Attendance;
import dev.turnpost.match.time.GameTimer;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Codec;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Folded states that spare a cold read most of its log. Only the build that wrote one reads it. */
@Singleton
public final class Snapshots {
    private static final int INTERVAL = 50;

    private final Database database;
    private final Catalogue catalogue;
    private final String build;

    record State(
            int version,
            int firstRevision,
            Instant createdAt,
            Instant updatedAt,
            Room room,
            Attendance attendance,
            List<SeatProgress> progress,
            Optional<GameTimer> timer,
            OpenProposals proposals,
            int earliestTakeback,
            Object position) {}

    public record Row(String matchId, String build, int version, Object state) {}

    public Snapshots(Database database, Catalogue catalogue, JournalSettings settings) {
        this.database = database;
        this.catalogue = catalogue;
        // A jar's next edition may fold the same events into another state.
        this.build = settings.build()
                + catalogue.all().stream()
                        .flatMap(game ->
                                game instanceof ForeignGame foreign ? Stream.of(foreign.edition()) : Stream.empty())
                        .reduce((some, more) -> Sha256.hex(some + more))
                        .map(editions -> " " + editions.substring(0, 12))
                        .orElse("");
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
        return database.first(sql, row -> restore(id, StoredJson.read(row.getString(1))));
    }

    /** Keeps those of these versions that are due for one, and drops the match's that were not, or are of other builds. */
    public Sql saving(MatchId id, List<Match> versions) {
        return replacing(id, Lists.filter(versions, match -> isDue(match.version() - 1, match.version())));
    }

    /** One that is not due. It lasts until the match's next, or its end. */
    Sql savingLatest(Match match) {
        return replacing(match.id(), List.of(match));
    }

    private Sql replacing(MatchId id, List<Match> versions) {
        List<Row> rows = Lists.map(versions, match -> new Row(id.value(), build, match.version(), state(match)));
        return Sql.all(List.of(
                Sql.delete("snapshots", id)
                        .followedBy(
                                "and (mod(version, " + INTERVAL + ") <> 0 or ?::jsonb ->> 0 <> build)",
                                Many.Json.of(List.of(build))),
                Sql.insertVerbatim("snapshots", rows).unlessPresent()));
    }

    /** For a read, which must work on a database that cannot be written. */
    void saveIfPossible(MatchId id, List<Match> versions) {
        Worker.attempt("Saving a snapshot", () -> database.write(saving(id, versions)));
    }

    static Sql dropping(MatchId id) {
        return Sql.delete("snapshots", id);
    }

    private static Object state(Match match) {
        return Codec.packed(new State(
                match.version(),
                match.firstRevision(),
                match.createdAt(),
                match.updatedAt(),
                match.room(),
                match.attendance(),
                match.progress(),
                match.timer(),
                match.proposals(),
                match.earliestTakeback(),
                Codec.packed(match.position().state())));
    }

    String build() {
        return build;
    }

    Match restore(MatchId id, Object json) {
        State state = Codec.of(State.class).unpack(json);
        Position<?, ?, ?> position =
                Position.unpack(catalogue.get(state.room().terms().game()), state.position());
        return new Match(
                id,
                state.version(),
                state.firstRevision(),
                state.createdAt(),
                state.updatedAt(),
                state.room(),
                state.attendance(),
                state.progress(),
                state.timer(),
                state.proposals(),
                state.earliestTakeback(),
                position);
    }
}
