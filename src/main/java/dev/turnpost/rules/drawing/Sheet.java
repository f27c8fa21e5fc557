package dev.turnpost.rules.drawing;

import java.util.List;

/** Lays pictures out from top to bottom. */
public final class Sheet {
    private static final int GAP = 8;

    private final int width;
    private final int margin;
    private final Svg drawing = Svg.group();
    private int y;

    public Sheet(int width, int margin) {
        this.width = width;
        this.margin = margin;
        this.y = margin;
    }

    public int innerWidth() {
        return width - 2 * margin;
    }

    public Sheet centred(Picture picture) {
        drawing.add(Svg.group(picture.drawing()).at((width - picture.width()) / 2.0, y));
        y += picture.height() + GAP;
        return this;
    }

    /** From left to right, on as many rows as they need. */
    public Sheet row(List<Picture> pictures) {
        int x = 0;
        int tallest = 0;
        for (Picture picture : pictures) {
            if (x > 0 && x + picture.width() > innerWidth()) {
                y += tallest + GAP;
                x = 0;
                tallest = 0;
            }
            drawing.add(Svg.group(picture.drawing()).at(margin + x, y));
            x += picture.width() + GAP;
            tallest = Math.max(tallest, picture.height());
        }
        y += pictures.isEmpty() ? 0 : tallest + GAP;
        return this;
    }

    /** A caption over a row. With nothing in the row, there is no caption either. */
    public Sheet section(String caption, List<Picture> pictures) {
        if (!pictures.isEmpty()) {
            drawing.add(Svg.text(margin, y + 13, 12, caption).bold().fill(Palette.FAINT_INK));
            y += 20;
        }
        return row(pictures);
    }

    public Sheet note(String text) {
        List<String> lines = Prose.wrap(text, innerWidth(), 11.5);
        drawing.add(Prose.paragraph(margin, y + 11, 11.5, lines).fill(Palette.FAINT_INK));
        y += (int) (lines.size() * Prose.lineHeight(11.5)) + GAP;
        return this;
    }

    public Picture picture() {
        return new Picture(width, y - GAP + margin, drawing);
    }

    /** The same on a card of its own, which stands out if it is {@code active}. */
    public Picture framed(boolean active) {
        Picture picture = picture();
        return new Picture(width, picture.height(), Svg.group(Widgets.panel(width, picture.height(), active), drawing));
    }
}
