package dev.turnpost.moderation;

import dev.turnpost.chat.Chat;
import dev.turnpost.db.Database;
import dev.turnpost.db.MatchJobs;
import dev.turnpost.db.Sql;
import dev.turnpost.gamejars.GameFaults;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Journal;
import dev.turnpost.lobby.Lobby;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.notices.FailedDeliveries;
import dev.turnpost.players.Player;
import dev.turnpost.ratings.RatingStrikes;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** What an operator does about matches and deliveries. None of it shows them a position. */
@Singleton
public final class MatchModeration {
    private static final int MOST_STUCK = 100;
    private static final Duration IDLE = Duration.ofDays(30);

    private final EventStore store;
    private final Journal journal;
    private final Database database;
    private final MatchTitles titles;
    private final RatingStrikes strikes;
    private final Chat chat;
    private final FailedDeliveries deliveries;
    private final List<MatchJobs> jobs;
    private final OperatorActs acts;
    private final GameFaults gameFaults;
    private final Catalogue catalogue;
    private final Clock clock;

    MatchModeration(
            EventStore store,
            Journal journal,
            Database database,
            MatchTitles titles,
            RatingStrikes strikes,
            Chat chat,
            FailedDeliveries deliveries,
            @All List<MatchJobs.Owner> features,
            OperatorActs acts,
            GameFaults gameFaults,
            Catalogue catalogue,
            Clock clock) {
        this.gameFaults = gameFaults;
        this.catalogue = catalogue;
        this.store = store;
        this.journal = journal;
        this.database = database;
        this.titles = titles;
        this.strikes = strikes;
        this.chat = chat;
        this.deliveries = deliveries;
        this.jobs = Lists.map(features, MatchJobs.Owner::jobs);
        this.acts = acts;
        this.clock = clock;
    }

    public void abort(Player operator, MatchId id) {
        journal.write(
                id,
                Optional.empty(),
                (latest, now) -> new Journal.Draft(
                        Resignation.abort(latest.orElseThrow(Refusal::noSuchMatch), now, false),
                        List.of(acts.recording(
                                operator.name, OperatorActs.Kind.ABORT, "Called off " + named(id) + "."))));
    }

    public void strikeRating(Player operator, MatchId id) {
        Match match = match(id);
        acts.perform(operator, OperatorActs.Kind.STRIKE_RATING, () -> {
            strikes.strike(match);
            return "Struck the rating of " + named(id) + ".";
        });
    }

    /** The match is then called as its game is. */
    public void removeTitle(Player operator, MatchId id) {
        String plain = match(id).game().about().title();
        acts.perform(operator, OperatorActs.Kind.REMOVE_TITLE, () -> {
            String sentence = "Removed the title of " + named(id) + ".";
            database.write(MatchTitles.retitling(List.of(id), plain));
            return sentence;
        });
        titles.refresh();
    }

    public void removeMessage(Player operator, MatchId id, String message) {
        acts.perform(operator, OperatorActs.Kind.REMOVE_MESSAGE, () -> {
            PlayerId author = chat.remove(id, message)
                    .orElseThrow(() -> new Refusal(ErrorCode.NOT_FOUND, "There is no such message."))
                    .author();
            return "Removed a message by "
                    + Player.<Player>findByIdOptional(author.value())
                            .map(player -> player.name)
                            .orElse("a former player")
                    + " from " + named(id) + ".";
        });
    }

    /** With a sentence for each. */
    public Map<MatchId, String> stuck() {
        Map<MatchId, String> stuck = new LinkedHashMap<>();
        gameFaults
                .standing(MOST_STUCK)
                .forEach(id -> stuck.put(id, "Its game's code has failed. The server's log says where."));
        for (String game : Lobby.gamesBesides(database, catalogue.ids())) {
            Lobby.unfinishedOf(database, game, MOST_STUCK)
                    .forEach(id -> stuck.put(
                            id, "Its game, " + game + ", is not loaded. Its clocks are stopped until it is."));
        }
        jobs.forEach(
                queue -> queue.failing(database, MOST_STUCK).forEach(id -> stuck.putIfAbsent(id, queue.trouble())));
        Lobby.idle(database, clock.instant().minus(IDLE), MOST_STUCK)
                .forEach(id -> stuck.putIfAbsent(
                        id, "Nobody has moved for " + TimeText.written(IDLE) + ", and there is no clock."));
        return stuck;
    }

    /** Makes the match's failed jobs due at once. */
    public void retry(Player operator, MatchId id) {
        acts.perform(operator, OperatorActs.Kind.RETRY_MATCH, () -> {
            jobs.forEach(queue -> database.write(queue.retrying(id, clock.instant())));
            gameFaults.forget(id);
            return "Retried " + named(id) + ".";
        });
    }

    public void retryDelivery(Player operator, String id) {
        acts.perform(operator, OperatorActs.Kind.RETRY_DELIVERY, () -> {
            if (!id.matches("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}") || !deliveries.retry(UUID.fromString(id))) {
                throw new Refusal(ErrorCode.NOT_FOUND, "There is no such delivery, or it has not failed.");
            }
            return "Retried the delivery " + id + ".";
        });
    }

    private Match match(MatchId id) {
        return store.latest(id).orElseThrow(Refusal::noSuchMatch);
    }

    private String named(MatchId id) {
        return database.first(
                        Sql.of("select title from match_titles where match_id = ?", id.value()),
                        row -> "“" + row.getString(1) + "” (" + id + ")")
                .orElseThrow(Refusal::noSuchMatch);
    }
}
