package dev.recess;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.recess.base.Fields;
import dev.recess.room.Header;
import dev.recess.room.Kind;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.RoomRecords;
import dev.recess.room.Table;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.OperatorAccess;
import dev.recess.room.view.Viewer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.springframework.web.bind.annotation.RequestBody;

/** Holds the layout that docs/architecture.md describes. */
class ArchitectureTest {

    /**
     * Every package, and what it may use beside {@code base}, {@code game} and, unless it is a game, {@code results}. A name that ends in {@code *} stands for
     * that package and all below it. {@code GAME} is any one game, and its packages count as one here.
     */
    private static final Map<String, String> ARROWS = arrows("""
            base:
            game:
            words:
            results:
            games.GAME: words
            lists.sheet:
            lists.file: lists.sheet
            lists.roster: lists.sheet lists.file
            lists.words: lists.sheet lists.file lists.roster words
            room:
            room.saving: room
            room.slow: room room.saving
            room.budget: room room.saving room.slow
            room.seating: room room.slow
            room.activity: room room.seating
            room.tournament: room room.slow room.seating room.activity
            room.view: room room.tournament room.seating
            room.command: room room.saving room.slow room.seating room.activity room.view room.tournament
            room.live: room*
            friends: room room.activity room.view room.command room.tournament
            classroom: room room.slow room.seating
            classroom.activity: classroom room room.slow room.seating room.activity
            classroom.progress: classroom room room.slow
            classroom.view: classroom classroom.progress room room.view room.tournament room.seating
            classroom.record: classroom classroom.progress classroom.activity room room.slow room.command
            classroom.roster: classroom room
            classroom.command: classroom* room room.slow room.activity room.view room.command room.tournament room.seating
            classroom.live: words classroom* room*
            operator: words classroom classroom.view room*
            store: room room.saving room.seating room.tournament friends classroom classroom.progress
            store.sqlite: store room.saving
            store.redis: store room.saving
            transfer: words lists.sheet lists.words room* classroom* store
            web:
            web.i18n: web
            web.security: web web.proxy web.limits web.error
            web.proxy: room
            web.memory:
            web.limits: room.saving room.budget room.view room.live web.memory
            web.json: web.limits
            web.error: web web.i18n web.limits
            web.jetty: web web.i18n web.memory web.limits web.error
            web.admin: operator room room.saving room.budget room.live web web.proxy web.memory web.limits
            web.actuator: operator room.saving room.budget room.live web.error
            web.api.request: lists.sheet room.live web web.security web.proxy web.memory web.limits web.json
            web.api: transfer words lists* room* classroom* web.i18n web.security web.proxy web.limits web.api.request
            web.openapi: lists.sheet room.view room.command room.live web.proxy web.api.request
            web.socket: room.view room.live web.i18n web.security web.proxy web.memory web.limits web.json web.error
            web.page: lists.sheet lists.words room room.saving room.command classroom.command web.i18n web.proxy web.limits
            """);

    /** Tests and benchmarks share the product's packages, so its classes are told apart by their source files. */
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> Files.exists(Path.of(
                    "src/main/java", location.asURI().toString().replaceAll(".*/(dev/recess/[^$.]*).*", "$1.java"))))
            .importPackages("dev.recess");

    @Test
    void everyPackageIsListed() {
        assertThat(PRODUCT.stream()
                        .map(ArchitectureTest::rowOf)
                        .filter(row -> !row.isEmpty())
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(ARROWS.keySet());
    }

    /** Start-up, in {@code dev.recess} itself, may use everything, and nothing may use it. */
    @Test
    void aPackageUsesOnlyWhatItsArrowsAllow() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !rowOf(type).isEmpty())
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> !allowed(
                                use.getOriginClass(), use.getTargetClass().getBaseComponentType()))
                        .map(use -> use.getOriginClass().getName() + " -> "
                                + use.getTargetClass().getName())
                        .distinct())
                .isEmpty();
    }

    @Test
    void noPackagesUseEachOther() {
        slices().matching("dev.recess.(**)").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void theWebGetsViewsAndServicesAndNeverARoom() {
        noClasses()
                .that()
                .resideInAPackage("dev.recess.web..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Room.class,
                        Header.class,
                        Table.class,
                        Member.class,
                        RoomRecords.class,
                        HostAccess.class,
                        OperatorAccess.class,
                        Viewer.class)
                .check(PRODUCT);
    }

    @Test
    void sharedCodeNeverAsksWhichKindOfRoomItHas() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.recess.friends..", "dev.recess.classroom..")
                .and()
                .doNotBelongToAnyOf(Kind.class, Room.class)
                .should()
                .accessField(Kind.class, "CLASS")
                .orShould()
                .accessField(Kind.class, "FRIENDS")
                .check(PRODUCT);
    }

    /** Any other type would compile and start, and then have every request refused. */
    @Test
    void aRequestBodyIsOpenFieldsOrAnInterfaceOfJsonProperties() {
        List<Class<?>> bodies = PRODUCT.stream()
                .flatMap(type -> type.getMethods().stream())
                .flatMap(method -> method.getParameters().stream())
                .filter(parameter -> parameter.isAnnotatedWith(RequestBody.class))
                .<Class<?>>map(parameter -> parameter.getRawType().reflect())
                .filter(type -> type != Fields.class)
                .toList();
        assertThat(bodies)
                .isNotEmpty()
                .allMatch(Class::isInterface)
                .flatMap(type -> List.of(type.getMethods()))
                .allMatch(method -> method.isAnnotationPresent(JsonProperty.class));
    }

    @Test
    void aNameBelongsToOneType() {
        assertThat(PRODUCT.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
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
                .resideInAnyPackage("..game..", "..games..", "..room..", "..friends..", "..classroom..")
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
                        "SystemTimers",
                        "RoomClock",
                        "Rooms",
                        "OpenRooms",
                        "RoomWriter",
                        "StorePeers",
                        "CopyToRedis",
                        "DailyBackups",
                        "ClassImport");
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(each -> each.isAnnotatedWith(NullMarked.class));
    }

    private static boolean allowed(JavaClass from, JavaClass to) {
        if (!to.getName().startsWith("dev.recess.") || unitOf(from).equals(unitOf(to))) {
            return true;
        }
        String row = rowOf(from);
        String target = unitOf(to);
        String everywhere = row.equals("base")
                ? ""
                : "base game " + (row.equals("game") || row.startsWith("games") ? "" : "results ");
        return Stream.of((everywhere + ARROWS.getOrDefault(row, "")).split(" "))
                .filter(arrow -> !arrow.isEmpty())
                .anyMatch(arrow -> arrow.endsWith("*")
                        ? (target + ".").startsWith(arrow.replace('*', '.'))
                        : target.equals(arrow));
    }

    /** A type's package, or its game's, or {@code base} for those below that. */
    private static String unitOf(JavaClass type) {
        return type.getPackageName()
                .replaceFirst("^dev\\.recess\\.?", "")
                .replaceFirst("^(games\\.\\w+|base)\\..*", "$1");
    }

    private static String rowOf(JavaClass type) {
        return unitOf(type).replaceFirst("^games\\.\\w+", "games.GAME");
    }

    private static Map<String, String> arrows(String table) {
        return table.lines()
                .map(line -> line.split(":", -1))
                .collect(Collectors.toMap(row -> row[0], row -> row[1].strip()));
    }
}
