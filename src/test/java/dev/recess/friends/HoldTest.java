package dev.recess.friends;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A countdown waits for a player who cannot look at the table. */
class HoldTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);

    @Test
    void theFirstThrowWaitsForThePageAndThenHasItsWholeCountdown() {
        mia.command("start", "game", "rps", "hold", true);
        assertThat(throwsAfter(60)).isZero();
        assertThat(mia.table().get("deadline").isNull()).isTrue();

        hold(mia, false);

        assertThat(throwsAfter(9.9)).isZero();
        assertThat(throwsAfter(0.2)).isEqualTo(1);
    }

    @Test
    void aHoldLastsThroughAPauseAndARestartAndEndsWithItsTurn() {
        mia.command("start", "game", "rps");
        playground.time.advanceSeconds(9);
        hold(mia, true);
        mia.command("pause");
        mia.command("resume");
        playground.restart();
        mia.connect();
        assertThat(throwsAfter(60)).isZero();

        mia.playAnyMove();

        assertThat(throwsAfter(10.1)).isEqualTo(2);
    }

    @Test
    void noClockRunsWhileADeviceIsPassedInTheMiddleOfAThrow() {
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person"), "hold", true);
        playground.time.advanceSeconds(30);
        mia.playAnyMove();
        assertThat(throwsAfter(30)).isZero();

        hold(leo, false);

        assertThat(throwsAfter(9.9)).isZero();
        assertThat(throwsAfter(0.2)).isEqualTo(1);
    }

    @Test
    void holdingAgainAndAgainGainsNoMoreThanFiveMinutes() {
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person"));
        for (int minute = 0; minute < 5; minute++) {
            hold(mia, false);
            hold(mia, true);
            assertThat(throwsAfter(60)).isZero();
        }

        assertThat(throwsAfter(10.1)).isEqualTo(1);
    }

    @Test
    void onlyAPlayerWhoIsWaitedForMayHoldAndOnlyTheCurrentTurn() {
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person"));
        mia.playAnyMove();

        assertThat(refusalOf(() -> hold(mia, true))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        assertThat(refusalOf(() -> leo.command("hold", "table", leo.tableId(), "turn", 7)))
                .isEqualTo(ErrorCode.STALE_TURN);
    }

    private static void hold(Person person, boolean held) {
        person.command("hold", "table", person.tableId(), "held", held);
    }

    private int throwsAfter(double seconds) {
        playground.time.advanceSeconds(seconds);
        return mia.table().at("/state/played").asInt();
    }
}
