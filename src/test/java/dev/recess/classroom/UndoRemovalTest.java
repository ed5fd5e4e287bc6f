package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** A removal that is undone costs a pupil nothing of the round that they were in. */
class UndoRemovalTest {
    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void aPupilWhoPlaysAloneGetsTheSameRoundBackEvenAfterARestart(String game) {
        List<Person> pupils = playground.pupils(teacher, 2);
        Person mia = pupils.get(0);
        start(game, mia);
        mia.playAnyMove();
        JsonNode before = roundOf(mia);

        remove(mia);
        assertThat(Json.each(teacher.room().get("tables"), "id"))
                .doesNotContain(before.get("id").asString());
        // Other tables close meanwhile, which is when old ones are dropped.
        for (int games = 0; games < 3; games++) {
            start(game, pupils.get(1));
        }
        playground.restart();
        playground.time.advance(Duration.ofMinutes(9));
        restore(mia);

        assertThat(roundOf(mia)).isEqualTo(before);
    }

    @Test
    void aLeadIsKeptAndTheCountdownStartsAfresh() {
        Person mia = playground.pupils(teacher, 1).get(0);
        teacher.command("start", "game", "rps");
        for (int hand = 0; hand < 6; hand++) {
            mia.playAnyMove();
        }
        JsonNode before = roundOf(mia);
        playground.time.advanceSeconds(9);

        remove(mia);
        playground.time.advanceSeconds(4);
        restore(mia);

        assertThat(roundOf(mia)).isEqualTo(before);
        assertThat(Instant.parse(mia.table().get("deadline").asString()))
                .isEqualTo(Instant.ofEpochMilli(playground.time.now() + 10_000));
        assertThat(mia.playAnyMove().at("/state/played").asInt()).isEqualTo(7);
    }

    @Test
    void atASharedTableTheRobotWaitsEightSecondsBeforeItMovesForHer() {
        List<Person> pupils = playground.pupils(teacher, 2);
        Person mia = pupils.get(1);
        teacher.command("start", "game", "scramble", "seating", "in-order");
        pupils.get(0).playAnyMove();
        JsonNode before = roundOf(mia);

        remove(mia);
        playground.time.advanceSeconds(7.9);
        restore(mia);
        assertThat(roundOf(mia)).isEqualTo(before);

        remove(mia);
        playground.time.advanceSeconds(8);
        assertThat(pupils.get(0).table().get("turn").asInt())
                .isEqualTo(before.get("turn").asInt() + 1);
    }

    @Test
    void theRobotDoesNotLetHerCountdownRunOut() {
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command(
                "start",
                "game",
                "rps",
                "seating",
                "in-order",
                "options",
                Json.of("opponent", "person", "countdown", 5));
        pupils.get(0).playAnyMove();

        remove(pupils.get(1));
        playground.time.advanceSeconds(5);

        assertThat(pupils.get(0).table().at("/state/history/0/hands/1").isString())
                .isTrue();
    }

    @Test
    void twoWhoAreRemovedFromOneTableComeBackToIt() {
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command("start", "game", "uno", "seating", "in-order");
        pupils.get(0).playAnyMove();
        List<JsonNode> before = pupils.stream().map(UndoRemovalTest::roundOf).toList();

        pupils.forEach(this::remove);
        playground.time.advanceSeconds(60);
        pupils.forEach(this::restore);

        assertThat(pupils).map(UndoRemovalTest::roundOf).isEqualTo(before);
    }

    @Test
    void aPauseStillHoldsHerWhenSheIsBack() {
        Person mia = playground.pupils(teacher, 1).get(0);
        teacher.command("start", "game", "rps");
        remove(mia);
        teacher.command("pause");
        restore(mia);
        assertThat(mia.table().get("moves")).isEmpty();

        teacher.command("resume");
        assertThat(mia.playAnyMove().at("/state/played").asInt()).isEqualTo(1);
    }

    @Test
    void ifTheClassHasChangedGameSheGetsTheNewOne() {
        Person mia = playground.pupils(teacher, 3).get(0);
        teacher.command("start", "game", "rps");
        remove(mia);
        teacher.command("start", "game", "uno");
        restore(mia);

        assertThat(mia.table().get("game").asString()).isEqualTo("uno");
    }

    @Test
    void aRoundIsNotKeptForHerOnceHerPartnerHasBeenSwappedAway() {
        List<Person> pupils = playground.pupils(teacher, 4);
        teacher.command("start", "game", "scramble", "seating", "in-order");
        String table = pupils.get(0).tableId();
        remove(pupils.get(0));
        teacher.command(
                "swap", "members", List.of(pupils.get(1).id(), pupils.get(2).id()));
        restore(pupils.get(0));

        assertThat(pupils.get(0).tableId()).isNotEqualTo(table);
    }

    @Test
    void theRoundEndsWhenTheRemovalIsFinal() {
        Person mia = playground.pupils(teacher, 1).get(0);
        teacher.command("start", "game", "rps");
        String table = mia.tableId();
        remove(mia);
        assertThat(teacher.visit().tableView(table).status()).isEqualTo("playing");

        playground.time.advance(Duration.ofMinutes(10));

        assertThat(teacher.visit().tableView(table).status()).isEqualTo("finished");
    }

    private void start(String game, Person pupil) {
        teacher.command("start", "game", game, "members", List.of(pupil.id()), "bots", game.equals("uno") ? 1 : 0);
    }

    private void remove(Person pupil) {
        teacher.command("remove", "member", pupil.id());
    }

    private void restore(Person pupil) {
        teacher.command("restore", "member", pupil.id());
        pupil.connect();
    }

    private static JsonNode roundOf(Person pupil) {
        return pupil.table().asObject().without(List.of("version", "deadline"));
    }
}
