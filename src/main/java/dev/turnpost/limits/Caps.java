package dev.turnpost.limits;

import dev.turnpost.match.ErrorCode;
import dev.turnpost.match.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.function.LongSupplier;
import java.util.function.ToIntFunction;

/** Keeps one player from filling the server. Requests that race may pass a cap by a few. */
@ApplicationScoped // A request filter needs it before the settings can be read.
public class Caps {
    private final LimitSettings settings;

    Caps(LimitSettings settings) {
        this.settings = settings;
    }

    /** Refuses one more if the cap is used up. The {@code sentence} has a {@code %d} for the cap. */
    @SuppressWarnings("AnnotateFormatMethod") // The argument is this method's own.
    public void check(ToIntFunction<LimitSettings.CapSettings> cap, LongSupplier used, String sentence) {
        int most = cap.applyAsInt(settings.caps());
        if (settings.rateLimits() && used.getAsLong() >= most) {
            throw new Refusal(ErrorCode.RATE_LIMITED, sentence.formatted(most));
        }
    }
}
