package dev.turnpost.games.heroes;

import com.google.auto.service.AutoService;
import dev.turnpost.rules.About;
import dev.turnpost.rules.Decision;
import dev.turnpost.rules.Dice;
import dev.turnpost.rules.Game;
import dev.turnpost.rules.Judgement;
import dev.turnpost.rules.Presentation;
import dev.turnpost.rules.Result;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.Setup;
import dev.turnpost.rules.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One player leads an army over a map, and must beat every other army on it. */
@AutoService(Game.class)
@SuppressWarnings("rawtypes") // A service file can only name the raw Game.
public final class HeroesOfCode implements Game<HeroesState, HeroesCommand, HeroesEvent> {
    private static final About ABOUT = new About(
            "heroes-of-code",
            "Heroes of Code",
            "Lead one army across a map, and pick the order of battles and the moment for each skill.",
            1,
            1,
            About.Mode.COOPERATIVE,
            HeroesSetup.REVISION);

    @Override
    public About about() {
        return ABOUT;
    }

    @Override
    public int oldestRevision() {
        return 1;
    }

    @Override
    public boolean isLowScoreBest() {
        return true;
    }

    @Override
    public Class<HeroesCommand> commandType() {
        return HeroesCommand.class;
    }

    @Override
    public Class<HeroesEvent> eventType() {
        return HeroesEvent.class;
    }

    @Override
    public HeroesState initial() {
        return HeroesState.NONE;
    }

    @Override
    public Setup<?, HeroesEvent> setup() {
        return new HeroesSetup();
    }

    /** A march is a turn, and so is a whole battle. */
    @Override
    public Map<Seat, Turn> awaited(HeroesState campaign) {
        Turn turn = campaign.battle()
                .map(battle -> new Turn("battle " + battle.enemy()))
                .orElse(Turn.numbered(campaign.commands()));
        return result(campaign).isPresent() ? Map.of() : Map.of(Seat.FIRST, turn);
    }

    @Override
    public List<HeroesCommand> legal(HeroesState campaign, Seat seat) {
        return campaign.battle().map(Fighting::commands).orElseGet(() -> Marching.commands(campaign));
    }

    @Override
    public Decision<HeroesEvent> decide(HeroesState campaign, Seat seat, HeroesCommand command, Dice dice) {
        return command.decide(campaign);
    }

    @Override
    public List<HeroesEvent> advance(HeroesState campaign, Dice dice) {
        return campaign.battle().map(Fighting::answer).orElseGet(() -> Marching.encounter(campaign));
    }

    @Override
    public HeroesState evolve(HeroesState campaign, HeroesEvent event) {
        return event.applyTo(campaign);
    }

    @Override
    public Optional<Result> result(HeroesState campaign) {
        if (campaign.army().isDestroyed()) {
            return Optional.of(Result.loss("The army is destroyed."));
        }
        if (campaign.camps().isEmpty()) {
            String won = "Every enemy army is destroyed.";
            return Optional.of(campaign.scoring()
                    .map(scoring -> Result.win(
                                    List.of(Seat.FIRST), won + " The score is " + scoring.inWords(campaign) + ".")
                            .scored(List.of(scoring.score(campaign))))
                    .orElseGet(() -> Result.win(List.of(Seat.FIRST), won)));
        }
        // The last command still gets its answer, since that may be the victory.
        boolean spent = campaign.commands() >= campaign.commandLimit()
                && campaign.battle().filter(Battle::enemysTurn).isEmpty();
        return spent
                ? Optional.of(Result.loss("Enemies still stand after " + campaign.commandLimit() + " commands."))
                : Optional.empty();
    }

    @Override
    public Presentation<HeroesState, HeroesCommand, ?> presentation() {
        return new HeroesPresentation();
    }

    @Override
    public Judgement<HeroesState, HeroesCommand> judgement() {
        return new Evaluation();
    }
}
