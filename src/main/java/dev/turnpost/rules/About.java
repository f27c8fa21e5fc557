package dev.turnpost.rules;

/**
 * A game's line in the catalogue.
 *
 * @param id kebab-case and permanent: logs store it
 * @param revision raised whenever a rule or a tuned figure changes. New matches get it, and each log entry records the one that
 *     decided it
 */
public record About(String id, String title, String summary, int minSeats, int maxSeats, Mode mode, int revision) {
    public boolean hasTableFor(int seats) {
        return seats >= minSeats && seats <= maxSeats;
    }

    /** Two, if it can be played by two, and otherwise the nearest number. */
    public int usualSeats() {
        return Math.max(minSeats, Math.min(2, maxSeats));
    }

    public enum Mode {
        COMPETITIVE,
        /** All seats, or the only one, play against the game. */
        COOPERATIVE
    }
}
