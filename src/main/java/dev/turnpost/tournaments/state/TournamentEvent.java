package dev.turnpost.tournaments.state;

import dev.turnpost.match.PlayerId;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.view.SeenEntry;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Named;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The facts of a tournament's log. */
public sealed interface TournamentEvent {
    /** The fields that readers of the log are shown. The others hold codes and players' ids. */
    List<String> SHOWN_FIELDS = List.of(
            "number", "removed", "seeding", "rounds", "tables", "pairing", "seated", "ending", "places", "winners",
            "cause");

    Tournament applyTo(Tournament tournament);

    /** {@code latest} is the tournament at this event or any later one. */
    String text(Tournament latest, Map<PlayerId, String> names);

    /** As JSON, with its sentence. */
    default Object shown(Tournament latest, Map<PlayerId, String> names) {
        return SeenEntry.json(this, text(latest, names), SHOWN_FIELDS::contains);
    }

    private static String listed(List<Integer> entrants, Tournament tournament, Map<PlayerId, String> names) {
        return Words.listed(
                Lists.map(entrants, number -> tournament.field().entrant(number).name(names)));
    }

    @Named("tournament-created")
    record Created(Regulations regulations) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament;
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return "The tournament is created.";
        }
    }

    @Named("player-invited")
    record Invited(PlayerId player) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament.with(
                    tournament.field().inviting(Lists.plus(tournament.field().invited(), player)));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return "A player is invited.";
        }
    }

    @Named("invitation-dropped")
    record InvitationDropped(PlayerId player) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament.with(
                    tournament.field().inviting(Lists.minus(tournament.field().invited(), player)));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return "An invitation is declined or withdrawn.";
        }
    }

    @Named("entrant-joined")
    record Joined(int number, Chair chair) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            Field field = tournament.field();
            Predicate<PlayerId> isOther = player -> !chair.player().equals(Optional.of(player));
            return tournament.with(new Field(
                    Lists.plus(field.everybody(), new Entrant(number, chair, false)),
                    Lists.plus(field.lineUp(), number),
                    Lists.filter(field.invited(), isOther),
                    Lists.filter(field.removed(), isOther)));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return listed(List.of(number), latest, names) + " joins.";
        }
    }

    /** After the start they stay in the table. */
    @Named("entrant-withdrew")
    record Withdrew(int number, boolean removed) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            Field field = tournament.field();
            return tournament.with(new Field(
                    Lists.changed(field.everybody(), number - 1, entrant -> new Entrant(number, entrant.chair(), true)),
                    tournament.status() == Tournament.Stage.OPEN ? Lists.minus(field.lineUp(), number) : field.lineUp(),
                    field.invited(),
                    Lists.concat(
                            field.removed(),
                            field.entrant(number).player().filter(player -> removed).stream()
                                    .toList())));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return listed(List.of(number), latest, names) + (removed ? " is removed by the host." : " leaves.");
        }
    }

    @Named("tournament-started")
    record Started(List<Integer> seeding, int rounds) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament
                    .with(new Field(tournament.field().everybody(), seeding, List.of(), List.of()))
                    .with(Tournament.Stage.RUNNING, rounds);
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return "The tournament begins, with " + Words.counted(seeding.size(), "player") + " and "
                    + Words.counted(rounds, "round") + ".";
        }
    }

    @Named("tables-drawn")
    record Drawn(List<Table> tables) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            List<Pairing> pairings = new ArrayList<>(tournament.pairings());
            tables.forEach(
                    table -> pairings.add(new Pairing(pairings.size(), table, List.of(), Optional.empty(), List.of())));
            return tournament.with(List.copyOf(pairings));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            int first = tables.get(0).round();
            int last = tables.get(tables.size() - 1).round();
            return first == last
                    ? "In round " + first + ", " + Words.counted(tables.size(), "table")
                            + (tables.size() == 1 ? " is drawn." : " are drawn.")
                    : "Rounds " + first + " to " + last + " are drawn.";
        }
    }

    @Named("match-begun")
    record Begun(int pairing, List<Integer> seated) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament.with(Lists.changed(
                    tournament.pairings(),
                    pairing,
                    was -> new Pairing(pairing, was.table(), seated, Optional.empty(), List.of())));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return listed(seated, latest, names) + " begin their match of round "
                    + latest.pairings().get(pairing).round() + ".";
        }
    }

    @Named("result-counted")
    record Counted(int pairing, Pairing.Ending ending, List<Integer> places) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament.with(Lists.changed(tournament.pairings(), pairing, this::completing));
        }

        Pairing completing(Pairing open) {
            return new Pairing(pairing, open.table(), open.seated(), Optional.of(ending), places);
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            Pairing done = completing(latest.pairings().get(pairing));
            String who = listed(done.entrants(), latest, names);
            List<Integer> firsts = done.firsts();
            String outcome = firsts.isEmpty()
                    ? "nobody scores."
                    : firsts.size() == done.entrants().size()
                            ? "it is a draw."
                            : listed(firsts, latest, names) + (firsts.size() == 1 ? " wins." : " share first place.");
            return switch (ending) {
                case BYE -> who + " has a bye in round " + done.round() + ".";
                case PLAYED -> who + " have played: " + outcome;
                case FORFEIT -> "The table of " + who + " is forfeited: " + outcome;
                case ABORTED, CANCELLED -> "The match of " + who + " is called off: " + outcome;
                case SETTLED -> "The host settles the match of " + who + ": " + outcome;
            };
        }
    }

    @Named("tournament-finished")
    record Finished(List<Integer> winners) implements TournamentEvent {
        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament.with(Tournament.Stage.FINISHED, tournament.lastPairedRound());
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return "The tournament is over."
                    + (winners.isEmpty()
                            ? ""
                            : " " + listed(winners, latest, names)
                                    + (winners.size() == 1 ? " wins it." : " share first place."));
        }
    }

    @Named("tournament-cancelled")
    record Cancelled(Cause cause) implements TournamentEvent {
        public enum Cause {
            HOST,
            OPERATOR,
            TOO_FEW
        }

        @Override
        public Tournament applyTo(Tournament tournament) {
            return tournament
                    .with(Tournament.Stage.CANCELLED, tournament.rounds())
                    .with(Lists.map(
                            tournament.pairings(),
                            pairing -> pairing.isDone()
                                    ? pairing
                                    : new Counted(
                                                    pairing.number(),
                                                    Pairing.Ending.CANCELLED,
                                                    Lists.map(pairing.entrants(), entrant -> 0))
                                            .completing(pairing)));
        }

        @Override
        public String text(Tournament latest, Map<PlayerId, String> names) {
            return switch (cause) {
                case HOST -> "The host cancels the tournament.";
                case OPERATOR -> "The server's operator cancels the tournament.";
                case TOO_FEW -> "Too few have joined by its start, and the tournament is cancelled.";
            };
        }
    }
}
