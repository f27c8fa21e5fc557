package dev.turnpost.games.warriors;

import dev.turnpost.games.warriors.phases.BombEstimate;
import dev.turnpost.games.warriors.state.Card;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.Hit;
import dev.turnpost.games.warriors.state.PendingWork;
import dev.turnpost.games.warriors.state.Stack;
import dev.turnpost.games.warriors.state.Warrior;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How well the team stands: how far the bomb has to go, how far the lines will take it, and what threatens it. */
final class Evaluation implements Judgement<WarriorsState, WarriorsCommand> {
    /** In cells of the bomb's way, as are the other weights. */
    private static final double CLEAR_LEAD = 8;

    private static final double HEALTH = 5;
    private static final double DAMAGE = 1;
    private static final double AHEAD = 0.7;
    private static final double CREEP = 1;
    private static final double ESCORT = 0.3;
    private static final double ARMS = 0.5;
    private static final double LEGS = 0.5;

    /** The share of a card's worth that counts before it is programmed. */
    private static final double IN_HAND = 0.5;

    /** What a creep costs, by its steps from the bomb. */
    private static final double[] THREAT = {0, 1.2, 0.9, 0.5, 0.25, 0.1};

    @Override
    public double estimate(WarriorsState mission, Seat seat) {
        Field field = mission.field();
        int health = field.bombHealth();
        double worth = 0;
        for (Hit hit : mission.pending().hits()) {
            if (mission.canLand(hit)) {
                health -= hit.seat().isEmpty() ? 1 : 0;
                worth -= hit.seat().isEmpty() ? 0 : DAMAGE;
            }
        }
        worth -= mission.pending().stage() == PendingWork.Stage.ATTACK
                        && mission.pending().action().isPresent()
                ? DAMAGE
                : 0;
        BombEstimate estimate = new BombEstimate(mission);
        int way = estimate.wayFrom(field.bomb());
        if (way == 0 && health > 0 && mission.part() == WarriorsState.Part.ATTACK) {
            worth += 40;
        }
        estimate.runLines();
        worth += health > 0 ? HEALTH * 2 * Math.sqrt(health) : -20;
        worth -= (1 - AHEAD) * way + AHEAD * estimate.cost();
        for (Cell creep : field.creeps()) {
            int steps = creep.steps(field.bomb());
            worth -= CREEP * (steps < THREAT.length ? THREAT[steps] : 0.05);
        }
        for (Warrior warrior : mission.warriors()) {
            worth += cards(warrior)
                    - ESCORT
                            * warrior.cell().steps(field.bomb())
                            / mission.warriors().size();
        }
        return (worth + picksToCome(mission) - HEALTH * 4) / CLEAR_LEAD;
    }

    /** What a ranked draft will deal, if those who have yet to rank want the best cards. */
    private static double picksToCome(WarriorsState mission) {
        if (!mission.briefing().isPostal() || mission.part() != WarriorsState.Part.DRAFT) {
            return 0;
        }
        List<Card> offer = new ArrayList<>(mission.supply().offer());
        double worth = 0;
        for (Seat seat : mission.pending().queue()) {
            Card card = mission.orders(seat).ranking().stream()
                    .filter(offer::contains)
                    .findFirst()
                    .orElseGet(() -> Collections.max(offer, Comparator.comparingDouble(Evaluation::worthOf)));
            offer.remove(card);
            worth += IN_HAND * worthOf(card);
        }
        return worth;
    }

    /** Bots leave their questions to the defaults. */
    @Override
    public List<WarriorsCommand> shortlist(WarriorsState mission, Seat seat, List<WarriorsCommand> legal) {
        return legal.get(0) instanceof WarriorsCommand.Ready ? legal.subList(0, 1) : legal;
    }

    /** Only once the lines have run does it show what the cards of a round were good for. */
    @Override
    public boolean isFirm(WarriorsState mission) {
        return mission.part() == WarriorsState.Part.ATTACK || mission.pending().stage() == PendingWork.Stage.DEALING;
    }

    private static double cards(Warrior warrior) {
        double worth = 0;
        for (Card card : warrior.hand()) {
            worth += IN_HAND * worthOf(card);
        }
        for (Stack stack : warrior.line()) {
            List<Card> cards = stack.cards();
            if (stack.damage() != null) {
                worth -= DAMAGE;
            } else if (!cards.isEmpty()) {
                worth += worthOf(cards.get(cards.size() - 1)) * cards.size();
            }
        }
        return worth;
    }

    private static double worthOf(Card card) {
        return switch (card) {
            case SPEED, OMNISTOMP -> 1.5 * LEGS;
            case BLAZE, SKEWER -> LEGS;
            case SCYTHE, CYCLOTRON, AIMBOT, CHAIN_LIGHTNING, FLAMESPITTER, RIPSAW -> ARMS;
            case FUEL_TANK -> 0.8 * ARMS;
            case MEMORY_CORE -> 0.5 * ARMS;
        };
    }

    @Override
    public int slowness() {
        return 4;
    }
}
