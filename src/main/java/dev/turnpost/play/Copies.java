package dev.turnpost.play;

import dev.turnpost.exports.Export;
import dev.turnpost.exports.ExportJson;
import dev.turnpost.exports.ExportWriter;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Journal;
import dev.turnpost.limits.Turnstile;
import dev.turnpost.lobby.LobbyMatch;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.Change;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.seating.Forking;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.codec.Codec;
import jakarta.inject.Singleton;
import java.io.Writer;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Copies of a match's log: as a file, from a file, and as a fork. */
@Singleton
public final class Copies {
    /** Copying a long log takes a core and tens of megabytes. */
    private final Turnstile copying =
            new Turnstile(2, Duration.ofSeconds(2), "Other matches are being copied just now. Try again.");

    private final EventStore store;
    private final MatchReader matchReader;
    private final Journal journal;
    private final MatchTitles titles;
    private final MatchCaps caps;

    private final Catalogue catalogue;
    private final Clock clock;

    Copies(
            EventStore store,
            MatchReader matchReader,
            Journal journal,
            MatchTitles titles,
            MatchCaps caps,
            Catalogue catalogue,
            Clock clock) {
        this.store = store;
        this.matchReader = matchReader;
        this.journal = journal;
        this.titles = titles;
        this.caps = caps;

        this.catalogue = catalogue;
        this.clock = clock;
    }

    /** Refuses at once, or returns what writes the file. */
    public Consumer<Writer> export(MatchId id, Optional<PlayerId> caller) {
        Match match = store.visible(id, caller);
        if (!match.room().isOver()) {
            throw new Refusal(
                    ErrorCode.MATCH_NOT_FINISHED,
                    "A match can be exported only once it is over, since the file holds its seed.");
        }
        MatchTitles.Naming naming = titles.of(new SeenMatch(match, caller));
        return out -> store.forEachEntry(
                id, match.game(), 0, match.version(), new ExportWriter(out, match, naming.title(), naming.names()));
    }

    public SeenMatch importFile(java.nio.file.Path file, PlayerId importer) {
        return copying.pass(() -> {
            caps.checkMaking(importer, LobbyMatch.Origin.IMPORT, clock.instant());
            Export export = Export.read(() -> Files.newInputStream(file), catalogue);
            MatchId id = MatchId.random();
            Match match = journal.insert(
                    id,
                    reader -> export.replayAsImport(id, importer, clock.instant(), reader),
                    List.of(MatchTitles.inserting(id, export.title(), export.labels())));
            return new SeenMatch(match, Optional.of(importer));
        });
    }

    public SeenMatch fork(MatchId source, Optional<Integer> at, Forking.Request request, Optional<String> title) {
        return copying.pass(() -> forkNow(source, at, request, title));
    }

    private SeenMatch forkNow(MatchId source, Optional<Integer> at, Forking.Request request, Optional<String> title) {
        Optional<PlayerId> host = Optional.of(request.host());
        Match latest = store.visible(source, host);
        Match position = matchReader.at(latest, at);
        List<Entry> log = store.entries(latest, 0, position.version());
        String newTitle =
                title.orElseGet(() -> titles.of(new SeenMatch(latest, host)).title());
        MatchId id = MatchId.random();
        Change written = journal.write(id, Optional.empty(), (absent, now) -> {
            Change change = Forking.fork(id, request, latest, position, log, Seed.random(), now);
            long size = change.entries().get(0).events().stream()
                    .mapToLong(event -> ExportJson.tokens(Codec.json(event)))
                    .sum();
            if (size > ExportJson.MOST_TOKENS_IN_AN_ENTRY - 100) {
                throw new Refusal(
                        ErrorCode.TOO_LARGE,
                        "So much has happened by that version that a fork could not be exported. Fork from an earlier one.");
            }
            caps.checkCreating(request.host(), request.chairs());
            caps.checkMaking(request.host(), LobbyMatch.Origin.FORK, now);
            return new Journal.Draft(change, List.of(MatchTitles.inserting(id, newTitle, List.of())));
        });
        return new SeenMatch(written.after(), host);
    }
}
