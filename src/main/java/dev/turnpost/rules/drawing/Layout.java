package dev.turnpost.rules.drawing;

/** How wide a picture is laid out. Both have the same parts, under the same ids. */
public enum Layout {
    WIDE,
    /** For a phone: about 460 across, so that type of size 10 can still be read. */
    NARROW;

    private static final int NARROW_WIDTH = 460;

    public <T> T pick(T wide, T narrow) {
        return this == WIDE ? wide : narrow;
    }

    public Sheet sheet(int wideWidth) {
        return this == WIDE ? new Sheet(wideWidth, 20) : new Sheet(NARROW_WIDTH, 6);
    }
}
