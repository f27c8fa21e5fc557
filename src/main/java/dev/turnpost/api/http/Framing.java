package dev.turnpost.api.http;

import dev.turnpost.match.Boards;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Malformed;
import dev.turnpost.rules.drawing.Layout;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The parameters of a board's picture. */
public class Framing {
    @RestQuery
    @Parameter(
            description = "`narrow` is for a phone. `wide` by default.",
            schema = @Schema(implementation = Layout.class))
    @Nullable
    String layout;

    @RestQuery
    @Parameter(
            description = "Whether the prompt is written below the board.",
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "true"))
    @Nullable
    String caption;

    public String draw(Boards boards) {
        if (caption != null && !caption.matches("true|false")) {
            throw new Malformed("caption", "Expected true or false, but found " + Words.quoted(caption) + ".");
        }
        return boards.svg(
                layout == null ? Layout.WIDE : Parameters.read("layout", Layout.class, layout),
                !"false".equals(caption));
    }
}
