package dev.turnpost.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnpost.match.Change;
import dev.turnpost.match.MatchId;
import dev.turnpost.match.PlayerId;
import dev.turnpost.match.Visibility;
import dev.turnpost.match.seating.Chair;
import dev.turnpost.match.seating.Seating;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Seed;
import dev.turnpost.rules.Sha256;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Spelling;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.UUID;
import picocli.CommandLine;

@CommandLine.Command(
        name = "play",
        description =
                "Plays a game in the terminal, at one keyboard or against bots. Needs no database, and keeps nothing.")
@SuppressWarnings("NullAway.Init") // Picocli fills the fields.
final class PlayCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "GAME", description = "A game's id, or its jar.")
    private String id;

    @CommandLine.Option(
            names = "--seats",
            split = ",",
            paramLabel = "WHO",
            description =
                    "For each seat: me, bot, random, steady or strong. By default you, and as many bots as the game needs.")
    private List<String> seats = List.of();

    @CommandLine.Option(names = "--options", paramLabel = "JSON", description = "The game's options.")
    private String options = "{}";

    @CommandLine.Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same rolls.")
    private long seed = new SecureRandom().nextLong();

    @Override
    public Integer call() throws IOException {
        Game<?, ?, ?> game = game(id);
        List<String> holders = seats.isEmpty()
                ? Lists.concat(List.of("me"), Collections.nCopies(game.about().minSeats() - 1, "bot"))
                : seats;
        List<Chair> chairs = Lists.map(Seat.all(holders.size()), seat -> chair(seat, holders.get(seat.index())));
        Seating.Request request = new Seating.Request(
                game, person(Seat.FIRST), chairs, json(options), Visibility.PUBLIC, true, Optional.empty());
        Change opening =
                Seating.create(MatchId.random(), request, new Seed(Sha256.hex("play " + seed)), TerminalMatch.NOW);
        new TerminalMatch(
                        opening,
                        new SplittableRandom(seed)::nextInt,
                        new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                        out())
                .play();
        return 0;
    }

    private Chair chair(Seat seat, String typed) {
        String holder = Spelling.plain(typed).replaceFirst("^bot:", "");
        List<String> known =
                Lists.concat(List.of("me", "bot"), Codec.of(BotLevel.class).names());
        if (!known.contains(holder)) {
            throw misuse(Spelling.unknown("seat", typed, known));
        }
        return holder.equals("me")
                ? Chair.of(person(seat))
                : Chair.of(
                        holder.equals("bot")
                                ? BotLevel.USUAL
                                : Codec.of(BotLevel.class).read(holder));
    }

    private static PlayerId person(Seat seat) {
        return new PlayerId(new UUID(1, seat.number()));
    }
}
