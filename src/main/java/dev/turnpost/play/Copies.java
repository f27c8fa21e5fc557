package dev.turnpost.play;

import dev.turnpost.exports.Export;
import dev.turnpost.match.Cause;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Forking;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.SeenMatch;
import dev.turnpost.readmodels.LobbyMatch;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Seed;
import dev.turnpost.store.EventStore;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Copies of a match's log: as a file, from a file, and as a fork. */
@Singleton
public final class Copies {
    private final EventStore store;
    private final Archive archive;
    private final Journal journal;
    private final Titles titles;
    private final Caps caps;
    private final Vacations vacations;
    private final Catalogue catalogue;
    private final Clock clock;

    Copies(
            EventStore store,
            Archive archive,
            Journal journal,
            Titles titles,
            Caps caps,
            Vacations vacations,
            Catalogue catalogue,
            Clock clock) {
        this.store = store;
        this.archive = archive;
        this.journal = journal;
        this.titles = titles;
        this.caps = caps;
        this.vacations = vacations;
        this.catalogue = catalogue;
        this.clock = clock;
    }

    public String export(MatchId id, Optional<PlayerId> caller) {
        Match match = Archive.visible(store.latest(id), caller);
        if (!match.room().isOver()) {
            throw new Refusal(
                    Cause.MATCH_NOT_FINISHED,
                    "A match can be exported only once it is over, since the file holds its seed.");
        }
        Titles.Naming naming = titles.of(new SeenMatch(match, caller));
        return Export.write(match, store.entries(match, 0, match.version()), naming.title(), naming.names());
    }

    public SeenMatch importFile(byte[] file, PlayerId importer) {
        caps.checkMaking(importer, LobbyMatch.Origin.IMPORT, clock.instant());
        Export export = Export.read(file, catalogue);
        MatchId id = MatchId.random();
        Journal.Written written = journal.writeDraft(
                id,
                Optional.empty(),
                (absent, now) -> Titles.titled(export.imported(id, importer, now), export.title(), export.labels()));
        return new SeenMatch(written.match(), Optional.of(importer));
    }

    public SeenMatch fork(MatchId source, Optional<Integer> at, Forking.Request request, Optional<String> title) {
        Optional<PlayerId> host = Optional.of(request.host());
        Match latest = Archive.visible(store.latest(source), host);
        Match position = archive.at(latest, at);
        List<Entry> log = store.entries(latest, 0, position.version());
        String newTitle =
                title.orElseGet(() -> titles.of(new SeenMatch(latest, host)).title());
        MatchId id = MatchId.random();
        Journal.Written written = journal.writeDraft(id, Optional.empty(), (absent, now) -> {
            Change change = Forking.fork(id, request, latest, position, log, Seed.random(), now);
            caps.checkCreating(request.host(), request.chairs());
            caps.checkMaking(request.host(), LobbyMatch.Origin.FORK, now);
            return Titles.titled(change, newTitle, List.of());
        });
        return new SeenMatch(vacations.welcome(written.match()), host);
    }
}
