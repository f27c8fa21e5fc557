package dev.turnpost.gamejars;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.ForeignGame;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Foresight;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Secrets;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Timekeeping;
import dev.turnpost.rules.codec.Malformed;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Stands between the server and a game from a jar. Whatever goes wrong in a call, or in its answer, becomes one kind of exception. */
final class Guard {
    private static final int MOST_ITEMS = 5_000;
    private static final int MOST_STEPS = 5_000;
    private static final int MOST_EVENTS = 20_000;

    /** What a game hands out that is code again. */
    private static final List<Class<?>> PARTS = List.of(
            Setup.class, Presentation.class, Secrets.class, Timekeeping.class, Foresight.class, Judgement.class);

    /** The automatic steps that this thread has taken in a row, and their events. */
    private static final ThreadLocal<int[]> ADVANCED = ThreadLocal.withInitial(() -> new int[2]);

    private final String id;
    private final Function<GameFault, RuntimeException> failing;

    /** A call that had to be stopped is not made again for a while, or a player who keeps trying would keep a core busy. */
    private final Cache<List<Object>, GameFault> stopped = Caffeine.newBuilder()
            .maximumSize(100)
            .expireAfterWrite(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    private Guard(String id, Function<GameFault, RuntimeException> failing) {
        this.id = id;
        this.failing = failing;
    }

    /** {@code failing} makes what is thrown for a fault. */
    static Game<?, ?, ?> around(Game<?, ?, ?> game, String edition, Function<GameFault, RuntimeException> failing) {
        About about = game.about();
        Guard guard = new Guard(about.id(), failing);
        return (Game<?, ?, ?>) Proxy.newProxyInstance(
                Guard.class.getClassLoader(),
                new Class<?>[] {Game.class, ForeignGame.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "edition" -> edition;
                    // Lists of games and matches must not depend on the game's code.
                    case "about" -> about;
                    case "equals" -> proxy == arguments[0];
                    default -> guard.call(game, method, arguments);
                });
    }

    private Object call(Object target, Method method, Object @Nullable [] given) {
        List<Object> arguments = given == null ? List.of() : List.of(given);
        Supplier<List<Object>> key =
                () -> Lists.plus(Lists.filter(arguments, argument -> !(argument instanceof Dice)), method);
        GameFault known = stopped.estimatedSize() == 0 ? null : stopped.getIfPresent(key.get());
        if (known != null) {
            throw failing.apply(known);
        }
        Object[] passed = arguments.stream()
                .map(argument -> argument instanceof Dice dice ? shielded(dice) : argument)
                .toArray();
        try {
            return checked(method, Runaway.watching(() -> method.invoke(target, passed)));
        } catch (Throwable thrown) {
            Throwable cause = thrown instanceof InvocationTargetException ? requireNonNull(thrown.getCause()) : thrown;
            if (cause instanceof OfTheDice passing) {
                throw passing.thrown;
            }
            if (cause instanceof Malformed options && method.getDeclaringClass() == Setup.class) {
                throw options;
            }
            GameFault fault = new GameFault(id, method.getName(), cause);
            if (cause instanceof Runaway.Stopped && thrown != cause) {
                stopped.put(key.get(), fault);
            }
            throw failing.apply(fault);
        }
    }

    private Object checked(Method method, @Nullable Object answer) {
        if (answer == null) {
            throw new Runaway.Stopped("it gave null");
        }
        Object content = answer instanceof Decision.Accepted<?> accepted ? accepted.events() : answer;
        if (content instanceof List<?> list && list.size() > MOST_ITEMS) {
            throw new Runaway.Stopped("it gave a list of " + list.size() + ", and " + MOST_ITEMS + " is the most");
        }
        countSteps(method.getName(), content);
        if (method.getDeclaringClass() != Game.class) {
            return answer;
        }
        Type declared = method.getGenericReturnType();
        Type part =
                answer instanceof Optional<?> ? ((ParameterizedType) declared).getActualTypeArguments()[0] : declared;
        if (!(part instanceof ParameterizedType generic && PARTS.contains(generic.getRawType()))) {
            return answer;
        }
        UnaryOperator<Object> guarding = target -> Proxy.newProxyInstance(
                Guard.class.getClassLoader(),
                new Class<?>[] {(Class<?>) generic.getRawType()},
                (proxy, called, arguments) -> call(target, called, arguments));
        return answer instanceof Optional<?> optional ? optional.map(guarding) : guarding.apply(answer);
    }

    private static void countSteps(String method, Object content) {
        int[] advanced = ADVANCED.get();
        if (method.equals("advance") && content instanceof List<?> events && !events.isEmpty()) {
            advanced[1] += events.size();
            if (++advanced[0] > MOST_STEPS || advanced[1] > MOST_EVENTS) {
                ADVANCED.remove();
                throw new Runaway.Stopped("it never stops advancing");
            }
        } else if (method.equals("advance")
                || method.equals("decide")
                || (method.equals("result") && !content.equals(Optional.empty()))) {
            Arrays.fill(advanced, 0);
        }
    }

    /** A preview's dice throw to stop it, which is no fault of the game's. */
    private static Dice shielded(Dice dice) {
        return bound -> {
            if (bound < 1) {
                throw new IllegalArgumentException("A roll needs one face at least, and this has " + bound);
            }
            try {
                return dice.below(bound);
            } catch (RuntimeException thrown) {
                throw new OfTheDice(thrown);
            }
        };
    }

    private static final class OfTheDice extends Error {
        final RuntimeException thrown;

        OfTheDice(RuntimeException thrown) {
            super(null, null, false, false);
            this.thrown = thrown;
        }
    }
}
