package dev.turnpost.games.warriors;

import dev.turnpost.rules.Script;
import dev.turnpost.rules.Seat;
import dev.turnpost.rules.codec.Spelling;

/** The abilities that the team's kills unlock, each usable once. */
enum Schematic {
    FLARE("Hit all within range 1 of the bomb."),
    FIRESTORM("Hit all within range 3 of this warrior."),
    PATCH("The bomb regains 2 health, up to its start."),
    OVERHAUL("Repair every warrior fully."),
    STUN("Creeps do not move this round."),
    BLACKOUT("No creeps spawn this round."),
    REBOOT("Repair this warrior fully."),
    OVERCLOCK("This warrior's stacks run at power 3 this round.");

    final String text;

    Schematic(String text) {
        this.text = text;
    }

    void use(Seat seat, Script<Mission, Fact> script) {
        Mission mission = script.state();
        script.add(new LineFact.SchematicUsed(seat, this));
        switch (this) {
            case FLARE -> Harm.strike(seat, this, mission.field().bomb().within(1), script);
            case FIRESTORM ->
                Harm.strike(seat, this, mission.warrior(seat).cell().within(3), script);
            case PATCH ->
                script.add(new FieldFact.BombPatched(Math.min(
                        mission.briefing().bombHealth(), mission.field().bombHealth() + 2)));
            case OVERHAUL -> mission.seats().forEach(each -> Repairing.repairFully(each, script));
            case REBOOT -> Repairing.repairFully(seat, script);
            // These hold for as long as the round remembers that they were used.
            case STUN, BLACKOUT, OVERCLOCK -> {}
        }
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
