package dev.turnpost.games.warriors.presentation;

import dev.turnpost.games.warriors.StandingOrder;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Chassis;
import dev.turnpost.games.warriors.state.Damage;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.Orders;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Words;
import dev.turnpost.rules.codec.Spelling;
import dev.turnpost.rules.grid.Cell;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The mission in fixed-width text, and the phrases that the picture shares with it. */
public record WarriorsText(WarriorsState mission) {
    public String write() {
        Field field = mission.field();
        StringBuilder text = new StringBuilder()
                .append("Round %s, %s. Kills: %s. Doom tracker: %s. Draft timer: %s.\n\n"
                        .formatted(round(), phase(), field.kills(), doom(), timer()))
                .append(mission.map().text(this::mark))
                .append("\n1> warrior and facing, B bomb, x creep, S school, P platform, R repair pad (")
                .append(Words.listed(mission.map().find(MissionFigures.PAD)))
                .append(").\n");
        if (!mission.supply().offer().isEmpty()) {
            text.append("\nOffer:\n");
            cards("  ", mission.supply().offer(), text);
        }
        mission.seats().forEach(seat -> warrior(seat, text));
        return text.toString();
    }

    String round() {
        return mission.round().number() + " of " + mission.briefing().lastRound();
    }

    String phase() {
        List<Schematic> used = mission.round().schematics();
        return Spelling.of(mission.part()) + (used.isEmpty() ? "" : " after " + Words.listed(used));
    }

    String doom() {
        return mission.field().bombHealth() + " of " + mission.briefing().bombHealth();
    }

    String timer() {
        return mission.briefing()
                .draftTimer()
                .map(length -> length.toString().substring("PT".length()).toLowerCase(Locale.ROOT))
                .orElse("off");
    }

    String whereabouts(Seat seat) {
        Warrior warrior = mission.warrior(seat);
        return "on " + warrior.cell() + " facing " + warrior.facing();
    }

    String standing(Seat seat, Schematic schematic) {
        if (mission.warrior(seat).used().contains(schematic)) {
            return "used";
        }
        return mission.schematics(seat).contains(schematic)
                ? "ready"
                : "at " + mission.briefing().killsFor(seat, schematic) + " kills";
    }

    String overdrive() {
        return mission.inOverdrive() ? "on" : "at " + mission.briefing().overdriveKills() + " kills";
    }

    /** What the seat has left with the server for this phase, at the postal pace. */
    Optional<String> orders(Seat seat) {
        Orders orders = mission.orders(seat);
        if (mission.part() == WarriorsState.Part.DRAFT) {
            return Optional.of("Ranking: " + String.join(", then ", Lists.map(orders.ranking(), Card::toString)) + ".")
                    .filter(any -> !orders.ranking().isEmpty());
        }
        String given = orders.standing().isEmpty()
                ? ""
                : "Orders: " + String.join("; ", Lists.map(orders.standing(), StandingOrder::inWords)) + ".";
        return Optional.of((given + (orders.ready() && mission.part() == WarriorsState.Part.PROGRAM ? " Ready." : ""))
                        .strip())
                .filter(line -> !line.isEmpty());
    }

    boolean isRunning(Seat seat, Slot slot) {
        return mission.pending()
                .action()
                .filter(action -> action.seat().equals(seat))
                .flatMap(Action::slot)
                .equals(Optional.of(slot));
    }

    /** What a damage card does, and what lies under it. */
    static String explain(Damage damage, Stack stack) {
        return damage.text
                + stack.top()
                        .map(card -> " Covers " + card + " ×" + stack.cards().size() + ".")
                        .orElse("");
    }

    public String mark(Cell cell) {
        if (mission.field().bomb().equals(cell)) {
            return "B";
        }
        return mission.warriorOn(cell)
                .map(seat -> seat.toString() + mission.warrior(seat).facing().arrow)
                .orElse(
                        mission.field().hasCreep(cell)
                                ? "x"
                                : String.valueOf(mission.map().at(cell)));
    }

    private void warrior(Seat seat, StringBuilder text) {
        Chassis chassis = Chassis.of(seat);
        text.append("\nWarrior %s (%s) %s%s\n"
                .formatted(
                        seat,
                        chassis.element,
                        whereabouts(seat),
                        seat.equals(mission.round().firstPlayer()) ? ", first player" : ""));
        for (Slot slot : Slot.ALL) {
            text.append(isRunning(seat, slot) ? "> " : "  ")
                    .append(slot)
                    .append(' ')
                    .append(slot(seat, slot))
                    .append('\n');
        }
        if (!mission.warrior(seat).hand().isEmpty()) {
            text.append("  Hand:\n");
            cards("    ", mission.warrior(seat).hand(), text);
        }
        orders(seat).ifPresent(orders -> text.append("  ").append(orders).append('\n'));
        chassis.schematics()
                .forEach(schematic -> text.append(
                        "  Schematic %s (%s): %s\n".formatted(schematic, standing(seat, schematic), schematic.text)));
        text.append("  Overdrive (%s): %s\n".formatted(overdrive(), chassis.overdrive));
    }

    private String slot(Seat seat, Slot slot) {
        Stack stack = mission.warrior(seat).stack(slot);
        String contents = stack.cover()
                .map(damage -> "DAMAGED: " + damage + ". " + explain(damage, stack))
                .or(() -> stack.top()
                        .map(card -> "%s (%s), power %s. %s"
                                .formatted(
                                        card,
                                        card.element,
                                        mission.power(seat, slot),
                                        card.text(mission.power(seat, slot)))))
                .orElse("-");
        return contents + (stack.shield() ? " [shield]" : "");
    }

    private static void cards(String indent, List<Card> cards, StringBuilder text) {
        for (Card card : Lists.distinct(cards)) {
            int copies = Collections.frequency(cards, card);
            text.append("%s%-19s%-9s%s\n"
                    .formatted(indent, card + (copies > 1 ? " ×" + copies : ""), card.element, card.textAlone()));
        }
    }
}
