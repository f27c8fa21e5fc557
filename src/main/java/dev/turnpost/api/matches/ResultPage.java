package dev.turnpost.api.matches;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Finished public matches, in the order of their ending.")
public record ResultPage(
        List<MatchSummary> items,

        @Schema(description = "Null if no more have ended yet.") @Nullable
        String next,

        @Schema(description = "Where this page ends, even if it is the last or is empty. Keep it, to go on from there.")
        String cursor) {}
