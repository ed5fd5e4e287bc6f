package dev.recess.friends;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeatMoveTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo", "Ava");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);
    private final Person ava = friends.get(2);

    @Test
    void everyoneIsToldOnceACodeThatTheHostMadeIsUsedAlsoAfterARestart() {
        String code = get(mia.visit().newSeatCode(leo.id())).secret();
        assertThat(ava.room().get("movedSeat").isNull()).isTrue();
        playground.restart();

        mia.invite("seatCode", code);

        assertThat(ava.room().get("movedSeat")).isEqualTo(Json.of("number", 1, "member", leo.id()));
    }

    @Test
    void movingOnesOwnSeatIsNoNewsEvenAfterTheHostOfferedTo() {
        get(mia.visit().newSeatCode(leo.id()));

        mia.invite("seatCode", get(leo.visit().newSeatCode(null)).secret());

        assertThat(ava.room().get("movedSeat").isNull()).isTrue();
    }

    @Test
    void onlyWhoeverTheHostLeftOutIsToldThatTheySitOut() {
        mia.command("start", "game", "uno", "members", List.of(mia.id(), leo.id()));

        assertThat(List.of(leo, ava, mia.invite("name", "Kai")))
                .map(each -> each.room().get("sittingOut").asBoolean())
                .containsExactly(false, true, false);
    }
}
