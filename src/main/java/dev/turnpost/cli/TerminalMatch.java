package dev.turnpost.cli;

import dev.turnpost.bots.Bot;
import dev.turnpost.match.Change;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.match.Match;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.log.Actor;
import dev.turnpost.match.log.Entry;
import dev.turnpost.match.turns.CommandBatch;
import dev.turnpost.match.turns.SentCommand;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.match.view.SeenMatch;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Command;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.drawing.Prose;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A match in memory, played by lines of text. */
final class TerminalMatch {
    /** Time stands still, so no clock or timer runs out. */
    static final Instant NOW = Instant.EPOCH;

    private static final String HELP = "Type a command, or: moves, rules, board, help, quit.";

    /** Clears the screen and what has scrolled off it. */
    private static final String CLEAR = "\033[H\033[2J\033[3J";

    private static final int COLUMNS = 96;

    private final Dice botsDice;
    private final BufferedReader in;
    private final PrintWriter out;
    private final Map<PlayerId, String> names = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();
    private final Map<Optional<PlayerId>, Integer> told = new HashMap<>();
    private final boolean takesTurnsToLook;
    private Optional<PlayerId> looking = Optional.empty();
    private Match match;

    TerminalMatch(Change opening, Dice botsDice, BufferedReader in, PrintWriter out) {
        this.botsDice = botsDice;
        this.in = in;
        this.out = out;
        this.match = opening.after();
        entries.addAll(opening.entries());
        match.room()
                .seats()
                .forEach(seat ->
                        match.room().chair(seat).player().ifPresent(player -> names.put(player, "Player " + seat)));
        this.takesTurnsToLook = names.size() > 1 && match.game().secrets().isPresent();
    }

    void play() throws IOException {
        out.println(HELP);
        while (!match.room().isOver()) {
            if (match.awaited().isEmpty()) {
                throw new CommandFailure("The game has no result, and waits for nobody.");
            }
            if (!match.awaitedBots().isEmpty()) {
                playBot(match.awaitedBots().get(0));
            } else if (!ask(nextPerson())) {
                return;
            }
        }
        show(takesTurnsToLook ? Optional.empty() : looking);
    }

    /** Whoever is at the keyboard goes on while they are awaited. */
    private Seat nextPerson() {
        return looking.flatMap(match.room()::seatOf)
                .filter(match.awaited()::contains)
                .orElse(match.awaited().get(0));
    }

    private void playBot(Seat seat) {
        Command command = Bot.of(
                        match.bot(seat).orElseThrow(),
                        100,
                        Optional.of(Bot.TIME_FOR_FOREIGN_RULES).filter(limit -> match.game() instanceof ForeignGame))
                .orAnyLegal(failure -> out.println("The bot's search failed, and it plays at random: " + failure))
                .choose(match.position().seenBy(Viewer.at(seat)), botsDice);
        send(seat, Actor.BOT, List.of(new SentCommand.AsValue(command)));
    }

    /** Returns false if the player leaves. */
    private boolean ask(Seat seat) throws IOException {
        Optional<PlayerId> player = match.awaitedPerson(seat);
        if (takesTurnsToLook && !player.equals(looking)) {
            out.append((looking.isEmpty() ? "" : CLEAR) + "Pass the keyboard to Player " + seat + ", and press Enter. ")
                    .flush();
            if (in.readLine() == null) {
                return false;
            }
        }
        looking = player;
        show(player);
        for (int version = match.version(); version == match.version(); ) {
            out.append("Player " + seat + "> ").flush();
            String line = in.readLine();
            if (line == null || !follow(seat, Notation.split(line))) {
                out.println();
                return false;
            }
        }
        return true;
    }

    private boolean follow(Seat seat, List<Notation.Phrase> phrases) {
        String word = phrases.size() == 1 ? Spelling.plain(phrases.get(0).text()) : "";
        boolean isTheGames = Codec.of(match.game().commandType()).names().contains(word);
        switch (phrases.isEmpty() ? "help" : isTheGames ? "" : word) {
            case "quit", "exit" -> {
                return false;
            }
            case "help", "?" ->
                out.println(HELP + "\nThe commands are: "
                        + String.join(
                                ", ", Notation.of(match.game().commandType()).usage()));
            case "rules" -> out.println(Catalogue.rules(match.game()));
            case "board" -> show(looking);
            case "moves" ->
                paragraph(String.join(
                        "; ", Lists.map(match.position().seenBy(Viewer.at(seat)).legal(), Notation::print)));
            default -> submit(seat, Lists.map(phrases, phrase -> new SentCommand.AsJson(phrase.text())));
        }
        return true;
    }

    private void submit(Seat seat, List<SentCommand> commands) {
        try {
            if (send(seat, Actor.PLAYER, commands) < commands.size()) {
                out.println("A roll or a reveal came first, so the rest of that line was not played.");
            }
        } catch (Refusal refusal) {
            paragraph(refusal.detail());
        }
    }

    /** Returns how many were played. */
    private int send(Seat seat, Actor by, List<SentCommand> commands) {
        Change change = new CommandBatch(seat, by, commands).play(match, NOW);
        entries.addAll(change.entries());
        match = change.after();
        return change.commandsUsed();
    }

    private void show(Optional<PlayerId> viewer) {
        SeenMatch seen = new SeenMatch(match, viewer);
        Optional<PlayerId> reader = takesTurnsToLook ? viewer : Optional.empty();
        out.println();
        entries.subList(told.getOrDefault(reader, 1), entries.size())
                .forEach(entry ->
                        paragraph(seen.wording(names).of(seen.see(entry)).sentences()));
        told.put(reader, entries.size());
        out.append("\n" + new BoardRenderer(seen, match.game().about().title(), names).text())
                .flush();
    }

    private void paragraph(String text) {
        Prose.wrap(text, COLUMNS).stream().filter(line -> !line.isEmpty()).forEach(out::println);
    }
}
