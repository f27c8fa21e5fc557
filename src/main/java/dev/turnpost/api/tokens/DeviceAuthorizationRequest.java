package dev.turnpost.api.tokens;

import dev.turnpost.rules.codec.Range;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A program's request, as RFC 8628 describes it.")
public record DeviceAuthorizationRequest(
        @Schema(
                description = "Any name for the program, which the player is shown. It needs no registration.",
                examples = "my bot")
        @Range(min = 1, max = 120)
        String client_id,

        @Schema(description = "With spaces between them. The default is `read`.", examples = "read play")
        @Range(max = 120)
        @Nullable
        String scope) {}
