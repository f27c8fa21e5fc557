package dev.turnpost.lobby;

import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.journal.LatestStates;
import dev.turnpost.journal.PackedMatches;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads running matches from their rows of the lobby, which their turns are about to rewrite anyway. The words for their answers are read with them. */
@Singleton
public final class LobbyStates implements LatestStates {
    /** A match that packs into more is folded from its snapshot, so that a batch stays small. */
    private static final int LARGEST = 32 << 10;

    /** The limit makes PostgreSQL find each title by its key, even with a plan from when the table was small. */
    private static final String READING = """
            select l.match_id, state, title, labels from lobby l,
                lateral (select title, labels from match_titles where match_id = l.match_id limit 1) t
            where l.match_id = any(%s) and state is not null""";

    private static final Duration QUICKER_THAN_A_PERSON = Duration.ofMillis(100);

    private final Database database;
    private final PackedMatches packing;
    private final MatchTitles titles;

    private record Row(MatchTitle title, Optional<Match> match) {}

    LobbyStates(Database database, PackedMatches packing, MatchTitles titles) {
        this.database = database;
        this.packing = packing;
        this.titles = titles;
    }

    /** What the match's row is to hold. */
    static Optional<byte[]> toKeep(Match match, PackedMatches packing) {
        return isKept(match)
                ? Optional.of(packing.pack(match)).filter(bytes -> bytes.length <= LARGEST)
                : Optional.empty();
    }

    /**
     * Whether the match may lie until no node remembers it. It will not while it awaits no person, or a program answers at once. A game
     * from a jar is never kept, since its code would be run while others wait.
     */
    static boolean isKept(Match match) {
        return !(match.game() instanceof ForeignGame)
                && Lists.first(
                                match.awaited(),
                                seat -> match.awaitedPerson(seat).isPresent())
                        .isPresent()
                && Lists.first(match.progress(), seat -> hasJustAnsweredAtOnce(seat, match))
                        .isEmpty();
    }

    private static boolean hasJustAnsweredAtOnce(SeatProgress seat, Match match) {
        return seat.lastMove().filter(move -> move.version() == match.version()).isPresent()
                && seat.began().version() < match.version()
                && match.updatedAt().isBefore(seat.began().at().plus(QUICKER_THAN_A_PERSON));
    }

    @Override
    public Map<MatchId, Match> of(List<MatchId> ids) {
        Sql sql = Sql.of(READING.formatted(database.keys()), (Object)
                Lists.map(ids, MatchId::value).toArray(String[]::new));
        Map<MatchId, Match> matches = new HashMap<>();
        for (Row row : database.query(sql, this::read)) {
            titles.remember(row.title);
            row.match.ifPresent(match -> matches.put(match.id(), match));
        }
        titles.prepare(List.copyOf(matches.values()));
        return matches;
    }

    private Row read(ResultSet row) throws SQLException {
        MatchId id = new MatchId(row.getString("match_id"));
        return new Row(
                MatchTitle.of(id, row.getString("title"), Database.texts(row, "labels")),
                packing.unpack(id, row.getBytes("state")));
    }
}
