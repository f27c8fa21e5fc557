package dev.turnpost.api.parts;

import static java.util.Objects.requireNonNullElse;

import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Theme;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The parameters of a board's picture. */
public class PictureParameters {
    @RestQuery("layout")
    @Parameter(
            description = "`narrow` is for a phone. An SVG is `wide` by default, and a PNG `narrow`.",
            schema = @Schema(implementation = Layout.class))
    @Nullable
    Layout layout;

    @RestQuery("caption")
    @Parameter(
            description = "Whether the prompt is written below the board. In a PNG it is not, unless this says so.",
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "true"))
    @Nullable
    Boolean caption;

    @RestQuery("theme")
    @Parameter(schema = @Schema(implementation = Theme.class))
    @Nullable
    Theme theme;

    public String draw(BoardRenderer boards) {
        return drawing().apply(boards);
    }

    /** It may be kept beyond the request. */
    Function<BoardRenderer, String> drawing() {
        Layout shape = requireNonNullElse(layout, Layout.WIDE);
        boolean captioned = requireNonNullElse(caption, true);
        Theme colours = requireNonNullElse(theme, Theme.LIGHT);
        return boards -> boards.svg(shape, captioned, colours);
    }

    public String drawAsInLetters(BoardRenderer boards) {
        return boards.svg(
                requireNonNullElse(layout, Layout.NARROW),
                requireNonNullElse(caption, false),
                requireNonNullElse(theme, Theme.LIGHT));
    }
}
