package dev.turnpost.trials;

import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Notation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;

/** A rated match of Adjacent Lands with the usual clock, between two players whose random legal moves are known ahead. */
final class Duel {
    static final String NEW_MATCH = "{\"game\":\"adjacent-lands\",\"seats\":[\"me\",\"open\"]}";
    static final int MOVES = 50;
    /** Creating, joining and starting. */
    static final int OPENING_ENTRIES = 3;

    static final List<List<String>> SCRIPTS = IntStream.range(0, 200)
            .mapToObj(Duel::script)
            .filter(moves -> moves.size() == MOVES)
            .toList();

    final String path;
    final String host;
    final List<String> tokens;
    private final List<String> script;
    private int played;

    Duel(Wire wire, List<String> tokens) throws IOException {
        this.tokens = tokens;
        script = SCRIPTS.get(ThreadLocalRandom.current().nextInt(SCRIPTS.size()));
        var created = wire.post("/matches", tokens.get(0), NEW_MATCH).expect(201);
        path = "/matches/" + created.field("id");
        host = created.field("host");
        wire.post(path + "/join", tokens.get(1), "").expect(200);
    }

    /** For a copy of its rows under another id. */
    Duel(Duel original, String id) {
        path = "/matches/" + id;
        host = original.host;
        tokens = original.tokens;
        script = original.script;
        played = original.played;
    }

    String id() {
        return path.substring("/matches/".length());
    }

    boolean hasMoves() {
        return played < MOVES;
    }

    void move(Wire wire) throws IOException {
        move(wire, null);
    }

    void move(Wire wire, String key) throws IOException {
        wire.send(
                        "POST",
                        path + "/commands?seen=" + (OPENING_ENTRIES + played),
                        tokens.get(played % 2),
                        key,
                        script.get(played))
                .expect(200);
        played++;
    }

    /** The game has no dice, so one script fits any match. It is shorter if the match would end. */
    private static List<String> script(int seed) {
        var random = new Random(seed);
        var game = Catalogue.installed().get("adjacent-lands");
        Position<?, ?, ?> position = Position.initial(game)
                .after(Options.read(game.setup(), Map.of()).open(2, random::nextInt));
        var moves = new ArrayList<String>();
        while (moves.size() < MOVES) {
            var seat = new Seat(moves.size() % 2 + 1);
            var legal = position.seenBy(Viewer.at(seat)).legal();
            var command = legal.get(random.nextInt(legal.size()));
            position = position.after(
                    position.decide(seat, command, random::nextInt).orThrow());
            if (position.result().isPresent()
                    || position.awaited().containsKey(seat)
                    || !position.settle(random::nextInt, step -> {}).equals(position)) {
                break;
            }
            moves.add(Notation.print(command));
        }
        return moves;
    }
}
