package dev.turnpost.games.warriors.presentation;

import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.phases.Phase;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Facing;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.Hit;
import dev.turnpost.games.warriors.state.Orders;
import dev.turnpost.games.warriors.state.Schematic;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Cue;
import dev.turnpost.rules.Event;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Viewer;
import dev.turnpost.rules.codec.Doc;
import dev.turnpost.rules.drawing.Layout;
import dev.turnpost.rules.drawing.Picture;
import dev.turnpost.rules.grid.Cell;
import dev.turnpost.rules.grid.Grid;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

public final class WarriorsPresentation
        implements Presentation<WarriorsState, WarriorsCommand, WarriorsPresentation.View> {
    record View(
            int round,
            WarriorsState.Part phase,
            Seat firstPlayer,
            Cell bomb,
            @Doc("The doom tracker.") int bombHealth,
            int kills,
            List<Cell> creeps,
            List<Card> offer,
            @Doc("By seat.") List<WarriorView> warriors,

            @Doc("S school, P platform, R repair pad, '.' grass.")
            Grid map,

            int lastRound,
            boolean overdrive,

            @Doc("The seats that have yet to pick, or whose lines have yet to finish.")
            List<Seat> queue,

            @Doc("The card that is being carried out.") @Nullable
            Action running,

            @Doc("The creeps' hits that are still to come.") List<Hit> hits,
            @Doc("The schematics used in this round.") List<Schematic> inEffect,
            int deckSize,
            List<Card> discards,
            @Nullable Duration draftTimer) {}

    record WarriorView(
            Cell cell,
            Facing facing,
            List<Card> hand,
            List<Stack> slots,
            @Doc("Unlocked and not yet used.") List<Schematic> schematics,
            List<Schematic> usedSchematics,

            @Doc("At the postal pace: its ranking of the offer, its orders for this round, and whether it is ready.")
            Optional<Orders> orders) {}

    @Override
    public Class<View> viewType() {
        return View.class;
    }

    @Override
    public View view(WarriorsState mission, Viewer viewer) {
        Field field = mission.field();
        List<WarriorView> warriors = mission.seats().stream()
                .map(seat -> {
                    Warrior warrior = mission.warrior(seat);
                    return new WarriorView(
                            warrior.cell(),
                            warrior.facing(),
                            warrior.hand(),
                            warrior.line(),
                            mission.schematics(seat),
                            warrior.used(),
                            Optional.of(mission.orders(seat))
                                    .filter(any -> mission.briefing().isPostal()));
                })
                .toList();
        return new View(
                mission.round().number(),
                mission.part(),
                mission.round().firstPlayer(),
                field.bomb(),
                field.bombHealth(),
                field.kills(),
                field.creeps(),
                mission.supply().offer(),
                warriors,
                mission.map(),
                mission.briefing().lastRound(),
                mission.inOverdrive(),
                mission.pending().queue(),
                mission.pending().action().orElse(null),
                mission.pending().hits(),
                mission.round().schematics(),
                mission.supply().deck().size(),
                mission.supply().discards(),
                mission.briefing().draftTimer().orElse(null));
    }

    @Override
    public String prompt(WarriorsState mission, Seat seat) {
        return Phase.of(mission).prompt(seat);
    }

    @Override
    public String text(WarriorsState mission, Viewer viewer) {
        return new WarriorsText(mission).write();
    }

    @Override
    public Picture picture(WarriorsState mission, Viewer viewer, List<String> names, Layout layout) {
        return new WarriorsPicture(mission, viewer, names, layout).draw();
    }

    @Override
    public List<String> clicks(WarriorsState mission, Seat seat, WarriorsCommand command) {
        return command.clicks(seat);
    }

    @Override
    public String clickPrompt(WarriorsState mission, Seat seat) {
        return ClickPrompts.of(mission, seat);
    }

    @Override
    public String roundName(WarriorsState mission) {
        return "Round " + mission.round().number();
    }

    @Override
    public Cue cueOf(Event event) {
        return WarriorsCues.of(event);
    }
}
