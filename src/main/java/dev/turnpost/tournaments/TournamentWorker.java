package dev.turnpost.tournaments;

import dev.turnpost.db.ClockSetBack;
import dev.turnpost.db.Database;
import dev.turnpost.db.Sql;
import dev.turnpost.db.Worker;
import dev.turnpost.journal.EventStore;
import dev.turnpost.journal.Journal;
import dev.turnpost.lobby.MatchTitles;
import dev.turnpost.match.Change;
import dev.turnpost.match.HouseRules;
import dev.turnpost.match.Match;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.Room;
import dev.turnpost.match.Status;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.seating.Resignation;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seed;
import dev.turnpost.tournaments.state.Entrant;
import dev.turnpost.tournaments.state.Pairing;
import dev.turnpost.tournaments.state.Regulations;
import dev.turnpost.tournaments.state.Tournament;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Optional;

/** Brings a tournament and one of its matches into line. Each step looks at both logs first, so doing it twice does no harm. */
@Singleton
final class TournamentWorker extends Worker {
    private static final int AT_ONCE = 10;

    private final Database database;
    private final TournamentStore store;
    private final Tournaments tournaments;
    private final EventStore matches;
    private final Journal journal;
    private final Catalogue catalogue;
    private final Clock clock;

    TournamentWorker(
            Database database,
            TournamentJobs jobs,
            TournamentStore store,
            Tournaments tournaments,
            EventStore matches,
            Journal journal,
            Catalogue catalogue,
            Clock clock) {
        super("tournaments", 1, jobs.wakeup);
        this.database = database;
        this.store = store;
        this.tournaments = tournaments;
        this.matches = matches;
        this.journal = journal;
        this.catalogue = catalogue;
        this.clock = clock;
    }

    @Override
    protected boolean step() {
        List<String> starting = database.query(
                TournamentJobs.STARTS.claiming(1, clock.instant(), Sql.of("true")),
                row -> row.getString("tournament_id"));
        starting.forEach(id -> attempt("The start of tournament " + id, () -> tournaments.startByItself(id)));
        List<TournamentJobs.Row> jobs = TournamentJobs.MATCHES.claim(
                database,
                AT_ONCE,
                clock.instant(),
                row -> new TournamentJobs.Row(
                        row.getString("match_id"),
                        row.getString("tournament_id"),
                        Database.time(row, "due_at"),
                        row.getInt("attempts")));
        jobs.forEach(job -> attempt("The tournament of match " + job.matchId(), () -> {
            reconcile(store.log.latest(job.tournamentId()).orElseThrow(), new MatchId(job.matchId()));
            // A job that has been queued again since this claim stays.
            database.write(Sql.of(
                    "delete from tournament_jobs where match_id = ? and due_at = ? and attempts = ?",
                    job.matchId(),
                    job.dueAt(),
                    job.attempts()));
        }));
        return !starting.isEmpty() || !jobs.isEmpty();
    }

    private void reconcile(Tournament tournament, MatchId id) {
        Pairing pairing = tournament.pairingOf(id).orElseThrow();
        Optional<Room> room = matches.latest(id).map(Match::room);
        if (pairing.isDone()) {
            room.ifPresent(there -> journal.update(
                    id,
                    (match, now) -> match.room().isOver() ? Change.none(match) : Resignation.abort(match, now, true)));
        } else if (room.isEmpty()) {
            create(tournament, pairing, id);
        } else if (room.get().isOver()) {
            Optional<List<Integer>> places =
                    room.filter(over -> over.status() == Status.FINISHED).map(Room::places);
            store.update(
                    tournament.id(), Optional.empty(), "count", director -> director.count(pairing.number(), places));
        } else {
            Lists.map(pairing.seated(), tournament.field()::entrant).stream()
                    .filter(Entrant::withdrawn)
                    .flatMap(entrant -> entrant.player().stream())
                    .forEach(leaver -> journal.update(id, (match, now) -> Resignation.withdraw(match, leaver, now)));
        }
    }

    private void create(Tournament tournament, Pairing pairing, MatchId id) {
        Regulations rules = tournament.regulations();
        HouseRules house = new HouseRules(
                HouseRules.OnDecline.HOLD,
                false,
                false,
                false,
                Optional.of(rules.watchCode()).filter(code -> rules.visibility() == Visibility.PRIVATE),
                Optional.empty(),
                Optional.of(new HouseRules.Fixture(tournament.id(), pairing.round())));
        Seating.Request request = new Seating.Request(
                catalogue.get(rules.game()),
                rules.host(),
                Lists.map(
                        pairing.seated(),
                        entrant -> tournament.field().entrant(entrant).chair()),
                rules.options(),
                rules.visibility(),
                true,
                Optional.of(rules.clock()),
                Optional.of(house));
        Sql titling = MatchTitles.inserting(
                id, TournamentStore.matchTitle(store.title(tournament.id()), pairing.round()), List.of());
        journal.write(
                id,
                Optional.empty(),
                (latest, now) -> latest.map(match -> new Journal.Draft(Change.none(match), List.of()))
                        .orElseGet(() ->
                                new Journal.Draft(Seating.create(id, request, Seed.random(), now), List.of(titling))));
    }

    void hasten(@Observes ClockSetBack event) {
        database.write(TournamentJobs.MATCHES.hastening(event.now()));
    }
}
