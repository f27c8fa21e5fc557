package dev.turnpost;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import dev.turnpost.exports.Export;
import dev.turnpost.match.Change;
import dev.turnpost.match.Entry;
import dev.turnpost.match.Match;
import dev.turnpost.match.Room;
import dev.turnpost.match.Terms;
import dev.turnpost.rules.Catalogue;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seed;
import dev.turnpost.store.EventStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.turnpost");

    @Test
    void eachPackageUsesOnlyThoseAboveIt() {
        var layers = Architectures.layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture();
        for (var name : List.of(
                "rules",
                "games",
                "bots",
                "match",
                "exports",
                "store",
                "readmodels",
                "play",
                "players",
                "notices",
                "api",
                "cli")) {
            layers = layers.layer(name).definedBy("dev.turnpost." + name + "..");
        }
        layers.whereLayer("rules")
                .mayNotAccessAnyLayer()
                .whereLayer("games")
                .mayOnlyAccessLayers("rules")
                .whereLayer("games")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("bots")
                .mayOnlyAccessLayers("rules")
                .whereLayer("match")
                .mayOnlyAccessLayers("rules")
                .whereLayer("exports")
                .mayOnlyAccessLayers("match", "rules")
                .whereLayer("store")
                .mayOnlyAccessLayers("match", "rules")
                .whereLayer("readmodels")
                .mayOnlyAccessLayers("match", "rules")
                .whereLayer("play")
                .mayOnlyBeAccessedByLayers("players", "notices", "api", "cli")
                .whereLayer("players")
                .mayOnlyBeAccessedByLayers("notices", "api", "cli")
                .whereLayer("notices")
                .mayOnlyBeAccessedByLayers("api", "cli")
                .whereLayer("api")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(SOURCE);
    }

    @Test
    void theCoreUsesOnlyTheJdkAndAnnotationsAndDoesNoIo() {
        var core = new String[] {
            "dev.turnpost.rules..", "dev.turnpost.games..", "dev.turnpost.bots..", "dev.turnpost.match.."
        };
        classes()
                .that()
                .resideInAnyPackage(core)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.turnpost..",
                        "java..",
                        "javax.crypto..",
                        "javax.xml.stream..",
                        "org.jspecify.annotations",
                        "com.google.auto.service")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAnyPackage(core)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "java.net..", "java.nio.file..")
                .check(SOURCE);
    }

    @Test
    void gamesHaveNoChanceButTheirDice() {
        noClasses()
                .that()
                .resideInAPackage("dev.turnpost.games..")
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Random.class,
                        ThreadLocalRandom.class,
                        SecureRandom.class,
                        Seed.class,
                        Clock.class,
                        Instant.class))
                .check(SOURCE);
    }

    @Test
    void noGameKnowsAnother() {
        slices().matching("dev.turnpost.games.(*)..")
                .should()
                .notDependOnEachOther()
                .check(SOURCE);
    }

    @Test
    void doorsNeverHoldUnfilteredState() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.turnpost.api..", "dev.turnpost.notices..")
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Match.class,
                        Room.class,
                        Terms.class,
                        Entry.class,
                        Change.class,
                        Position.class,
                        Seed.class,
                        Export.class,
                        EventStore.class))
                .check(SOURCE);
    }

    @Test
    void noCodeOutsideGamesNamesAGame() throws IOException {
        var ids = Catalogue.installed().ids();
        try (var files = Files.walk(Path.of("src/main"))) {
            for (var file : files.filter(Files::isRegularFile)
                    .filter(path -> !path.toString().contains("/games/"))
                    .toList()) {
                assertThat(Files.readString(file)).as(file.toString()).doesNotContain(ids);
            }
        }
    }
}
