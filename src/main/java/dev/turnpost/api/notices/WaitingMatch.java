package dev.turnpost.api.notices;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.turnpost.api.matches.MatchState;
import dev.turnpost.api.parts.Parts;
import java.time.Instant;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A match that waits for the caller.")
public record WaitingMatch(
        @Schema(examples = "k3v9x2m7q0c4t8hd") String id,
        String game,
        @Schema(examples = "Sunday match") String title,
        @Schema(examples = "4") int version,

        @Schema(description = "When the caller's turn began.")
        Instant since,

        @Schema(description = "Null if the match has no clock.") @Nullable
        Instant deadline,

        @Schema(description = "With any `include`: the match itself.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        MatchState match,

        @JsonUnwrapped Parts parts) {
    WaitingMatch with(MatchState state, Parts included) {
        return new WaitingMatch(id, game, title, state.version(), since, deadline, state, included);
    }
}
