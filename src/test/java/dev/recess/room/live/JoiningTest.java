package dev.recess.room.live;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.view.Admission;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Coming in, being sent out, and moving to another device. */
class JoiningTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);

    @Test
    void typingAMembersNameGivesASuggestionAndNeverTheirSeat() {
        assertThatThrownBy(() -> mia.invite("name", "leo")).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(ErrorCode.NAME_TAKEN);
            assertThat(refusal.extras()).containsEntry("suggestion", "leo 2");
        });
        assertThat(mia.invite("name", "leo 2").id()).isNotEqualTo(leo.id());
    }

    @Test
    void theDoorNamesAGameOnlyWhileItIsPlayed() {
        String code = mia.room().get("code").asString();
        assertThat(playground.invitation(code).game()).isNull();
        mia.command("start", "game", "uno");
        assertThat(playground.invitation(code).game()).isEqualTo("uno");
        mia.command("stop");
        assertThat(playground.invitation(code).game()).isNull();
    }

    @Test
    void aJoinSentAgainWithinAMinuteIsTheSameMember() {
        Person first = mia.invite("id", "unguessable");
        playground.time.advanceSeconds(59);
        assertThat(mia.invite("id", "unguessable").id()).isEqualTo(first.id());
        assertThat(first.room().get("members")).hasSize(3);
        playground.time.advanceSeconds(2);
        assertThat(mia.invite("id", "unguessable").id()).isNotEqualTo(first.id());
    }

    @Test
    void aFloodMeetsTheCapAndTheHostCanLockClearAndChangeTheCode() {
        mia.command("start", "game", "uno");
        IntStream.range(0, 208).forEach(each -> mia.invite());
        assertThat(Json.each(mia.room().get("members"), "name")).hasSize(210).doesNotHaveDuplicates();
        assertThat(refusalOf(mia::invite)).isEqualTo(ErrorCode.ROOM_FULL);
        mia.command("lock");
        assertThat(Json.each(mia.command("clear").get("members"), "name")).containsExactly("Mia", "Leo");
        assertThat(refusalOf(mia::invite)).isEqualTo(ErrorCode.ROOM_LOCKED);
        assertThat(leo.connect().table().get("seat").asInt()).isEqualTo(1);

        String code = mia.command("new-code").get("code").asString();
        mia.command("unlock");
        assertThat(refusalOf(mia::invite)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
        assertThat(playground.join(code).room().get("id")).isEqualTo(mia.room().get("id"));
    }

    @Test
    void undoBringsARemovedMemberBackToTheirHand() {
        mia.command("start", "game", "uno");
        JsonNode hand = leo.table().at("/state/hand");
        assertThat(Json.each(mia.command("remove", "member", leo.id()).get("removed"), "name"))
                .containsExactly("Leo");
        assertThat(leo.tab().dismissal.extras()).containsEntry("reason", "removed");
        assertThat(refusalOf(leo::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        mia.command("restore", "member", leo.id());
        assertThat(leo.table().at("/state/hand")).isEqualTo(hand);
        assertThat(mia.table().at("/seats/1/name").asString()).isEqualTo("Leo");
    }

    @Test
    void aRemovalIsFinalAfterTenMinutes() {
        mia.command("remove", "member", leo.id());
        playground.time.advance(Duration.ofMinutes(10));
        assertThat(refusalOf(() -> mia.command("restore", "member", leo.id()))).isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aSeatCodeMovesASeatOnceEvenInALockedRoomAndEndsTheOldToken() {
        mia.command("start", "game", "uno");
        mia.command("lock");
        JsonNode hand = leo.table().at("/state/hand");
        String seatCode = Playground.get(mia.visit().newSeatCode(leo.id())).secret();
        Person spareTablet = mia.invite("seatCode", seatCode);
        assertThat(spareTablet.table().at("/state/hand")).isEqualTo(hand);
        assertThat(leo.tab().dismissal.code()).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(leo::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(() -> mia.invite("seatCode", seatCode))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aPlayerCanMoveOnlyTheirOwnSeatAndOnlyForFiveMinutes() {
        assertThat(refusalOf(() -> Playground.get(leo.visit().newSeatCode(mia.id()))))
                .isEqualTo(ErrorCode.FORBIDDEN);
        String seatCode = Playground.get(leo.visit().newSeatCode(null)).secret();
        playground.time.advance(Duration.ofMinutes(5));
        assertThat(refusalOf(() -> mia.invite("seatCode", seatCode))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aTokenOpensOnlyItsOwnRoom() {
        Admission other = playground.create("kind", "friends").admission();
        assertThat(refusalOf(() -> Playground.get(
                        playground.rooms().enter(other.room(), mia.admission().token()))))
                .isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void theHostCanHandTheRoomOverAndAMemberCanRenameOnlyThemselves() {
        assertThat(refusalOf(() -> leo.command("rename", "member", mia.id(), "name", "Bo")))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> leo.command("rename", "name", "MIA"))).isEqualTo(ErrorCode.NAME_TAKEN);
        mia.command("start", "game", "uno");
        leo.command("rename", "name", "LEO");
        assertThat(mia.table().at("/seats/1/name").asString()).isEqualTo("LEO");
        mia.command("host", "member", leo.id());
        assertThat(refusalOf(() -> mia.command("lock"))).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(leo.command("lock").get("locked").asBoolean()).isTrue();
    }
}
