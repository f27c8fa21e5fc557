package dev.turnpost.api.turns;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.turnpost.api.matches.MatchState;
import dev.turnpost.api.parts.LogEntry;
import dev.turnpost.api.parts.Parts;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "What came of a turn.")
public record TurnAnswer(
        MatchState match,

        @Schema(description = "One for each command that was played.")
        List<LogEntry> entries,

        @Schema(description = "The commands that were not played because of a roll, in notation.", examples = "[]")
        List<String> unplayed,

        @Schema(description = "Whether a preview stopped before a step that rolls, draws or reveals.")
        boolean uncertain,

        @Schema(description = "In a preview: what the game expects to follow.") @Nullable
        Forecast forecast,

        @Schema(
                description =
                        "In a preview: the first of `unplayed`, if submitting would play it, and only its result is left to chance.")
        @Nullable
        String undecided,

        @JsonUnwrapped Parts parts) {}
