package dev.turnpost.api.parts;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What {@code ?include=} adds to an answer. All of it is of that answer's version. */
public record Parts(
        @Schema(description = "With `include=legal`: what `/legal` gives at this version.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        LegalCommands legal,

        @Schema(
                description =
                        "With `include=log`: up to 100 entries, and none beyond this version. `next` is a cursor of `/log`.")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        LogPage log,

        @Schema(description = "With `include=board`.") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        Board board) {
    public static final Parts NONE = new Parts(null, null, null);

    public enum Part {
        LEGAL,
        LOG,
        BOARD
    }
}
