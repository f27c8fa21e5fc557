package dev.turnpost.journal;

import dev.turnpost.db.Database;
import dev.turnpost.db.Many;
import dev.turnpost.db.Sql;
import dev.turnpost.db.StoredJson;
import dev.turnpost.db.Worker;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Folded states that spare a cold read most of its log. Only the build that wrote one reads it. */
@Singleton
public final class Snapshots {
    private static final int INTERVAL = 50;

    private final Database database;
    private final PackedMatches packing;
    private final String build;

    public record Row(String matchId, String build, int version, String state) {}

    public Snapshots(Database database, Catalogue catalogue, JournalSettings settings) {
        this.database = database;
        this.packing = new PackedMatches(catalogue, settings);
        this.build = packing.build();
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
        return database.first(sql, row -> packing.unpack(id, row.getBytes(1))).flatMap(match -> match);
    }

    /** Keeps those of these versions that are due for one, and drops the match's that are of other builds. */
    public Sql saving(MatchId id, List<Match> versions) {
        List<Row> rows = Lists.map(
                Lists.filter(versions, match -> isDue(match.version() - 1, match.version())),
                match -> new Row(id.value(), build, match.version(), StoredJson.bytea(packing.pack(match))));
        return Sql.all(List.of(
                Sql.delete("snapshots", id).followedBy("and ?::jsonb ->> 0 <> build", Many.Json.of(List.of(build))),
                Sql.insert("snapshots", rows).unlessPresent()));
    }

    /** For a read, which must work on a database that cannot be written. */
    void saveIfPossible(MatchId id, List<Match> versions) {
        Worker.attempt("Saving a snapshot", () -> database.write(saving(id, versions)));
    }

    static Sql dropping(MatchId id) {
        return Sql.delete("snapshots", id);
    }
}
