package dev.turnpost.play;

import dev.turnpost.match.Change;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.readmodels.MatchTitle;
import dev.turnpost.store.Sql;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The words of a match that its log leaves out: its title and its people's names. */
@Singleton
public final class Titles {
    private final Directory directory;

    /** {@code names} lacks those who have deleted their accounts. */
    public record Naming(String title, Map<PlayerId, String> names) {}

    Titles(Directory directory) {
        this.directory = directory;
    }

    public Naming of(SeenMatch match) {
        MatchTitle row = MatchTitle.findById(match.id().value());
        Map<PlayerId, String> names = new HashMap<>(directory.names(match.members()));
        names.putAll(row.labelled());
        return new Naming(row.title, names);
    }

    static Journal.Draft titled(Change creation, String title, List<String> labels) {
        return new Journal.Draft(
                creation,
                List.of(Sql.insert(
                        MatchTitle.TABLE, List.of(MatchTitle.of(creation.after().id(), title, labels)))));
    }
}
