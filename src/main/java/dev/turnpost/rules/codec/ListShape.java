package dev.turnpost.rules.codec;

import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

record ListShape(Shape item, Bounds size) implements Shape {
    @Override
    public Object write(Object value) {
        return each(value, item::write);
    }

    /** Unlike {@link Lists#map}, it lets a null through, which a view may have. */
    private static List<Object> each(Object list, UnaryOperator<Object> writing) {
        List<Object> json = new ArrayList<>();
        for (Object each : (List<?>) list) {
            json.add(writing.apply(each));
        }
        return Collections.unmodifiableList(json);
    }

    @Override
    public Object read(@Nullable Object json) {
        if (!(json instanceof List<?> list)) {
            throw Malformed.expected("a list", json);
        }
        size.checkCount(list.size(), "items");
        List<Object> items = new ArrayList<>();
        for (Object element : list) {
            try {
                items.add(item.read(element));
            } catch (Malformed e) {
                throw e.within("[" + items.size() + "]");
            }
        }
        return List.copyOf(items);
    }

    @Override
    public Object pack(Object value) {
        return each(value, item::pack);
    }

    @Override
    public Object unpack(Object json) {
        return Lists.map((List<?>) json, item::unpack);
    }

    @Override
    public Map<String, Object> schema() {
        return size.addTo(Shape.object("type", "array", "items", item.schema()), "minItems", "maxItems");
    }
}
