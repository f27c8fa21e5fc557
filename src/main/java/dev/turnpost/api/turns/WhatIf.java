package dev.turnpost.api.turns;

import dev.turnpost.api.parts.LegalCommand;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Where some supposed moves would lead.")
public record WhatIf(
        @Schema(description = "The version from which they set out. Send it as `seen` with the plan.", examples = "4")
        int version,

        @Schema(
                description = "The seat that would move next. Null at the end, at a roll, or where several would.",
                examples = "2")
        @Nullable
        Integer seat,

        @Schema(description = "What that seat could play.") List<LegalCommand> items,

        @Schema(description = "The board, as SVG.", examples = "<svg/>")
        String picture) {}
