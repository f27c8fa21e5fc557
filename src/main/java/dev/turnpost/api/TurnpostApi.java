package dev.turnpost.api;

import dev.turnpost.api.http.Caller;
import dev.turnpost.api.http.Problem;
import dev.turnpost.api.notices.Hello;
import dev.turnpost.api.notices.MatchUpdate;
import dev.turnpost.api.notices.NoticeUpdate;
import jakarta.ws.rs.core.Application;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Components;
import org.eclipse.microprofile.openapi.annotations.OpenAPIDefinition;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.enums.SecuritySchemeIn;
import org.eclipse.microprofile.openapi.annotations.enums.SecuritySchemeType;
import org.eclipse.microprofile.openapi.annotations.info.Info;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.security.SecurityScheme;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@OpenAPIDefinition(
        info = @Info(title = "Turnpost", version = "1", description = """
                Turn-based games played by mail. Create a player, authorise with its token, create a match, and send turns to \
                its `commands`. Public matches can be read without a token. Lists are paged: `next` is the `cursor` of the \
                following page, and null on the last. A newer server may send types, codes and games that this document lacks: each union \
                has a case named `Newer…` for them."""),
        tags = {
            @Tag(name = "Players", description = "Accounts, tokens and vacations."),
            @Tag(name = "Games", description = "The catalogue."),
            @Tag(name = "Lobby", description = "Finding, creating, joining and leaving matches."),
            @Tag(name = "Play", description = "Turns, plans and proposals."),
            @Tag(name = "Watch", description = "A match at any version, its board and its log."),
            @Tag(name = "Copies", description = "Exports, imports and forks."),
            @Tag(name = "Records", description = "Ratings and leaderboards."),
            @Tag(name = "Notices", description = "Being told that it is your turn."),
            @Tag(name = "Chat", description = "Messages and private notes.")
        },
        components =
                @Components(
                        schemas = {
                            @Schema(name = "Problem", implementation = Problem.class),
                            @Schema(name = "Hello", implementation = Hello.class),
                            @Schema(name = "MatchUpdate", implementation = MatchUpdate.class),
                            @Schema(name = "NoticeUpdate", implementation = NoticeUpdate.class)
                        },
                        requestBodies =
                                @RequestBody(
                                        name = TurnpostApi.TURN,
                                        required = true,
                                        description =
                                                "One command or several: text with one to a line, a JSON object, or a JSON array of objects or of strings.",
                                        content = {
                                            @Content(
                                                    mediaType = MediaType.TEXT_PLAIN,
                                                    schema = @Schema(type = SchemaType.STRING),
                                                    example = "place-peasant d1 e2"),
                                            @Content(
                                                    mediaType = MediaType.APPLICATION_JSON,
                                                    schema = @Schema(implementation = Object.class),
                                                    example =
                                                            "[{\"type\": \"place-peasant\", \"cell\": \"d1\", \"second\": \"e2\"}]")
                                        }),
                        securitySchemes = {
                            @SecurityScheme(
                                    securitySchemeName = Caller.TOKEN,
                                    type = SecuritySchemeType.HTTP,
                                    scheme = "bearer",
                                    description =
                                            "From `POST /players` or `POST /tokens`, with every right; or a narrow one, from `POST /me/tokens` or the device flow. Each route's `x-scope` says what a narrow one needs: `read`, `play`, `chat`, `matches` or `none`. No narrow token has `account`."),
                            @SecurityScheme(
                                    securitySchemeName = TurnpostApi.TICKET,
                                    type = SecuritySchemeType.APIKEY,
                                    in = SecuritySchemeIn.QUERY,
                                    apiKeyName = "ticket",
                                    description = "From `POST /tickets`. It only reads.")
                        }))
public final class TurnpostApi extends Application {
    public static final String ROOT = "/api/v1";
    public static final String TICKET = "ticket";
    /** The request body that commands and previews share. */
    public static final String TURN = "Turn";
}
