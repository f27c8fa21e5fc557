package dev.turnpost.api;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.json.Problem;
import jakarta.ws.rs.core.Application;
import org.eclipse.microprofile.openapi.annotations.Components;
import org.eclipse.microprofile.openapi.annotations.OpenAPIDefinition;
import org.eclipse.microprofile.openapi.annotations.enums.SecuritySchemeType;
import org.eclipse.microprofile.openapi.annotations.info.Info;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityScheme;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@OpenAPIDefinition(
        info = @Info(title = "Turnpost", version = "1", description = """
                Turn-based games played by mail. Create a player, authorise with its token, create a match, and send turns to \
                its `commands`. Public matches can be read without a token. Lists are paged: `next` is the `cursor` of the \
                following page, and null on the last."""),
        tags = {
            @Tag(name = "Players", description = "Accounts, tokens and what waits for you."),
            @Tag(name = "Games", description = "The catalogue."),
            @Tag(name = "Lobby", description = "Finding, creating, joining and leaving matches."),
            @Tag(name = "Play", description = "Sending turns."),
            @Tag(name = "Watch", description = "A match at any version, its board and its log.")
        },
        components =
                @Components(
                        schemas = @Schema(name = "Problem", implementation = Problem.class),
                        securitySchemes =
                                @SecurityScheme(
                                        securitySchemeName = Caller.TOKEN,
                                        type = SecuritySchemeType.HTTP,
                                        scheme = "bearer",
                                        description = "From `POST /players` or `POST /tokens`.")))
public final class TurnpostApi extends Application {
    static final String ROOT = "/api/v1";
}
