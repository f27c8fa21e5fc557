package dev.turnpost;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.turnpost.db.Transactions;
import dev.turnpost.exports.Export;
import dev.turnpost.journal.EventStore;
import dev.turnpost.match.Change;
import dev.turnpost.match.Match;
import dev.turnpost.match.Room;
import dev.turnpost.match.Terms;
import dev.turnpost.match.log.Entry;
import dev.turnpost.rules.Position;
import dev.turnpost.rules.Seed;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.transaction.Transactional;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.turnpost");

    /** Each package may use those that it names, and whatever they may use. */
    private static final String MAY_USE = """
            rules:
            games: rules
            bots: rules
            kit: rules
            match: rules
            exports: match
            db: match
            journal: db
            limits: match
            gamejars: db kit
            players: db limits
            lobby: journal players
            ratings: journal players
            updates: lobby
            endings: journal
            scores: journal
            botplay: journal bots
            guests: lobby
            play: guests exports
            notices: lobby
            clocks: notices
            chat: notices
            plans: notices
            webhooks: notices
            pictures: match
            frames: play
            reviews: botplay limits
            tournaments: notices ratings
            moderation: chat tournaments gamejars
            mail: play clocks plans pictures moderation
            api: mail webhooks scores frames reviews updates endings
            cli: api""";

    private static Set<String> allowedTo(String feature) {
        var named = MAY_USE.lines()
                .filter(line -> line.startsWith(feature + ":"))
                .findAny()
                .orElseThrow(() -> new AssertionError(feature + " is not in the table"));
        var allowed = new HashSet<>(Set.of(feature));
        Stream.of(named.split(" ", -1)).skip(1).map(ArchitectureTest::allowedTo).forEach(allowed::addAll);
        return allowed;
    }

    private static String[] packages(Stream<String> features) {
        return features.map(feature -> "dev.turnpost." + feature + "..").toArray(String[]::new);
    }

    @Test
    void eachPackageUsesOnlyThoseBelowIt() {
        var features = SOURCE.stream()
                .map(JavaClass::getPackageName)
                .filter(name -> !name.equals("dev.turnpost"))
                .map(name -> name.split("\\.", -1)[2])
                .distinct()
                .toList();
        for (var feature : features) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(Stream.of(feature)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(features.stream()
                            .filter(other -> !allowedTo(feature).contains(other))))
                    .check(SOURCE);
        }
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.turnpost", "dev.turnpost.cli")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.turnpost")
                .check(SOURCE);
    }

    @Test
    void theCoreUsesOnlyTheJdkAndAnnotationsAndDoesNoIo() {
        var core = packages(
                Stream.of("rules", "games", "bots", "kit", "match", "tournaments.state", "tournaments.pairing"));
        classes()
                .that()
                .resideInAnyPackage(core)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.turnpost..",
                        "java..",
                        "javax.crypto..",
                        "javax.xml..",
                        "org.jspecify.annotations",
                        "org.jgrapht..",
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
                .resideInAnyPackage(packages(Stream.of("api", "mail", "webhooks")))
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
    void settingsAndTransactionsHaveOneWayEach() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(Transactions.class)
                .should()
                .dependOnClassesThat(belongToAnyOf(ConfigProperty.class, Transactional.class, QuarkusTransaction.class))
                .check(SOURCE);
    }
}
