package dev.turnpost.api.games;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.bots.SelfPlay;
import dev.turnpost.bots.Spread;
import dev.turnpost.limits.Turnstile;
import dev.turnpost.rules.About;
import dev.turnpost.rules.BotLevel;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Options;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Codec;
import dev.turnpost.rules.codec.Malformed;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays a few matches to learn how long they take. Only options that are a choice among names count, so there are few answers to keep. */
@Singleton
final class MatchLengths {
    private static final int MATCHES = 21;

    private final Cache<List<Object>, MatchLength> known =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final Turnstile playing =
            new Turnstile(1, Duration.ofSeconds(10), "Other lengths are being worked out just now. Try again.");

    MatchLength of(Game<?, ?, ?> game, int seats, Object json) {
        About about = game.about();
        if (!about.hasTableFor(seats)) {
            throw new Malformed(
                    "seats", about.title() + " cannot be played with " + Words.counted(seats, "seat") + ".");
        }
        Map<String, @Nullable Object> choices = choices(game, json);
        List<Object> key = List.of(about.id(), seats, choices);
        MatchLength length = known.getIfPresent(key);
        return length != null
                ? length
                : playing.pass(() -> known.get(
                        key,
                        first -> play(SelfPlay.of(game, choices, Collections.nCopies(seats, BotLevel.STEADY), 1, 1))));
    }

    private static Map<String, @Nullable Object> choices(Game<?, ?, ?> game, Object json) {
        try {
            Map<String, @Nullable Object> choices =
                    Codec.fields(Options.read(game.setup(), json).value());
            Set<String> names = Codec.of(game.setup().optionsType()).values();
            choices.forEach((option, value) -> {
                if (!(value instanceof String name && names.contains(name))) {
                    throw new Malformed(option, "Only options that are a choice among names can be given here.");
                }
            });
            return choices;
        } catch (Malformed fault) {
            throw fault.within("options");
        }
    }

    private static MatchLength play(SelfPlay<?, ?, ?> bots) {
        Spread days = Spread.of(IntStream.range(0, MATCHES)
                .mapToObj(number -> bots.play(number).days())
                .toList());
        return new MatchLength(days.least(), days.median(), days.most(), MATCHES);
    }
}
