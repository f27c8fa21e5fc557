package dev.turnpost.games.heroes;

import dev.turnpost.rules.codec.Spelling;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

enum Unit {
    GOBLIN(10, 1, null),
    SKELETON(12, 3, null),
    WOLF(20, 6, null),
    OGRE(120, 18, null),
    KNIGHT(50, 8, null),
    ARCHER(15, 6, Skill.STRIKE),
    CLERIC(22, 3, Skill.HEAL),
    MAGE(18, 7, Skill.BLAST);

    private final int health;
    private final int attack;
    private final @Nullable Skill skill;

    Unit(int health, int attack, @Nullable Skill skill) {
        this.health = health;
        this.attack = attack;
        this.skill = skill;
    }

    Optional<Skill> skill() {
        return Optional.ofNullable(skill);
    }

    Squad squad(int count) {
        return new Squad(this, health, attack, count * health);
    }

    @Override
    public String toString() {
        return Spelling.of(this);
    }
}
