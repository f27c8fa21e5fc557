package dev.turnpost.frames;

import dev.turnpost.journal.EventStore;
import dev.turnpost.limits.Turnstile;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchHistory;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.match.view.Steps;
import dev.turnpost.play.Turns;
import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Theme;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Draws stored entries and previews, a frame for each event. */
@Singleton
public final class Films {
    /** A film ends with the entry that takes it to this length. */
    public static final int MOST_FRAMES = 150;

    private final Turnstile drawing =
            new Turnstile(2, Duration.ofSeconds(5), "Other matches are being drawn just now. Try again.");
    private final EventStore store;
    private final Turns turns;
    private final MatchTitles titles;

    public record Look(Layout layout, Theme theme) {}

    Films(EventStore store, Turns turns, MatchTitles titles) {
        this.store = store;
        this.turns = turns;
        this.titles = titles;
    }

    /** Up to {@code limit} entries after that version. */
    public Film stored(MatchId id, Optional<PlayerId> caller, Optional<Seat> as, int after, int limit, Look look) {
        Match latest = store.visible(id, caller);
        SeenMatch eyes = SeenMatch.as(as, latest, latest, caller);
        int from = Math.min(after, latest.version());
        return drawing.pass(() -> shoot(
                Optional.of(from).filter(version -> version > 0).map(version -> store.at(id, version)),
                store.entries(latest, from, Math.min(latest.version(), from + Math.min(limit, EventStore.PAGE))),
                latest,
                eyes,
                look));
    }

    public Film previewed(Turns.Submission submission, Look look) {
        Change change = turns.tryOut(submission).change();
        SeenMatch eyes = SeenMatch.previewed(change.after(), submission.player());
        return drawing.pass(() -> shoot(change.before(), change.entries(), change.after(), eyes, look));
    }

    private Film shoot(Optional<Match> start, List<Entry> entries, Match latest, SeenMatch eyes, Look look) {
        MatchTitles.Naming naming = titles.of(eyes);
        MatchHistory history = store.history(latest.id());
        Film film = new Film();
        start.ifPresent(match -> film.add(match.version(), 0, "", Cue.NONE, draw(eyes.of(match), naming, look)));
        Optional<Match> before = start;
        for (Entry entry : entries) {
            Match after = before.map(match -> match.after(entry, history))
                    .orElseGet(() -> Match.from(latest.id(), latest.game(), entry));
            SeenMatch seen = eyes.of(after);
            film.add(
                    new Steps(before, entry, seen, history),
                    eyes.wording(naming.names()).of(seen.see(entry)),
                    match -> draw(match, naming, look));
            if (film.length() >= MOST_FRAMES) {
                break;
            }
            before = Optional.of(after);
        }
        return film;
    }

    private static String draw(SeenMatch match, MatchTitles.Naming naming, Look look) {
        return new BoardRenderer(match, naming.title(), naming.names()).svg(look.layout, false, look.theme);
    }
}
