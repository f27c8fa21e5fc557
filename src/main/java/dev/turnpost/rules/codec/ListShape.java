package dev.turnpost.rules.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

record ListShape(Shape item, Bounds size) implements Shape {
    @Override
    public Object write(Object value) {
        return ((List<?>) value).stream().map(item::write).toList();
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
    public Map<String, Object> schema() {
        return size.addTo(Shape.object("type", "array", "items", item.schema()), "minItems", "maxItems");
    }
}
