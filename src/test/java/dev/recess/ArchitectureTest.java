package dev.recess;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows that docs/architecture.md draws. */
class ArchitectureTest {

    /** Tests and benchmarks share the product's packages, so its classes are told apart by their source files. */
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> Files.exists(Path.of(
                    "src/main/java", location.asURI().toString().replaceAll(".*/(dev/recess/[^$.]*).*", "$1.java"))))
            .importPackages("dev.recess");

    @ParameterizedTest
    @CsvSource({
        "base, ''",
        "game, base",
        "words, base game",
        "games, base game words",
        "lists, base game words",
        "classroom, base game room",
        "room, base game classroom",
        "store, base game room",
        "web, base game classroom room lists words"
    })
    void aPackageUsesOnlyWhatItsArrowsAllow(String feature, String allowed) {
        assertThat(PRODUCT.stream()
                        .filter(type -> featureOf(type).equals(feature))
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
                        .filter(target -> target.getName().startsWith("dev.recess."))
                        .map(ArchitectureTest::featureOf)
                        .distinct())
                .contains(feature)
                .isSubsetOf((feature + " " + allowed).split(" "));
    }

    @Test
    void onlyTheEdgesKnowSpring() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.recess", "..web..", "..store..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "jakarta..")
                .check(PRODUCT);
    }

    @Test
    void rulesAndRoomsAreHandedTheirTimeAndChance() {
        noClasses()
                .that()
                .resideInAnyPackage("..game..", "..games..", "..room..", "..classroom..")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callConstructor(Random.class)
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(SecureRandom.class, ThreadLocalRandom.class)
                .check(PRODUCT);
    }

    /** These need a date: to set a room's clock, and for the day on which a room expires. The rest measure intervals. */
    @Test
    void onlyAFewClassesReadTheWallClock() {
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getAccessesFromSelf().stream())
                        .filter(access -> access.getTarget()
                                .getFullName()
                                .matches("(.*Timers\\.now|java\\.time\\..*\\.now|.*System\\.currentTimeMillis)\\(.*"))
                        .map(access -> access.getOriginOwner().getSimpleName()))
                .containsOnly(
                        "SystemTimers", "RoomClock", "Rooms", "OpenRooms", "RoomWriter", "StorePeers", "CopyToRedis");
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    private static String featureOf(JavaClass type) {
        return (type.getPackageName() + "..").split("\\.", -1)[2];
    }
}
