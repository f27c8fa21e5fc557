package dev.turnpost.rules.drawing;

import java.util.ArrayList;
import java.util.List;

/** Sentences in a picture. SVG does not wrap text, so lines are broken by an estimate of their width. */
public final class Prose {
    /** The mean width of a character of the common type, in ems, on the safe side. */
    private static final double CHARACTER_WIDTH = 0.6;

    private Prose() {}

    public static double lineHeight(double size) {
        return size * 1.35;
    }

    public static List<String> wrap(String text, double width, double size) {
        return wrap(text, (int) (width / (size * CHARACTER_WIDTH)));
    }

    public static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).length() + 1 + word.length() <= columns) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines;
    }

    /** The first line has its baseline on y. */
    public static Svg paragraph(double x, double y, double size, List<String> lines) {
        Svg paragraph = Svg.group();
        for (int i = 0; i < lines.size(); i++) {
            paragraph.add(Svg.text(x, y + i * lineHeight(size), size, lines.get(i)));
        }
        return paragraph;
    }

    /** One line of users' text, cut to fit even if its letters are wide. */
    public static Svg label(double x, double y, double size, double width, String text) {
        int end = 0;
        double used = 0;
        while (end < text.length()) {
            int letter = text.codePointAt(end);
            boolean wide = letter > 0x2E7F || "MWmw@".indexOf(letter) >= 0;
            used += size * (wide ? 1.1 : Character.isUpperCase(letter) ? 0.82 : 0.68);
            if (used > width - size) {
                break;
            }
            end += Character.charCount(letter);
        }
        return Svg.text(x, y, size, end < text.length() ? text.substring(0, end) + "…" : text);
    }
}
