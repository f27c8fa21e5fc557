package dev.turnpost.api.parts;

import dev.turnpost.api.http.Parameters;
import dev.turnpost.match.view.BoardRenderer;
import dev.turnpost.rules.Lists;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** The parts that a request asks for, and how its board is to be drawn. */
public record Inclusion(List<Parts.Part> parts, Function<BoardRenderer, String> drawing) {
    public static Inclusion of(List<String> include, PictureParameters framing) {
        return new Inclusion(Parameters.names("include", Parts.Part.class, include), framing.drawing());
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public Inclusion only(Predicate<Parts.Part> kept) {
        return new Inclusion(Lists.filter(parts, kept), drawing);
    }

    public Inclusion with(Parts.Part part) {
        return new Inclusion(Lists.plus(parts, part), drawing);
    }
}
