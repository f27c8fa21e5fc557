package dev.turnpost.api.notices;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.turnpost.api.matches.MatchState;
import dev.turnpost.api.parts.Parts;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(
        description =
                "A match has changed, or waits for the caller as the stream opens. It always has `log`; `legal` and `board` come only with the match's latest version.")
public record MatchUpdate(
        String type, MatchState match, @JsonUnwrapped Parts parts) {
    public static final String TYPE = "match";
}
