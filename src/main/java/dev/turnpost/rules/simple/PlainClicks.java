package dev.turnpost.rules.simple;

import dev.turnpost.rules.Command;
import dev.turnpost.rules.codec.Notation;
import dev.turnpost.rules.drawing.Widgets;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import dev.turnpost.rules.grid.GridPicture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How a command is chosen on the default picture: by its cells if the grid has them, and by buttons for all else. */
final class PlainClicks {
    private PlainClicks() {}

    /** {@code namesType} asks for a button first, where several types of command with cells are legal. */
    static List<String> of(Command command, Optional<Grid> grid, boolean namesType) {
        List<Object> values = values(command);
        if (values.stream().noneMatch(value -> isOn(grid, value))) {
            return List.of(button(Notation.print(command)));
        }
        List<String> words = List.of(Notation.print(command).split(" ", -1));
        List<String> clicks = new ArrayList<>(namesType ? List.of(button(words.get(0))) : List.of());
        for (int i = 0; i < values.size(); i++) {
            clicks.add(isOn(grid, values.get(i)) ? GridPicture.id((Cell) values.get(i)) : button(words.get(i + 1)));
        }
        return List.copyOf(clicks);
    }

    static boolean haveSeveralTypes(List<? extends Command> legal, Optional<Grid> grid) {
        return legal.stream()
                        .filter(command -> values(command).stream().anyMatch(value -> isOn(grid, value)))
                        .map(Object::getClass)
                        .distinct()
                        .count()
                > 1;
    }

    /** One for each word of its notation after the first. */
    static List<Object> values(Object record) {
        return PlainWords.parts(record).stream()
                .<Object>flatMap(part -> part.value() instanceof Optional<?> optional
                        ? optional.stream()
                        : Stream.ofNullable(part.value()))
                .<Object>flatMap(value -> value instanceof List<?> list ? list.stream() : Stream.of(value))
                .toList();
    }

    private static boolean isOn(Optional<Grid> grid, Object value) {
        return value instanceof Cell cell
                && grid.filter(it -> it.contains(cell)).isPresent();
    }

    /** A hyphen in a button's id is read as a space. */
    private static String button(String words) {
        return Widgets.button(words.replaceAll("(?<![^ ])-(?=\\d)", "minus ").replace(' ', '-'));
    }
}
