package dev.turnpost.api.parts;

import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.SeatProgress;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.play.MatchReader;
import dev.turnpost.rules.Lists;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Makes the {@link Parts} of one version of a match. */
@Singleton
public final class PartsReader {
    private static final int MOST_ENTRIES = 100;

    private final MatchReader matchReader;
    private final MatchTitles titles;

    PartsReader(MatchReader matchReader, MatchTitles titles) {
        this.matchReader = matchReader;
        this.titles = titles;
    }

    /** Without {@code after}, the log begins with the caller's last move, if that is among the last hundred entries. */
    public Parts read(SeenMatch match, Inclusion wanted, Optional<Integer> after) {
        if (wanted.isEmpty()) {
            return Parts.NONE;
        }
        MatchTitles.Naming naming = titles.of(match);
        BoardRenderer boards = new BoardRenderer(match, naming.title(), naming.names());
        return new Parts(
                wanted.parts().contains(Parts.Part.LEGAL)
                        ? LegalCommands.of(match, match.wording(naming.names()))
                        : null,
                wanted.parts().contains(Parts.Part.LOG)
                        ? log(match, after.orElseGet(() -> beforeOwnMove(match)))
                        : null,
                wanted.parts().contains(Parts.Part.BOARD)
                        ? new Board(boards.text(), wanted.drawing().apply(boards))
                        : null);
    }

    private static int beforeOwnMove(SeenMatch match) {
        int ownMove = match.you()
                .flatMap(seat -> match.progress(seat).lastMove())
                .map(SeatProgress.Moment::version)
                .orElse(1);
        return Math.max(ownMove - 1, match.version() - MOST_ENTRIES);
    }

    private LogPage log(SeenMatch match, int after) {
        int upTo = (int) Math.min(match.version(), (long) after + MOST_ENTRIES);
        return new LogPage(
                Lists.map(matchReader.log(match, after, upTo), LogEntry::of),
                upTo < match.version() ? Integer.toString(upTo) : null);
    }
}
