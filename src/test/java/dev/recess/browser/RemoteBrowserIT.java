package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The tools on the lesson remote, and what each does to a pupil's page. */
class RemoteBrowserIT extends BrowserTest {

    private final List<Stomp> sockets = new ArrayList<>();

    @AfterEach
    void hangUp() {
        sockets.forEach(Stomp::close);
    }

    @Test
    void aPupilCanBeRenamedRemovedBroughtBackAndMovedToASpareDevice() {
        Teacher teacher = teacher();
        Player tablet = player().expectNetworkErrors().join(teacher.code(), null);
        Locator pupil = teacher.page().locator(".members .member");

        pupil.click();
        teacher.player().look("class-pupil").page().locator(".dialog .field").fill("<b>Al</b>");
        teacher.player().tap("Rename");
        tablet.sees("Hello, <b>Al</b>!");

        pupil.click();
        teacher.player().tap("Remove from the room");
        tablet.awaitScene("removed");
        teacher.player().tap("Undo");
        tablet.awaitScene("waiting");

        pupil.click();
        Player spare = player();
        spare.page().navigate(Teacher.linkOnShow(teacher.player().tap("Move to another device")));
        spare.sees("Hello, <b>Al</b>!");
        tablet.awaitScene("removed");
    }

    @Test
    void aFloodOfStrangersIsLockedOutClearedAndLeftWithAnOldCode() {
        Teacher teacher = teacher();
        String old = teacher.code();
        teacher.admit(12);
        teacher.tick("Lock the class").player().sees("The room is locked");
        assertThat(teacher.api().api().post("/api/join/" + old, Json.of()).refusal())
                .isEqualTo("409 room-locked");

        teacher.player().tap("Remove newcomers").look("class-clear").tap("Remove 12");
        teacher.player().sees("Nobody is here yet").sees("Removed: 12").tap("Get a new code", "Get a new code");

        assertThat(teacher.page().locator(".invite-code")).not().hasText(old.substring(0, 4) + " " + old.substring(4));
        assertThat(teacher.api().api().get("/api/join/" + old).refusal()).isEqualTo("404 no-such-room");
    }

    @Test
    void aClassListThatIsSavedUnchangedKeepsItsPupils() {
        Teacher teacher = teacher();
        List<JsonNode> students = List.of(
                Json.of("first", "Emma", "last", "Brown"),
                Json.of("first", "Emma", "last", "Best"),
                Json.of("first", "Al"));
        JsonNode before =
                teacher.api().command("roster", "students", students).ok().at("/lesson/roster");

        teacher.player()
                .tap("Change the class list (3)", "Use these names", "Show it for 10 minutes")
                .sees("Time left");

        assertThat(teacher.api().roomView().at("/lesson/roster")).isEqualTo(before);
        teacher.player().tap("Hide it now").sees("The class list is hidden");
        assertThat(teacher.api()
                        .api()
                        .get("/api/join/" + teacher.code())
                        .ok()
                        .path("roster")
                        .isNull())
                .isTrue();
    }

    @Test
    void theTeacherPlaysForAChildWatchesATableAndSwapsTwoPupils() {
        Teacher teacher = teacher();
        List<Guest> pupils = seat(teacher, 6);
        teacher.pick("uno")
                .unfold("Seating")
                .tick("New partners")
                .player()
                .tap("Most seats at a table: less", "Most seats at a table: less");
        teacher.player().sees("2 tables of 3").look("class-start");
        teacher.start();
        Guest first = pupils.get(0);
        JsonNode table = first.tableView();

        teacher.tableOf(first).locator(".glance-play").click();
        teacher.tableOf(first).getByText("Watch").click();
        teacher.player().awaitTable().look("class-watch");
        assertThat(first.tableView().path("turn").asInt())
                .isGreaterThan(table.path("turn").asInt());
        assertThat(teacher.page().locator(".uno-held")).hasCount(0);

        teacher.player().tap("Tables", "Swap two");
        String moved = teacher.tables().first().locator(".player-name").first().textContent();
        teacher.tables().first().locator(".glance-seats button").first().click();
        teacher.player().look("class-swap");
        teacher.tables().last().locator(".glance-seats button").first().click();
        assertThat(teacher.tables().last()).containsText(moved);
        assertThat(teacher.tables().first()).not().containsText(moved);
    }

    @Test
    void theStuckAndThenTheAbsentComeFirst() {
        ManualTimers time = new ManualTimers();
        try (Server server = Server.with(time)) {
            Teacher teacher = Teacher.of(player(server.url()).expectNetworkErrors(), server);
            List<Guest> pupils = teacher.admit(31);
            teacher.api().command("start", "game", "uno", "seating", "in-order").ok();
            Guest absent = pupils.get(15);
            Guest slow = pupils.get(30);
            // Everyone but one is heard from, and every table but one moves, while 40 seconds pass.
            for (int spell = 0; spell < 2; spell++) {
                pupils.stream().filter(pupil -> pupil != absent).forEach(Guest::roomView);
                time.advance(Duration.ofSeconds(20));
            }
            String waiting = slow.roomView().path("watching").asString();
            Json.each(teacher.api().roomView().path("tables"), "id").stream()
                    .filter(table -> !table.equals(waiting))
                    .forEach(table -> teacher.api().command("play-for", "table", table));
            teacher.page().reload();

            assertThat(teacher.tables().first()).hasAttribute("data-table", waiting);
            assertThat(teacher.tables().first()).containsText("Stuck?");
            assertThat(teacher.tables().nth(1)).containsText("Someone is away");
            assertThat(teacher.page().locator(".dock-alarm")).hasText("2");
            teacher.player().look("class-tables");
        }
    }

    @Test
    void aGroupGetsItsOwnGameWhileTheOthersPlayOn() {
        Teacher teacher = teacher();
        List<Guest> pupils = seat(teacher, 5);
        teacher.api().command("start", "game", "rps").ok();
        String others = pupils.get(4).tableView().path("id").asString();

        teacher.pick("scramble").unfold("Who plays").tick("A group");
        assertThat(teacher.page().locator("[data-start]")).isDisabled();
        Locator boxes = teacher.page().locator(".starter [type=checkbox]:not([role=switch])");
        boxes.nth(0).check();
        boxes.nth(1).check();
        teacher.player().sees("Start for 2 pupils").look("class-group");
        assertThat(teacher.player().coveredStops()).isEmpty();
        teacher.start("End it and start");

        assertThat(pupils)
                .map(pupil -> pupil.tableView().path("game").asString())
                .containsExactly("scramble", "scramble", "rps", "rps", "rps");
        assertThat(pupils.get(4).tableView().path("id").asString()).isEqualTo(others);
    }

    @Test
    void aGameThatStartsOnAnotherDeviceLeavesHerChoiceAlone() {
        Teacher teacher = teacher();
        seat(teacher, 2);
        teacher.pick("scramble").api().command("start", "game", "rps").ok();
        assertThat(teacher.tab("today").tables()).hasCount(2);
        assertThat(teacher.picker().page().locator("label:has(img[src*='/games/scramble/']) input"))
                .isChecked();
    }

    @Test
    void aLessonEndsAndTheNextClassPicksUpTheSameTablet() {
        Teacher teacher = teacher();
        String code = teacher.code();
        Player tablet = player().expectNetworkErrors().join(code, null);
        teacher.pick("uno")
                .start()
                .player()
                .tap("Set an end time")
                .look("class-end-at")
                .tap("In 10 min")
                .sees("The lesson ends at");
        teacher.player().tap("Cancel it", "Stop now", "Stop now").sees("Every table has finished");
        assertThat(teacher.api().roomView().at("/lesson/endsAt").isNull()).isTrue();

        teacher.player()
                .tap("End the lesson", "End the lesson")
                .sees("Lesson 1 is over")
                .look("class-between");
        tablet.awaitScene("closed").open("/r/" + code).sees("No lesson right now");
        teacher.player().tap("Open the next lesson").sees("Lesson 2");
        tablet.sees("Tap your animal!");
    }

    @Test
    void onePupilsDataCanBeDeletedFromAPastReport() {
        Teacher teacher = teacher();
        String name = teacher.admit(2).get(0).roomView().at("/members/0/name").asString();
        teacher.api().command("end-lesson").ok();
        teacher.api().command("open-lesson").ok();

        teacher.tab("progress").player().tapLink("Report");
        teacher.player().sees("No pupil has joined").page().getByLabel("Lesson").selectOption("1");
        teacher.player().tap("Delete this pupil’s data: " + name, "Delete for good");

        assertThat(teacher.page().locator("tbody tr")).hasCount(1);
        assertThat(Json.each(teacher.api().get("/report?lesson=1").ok().path("pupils"), "name"))
                .hasSize(1)
                .doesNotContain(name);
    }

    @Test
    void theSettingsReachThePupils() {
        Teacher teacher = teacher();
        Guest pupil = teacher.admit(1).get(0);
        teacher.tick("Pupils may type a name").player().tap("Settings");
        teacher.tick("cannot read yet")
                .tick("Emoji reactions")
                .page()
                .getByLabel("Name of the class")
                .fill("Robins");
        teacher.player().tap("Rename").sees("Done!");

        assertThat(teacher.page().locator("h1")).containsText("Robins");
        JsonNode room = pupil.roomView();
        assertThat(List.of("typedNames", "preReader", "reactions"))
                .map(name -> room.path(name).asBoolean())
                .containsExactly(true, true, false);
    }

    private Teacher teacher() {
        return Teacher.of(player(), Server.shared());
    }

    /** Pupils who stay connected and never move. */
    private List<Guest> seat(Teacher teacher, int count) {
        List<Guest> pupils = teacher.admit(count);
        pupils.forEach(pupil -> sockets.add(pupil.connect()));
        teacher.player().sees(count + " pupils are here");
        return pupils;
    }
}
