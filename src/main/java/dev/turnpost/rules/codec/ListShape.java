package dev.turnpost.rules.codec;

import dev.turnpost.rules.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

record ListShape(Shape item, Bounds size) implements Shape {
    /** Unlike {@link Lists#map}, it lets a null through, which a view may have. */
    @Override
    public Object write(Object value) {
        List<Object> json = new ArrayList<>();
        for (Object each : (List<?>) value) {
            json.add(item.write(each));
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
    public void pack(Object value, Packer out) {
        List<?> list = (List<?>) value;
        out.number(list.size());
        for (Object each : list) {
            item.pack(each, out);
        }
    }

    @Override
    public Object unpack(Unpacker in) {
        List<Object> items = new ArrayList<>();
        for (int left = in.whole(); left > 0; left--) {
            items.add(item.unpack(in));
        }
        return List.copyOf(items);
    }

    @Override
    public Map<String, Object> schema() {
        return size.addTo(Shape.object("type", "array", "items", item.schema()), "minItems", "maxItems");
    }
}
