package dev.turnpost.games.warriors.phases;

import dev.turnpost.games.warriors.StandingOrder;
import dev.turnpost.games.warriors.WarriorsCommand;
import dev.turnpost.games.warriors.events.OrderEvent;
import dev.turnpost.games.warriors.events.WarriorsEvent;
import dev.turnpost.games.warriors.state.Action;
import dev.turnpost.games.warriors.state.Field;
import dev.turnpost.games.warriors.state.Hit;
import dev.turnpost.games.warriors.state.MissionFigures;
import dev.turnpost.games.warriors.state.Slot;
import dev.turnpost.games.warriors.state.WarriorsState;
import dev.turnpost.rules.Lists;
import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.WatchedDice;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** At the postal pace, answers a question of the run or the attack by the seat's orders, and beyond them by the rules page's count. */
record DefaultAnswer(WarriorsState mission, Phase question, Seat seat) {
    /** In steps of the bomb, as are the other costs. */
    private static final double HEALTH = 6;

    private static final double NEARNESS = 0.5;
    private static final double STEP_TODAY = 0.25;

    /** A creep this many steps from the bomb costs nothing. */
    private static final int FAR = 5;

    static Optional<DefaultAnswer> due(WarriorsState mission) {
        if (!mission.briefing().isPostal()
                || (mission.part() != WarriorsState.Part.RUN && mission.part() != WarriorsState.Part.ATTACK)) {
            return Optional.empty();
        }
        Phase question = Phase.of(mission);
        return question.asked().stream()
                .map(seat -> new DefaultAnswer(mission, question, seat))
                .filter(answer -> !answer.isLeftToItsPlayer())
                .findFirst();
    }

    private boolean isLeftToItsPlayer() {
        List<StandingOrder> orders = mission.orders(seat).standing();
        return orders.contains(Ordering.ASK_EVERYTHING) || orders.contains(new StandingOrder.Ask(running()));
    }

    void give(Script<WarriorsState, WarriorsEvent> script) {
        List<WarriorsCommand> choices = question.choices(seat);
        for (StandingOrder order : mission.orders(seat).standing()) {
            if (order.card().equals(running()) && order.isAbout(choices.get(0))) {
                List<WarriorsCommand> allowed = Lists.filter(choices, answer -> order.allows(answer, mission));
                if (allowed.isEmpty()) {
                    script.add(new OrderEvent.OrderLapsed(seat, order));
                } else {
                    choices = allowed;
                }
            }
        }
        question.play(seat, choices.size() == 1 ? choices.get(0) : cheapest(choices), script);
    }

    private Optional<Slot> running() {
        return mission.pending().action().flatMap(Action::slot);
    }

    private WarriorsCommand cheapest(List<WarriorsCommand> choices) {
        List<Double> costs = Lists.map(choices, this::cost);
        return choices.get(costs.indexOf(Collections.min(costs)));
    }

    private double cost(WarriorsCommand answer) {
        WarriorsState after = outcome(answer);
        Field field = after.field();
        List<Hit> hits = Lists.filter(after.pending().hits(), after::canLand);
        int onBomb = Lists.filter(hits, hit -> hit.seat().isEmpty()).size();
        int onWarriors = hits.size()
                - onBomb
                + (after.part() == WarriorsState.Part.ATTACK
                                && after.pending().action().isPresent()
                        ? 1
                        : 0);
        int health = field.bombHealth() - onBomb;
        if (health <= 0) {
            return Double.POSITIVE_INFINITY;
        }
        if (after.map().at(field.bomb()) == MissionFigures.PAD && after.part() != WarriorsState.Part.RUN) {
            return Double.NEGATIVE_INFINITY;
        }
        BombEstimate estimate = new BombEstimate(after);
        estimate.runLines();
        int nearness = field.creeps().stream()
                .mapToInt(creep -> Math.max(0, FAR - creep.steps(field.bomb())))
                .sum();
        double straying = after.warriors().stream()
                .mapToInt(warrior -> warrior.cell().steps(field.bomb()))
                .average()
                .orElseThrow();
        return estimate.cost()
                + STEP_TODAY * estimate.wayFrom(field.bomb())
                + NEARNESS * nearness
                + straying
                + onWarriors
                - HEALTH * health;
    }

    /** As far as the next question or roll. */
    private WarriorsState outcome(WarriorsCommand answer) {
        Script<WarriorsState, WarriorsEvent> trial = mission.script();
        question.play(seat, answer, trial);
        WatchedDice dice = WatchedDice.forTrial();
        for (List<WarriorsEvent> step = Phase.advanceUnasked(trial.state(), dice);
                !step.isEmpty() && !dice.wereRolled();
                step = Phase.advanceUnasked(trial.state(), dice)) {
            step.forEach(trial::add);
        }
        return trial.state();
    }
}
