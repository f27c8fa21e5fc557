package dev.turnpost.limits;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.turnpost.match.Refusal;
import dev.turnpost.match.time.TimeText;
import dev.turnpost.rules.codec.Spelling;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** How often one address, name or player may do a thing. Each node counts by itself. */
@ApplicationScoped // A request filter asks for it before the settings can be read.
public class RateLimits {
    private static final int MOST_BUCKETS = 100_000;

    private final boolean enabled;
    private final Map<Limit, Integer> allowances = new EnumMap<>(Limit.class);
    private final Map<Limit, Cache<Object, Bucket>> buckets = new EnumMap<>(Limit.class);

    /** Each has the setting {@code turnpost.rates.NAME}: so many at once, which come back evenly over the period. */
    public enum Limit {
        SIGN_UPS(Duration.ofHours(1), "sign-ups from your address"),
        SIGN_INS(Duration.ofMinutes(1), "sign-ins from your address"),
        WRONG_PASSWORDS(Duration.ofMinutes(15), "wrong passwords for this name"),
        RESETS(Duration.ofHours(1), "password resets from your address"),
        PICTURES(Duration.ofMinutes(1), "PNG pictures for your address"),
        FRAMES(Duration.ofMinutes(1), "requests for frames from your address"),
        REVIEWS(Duration.ofDays(1), "reviews for you"),
        INVITATIONS(Duration.ofDays(1), "invitations from you to that player"),
        DEVICE_CODES(Duration.ofHours(1), "requests for a program's code from your address"),
        DEVICE_POLLS(Duration.ofMinutes(1), "requests for a program's token from your address"),
        WRONG_CODES(Duration.ofMinutes(15), "wrong codes from you"),
        RESULTS(Duration.ofMinutes(1), "requests for results from your address"),
        ACCOUNT_EXPORTS(Duration.ofHours(1), "downloads of your account"),
        WRITES(Duration.ofMinutes(1), "writes");

        private final Duration period;
        private final String things;

        Limit(Duration period, String things) {
            this.period = period;
            this.things = things;
        }
    }

    RateLimits(LimitSettings settings) {
        enabled = settings.rateLimits();
        for (Limit limit : Limit.values()) {
            allowances.put(limit, settings.rates().get(Spelling.of(limit)));
            buckets.put(
                    limit,
                    Caffeine.newBuilder()
                            .maximumSize(MOST_BUCKETS)
                            .expireAfterAccess(limit.period)
                            .executor(Runnable::run)
                            .build());
        }
    }

    public void take(Limit limit, Object who) {
        if (!enabled) {
            return;
        }
        ConsumptionProbe probe = bucket(limit, who).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
            throw Refusal.tooSoon(
                    "There have been too many " + limit.things + ". Try again in "
                            + TimeText.exact(Duration.ofSeconds(seconds)) + ".",
                    Duration.ofSeconds(seconds));
        }
    }

    /** Counts the attempt before it is made, so that guesses in parallel count too, and takes it back if it succeeds. */
    public <T> T countingFailure(Limit limit, Object who, Supplier<T> attempt) {
        take(limit, who);
        T result = attempt.get();
        giveBack(limit, who);
        return result;
    }

    public void giveBack(Limit limit, Object who) {
        if (enabled) {
            bucket(limit, who).addTokens(1);
        }
    }

    private Bucket bucket(Limit limit, Object who) {
        int allowance = requireNonNull(allowances.get(limit));
        return requireNonNull(buckets.get(limit))
                .get(
                        who,
                        first -> Bucket.builder()
                                .withNanosecondPrecision()
                                .addLimit(rate -> rate.capacity(allowance).refillGreedy(allowance, limit.period))
                                .build());
    }
}
