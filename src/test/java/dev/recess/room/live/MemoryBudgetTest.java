package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Past the budget for open rooms, newcomers are refused and those who are playing go on. */
class MemoryBudgetTest {

    private static final int BUDGET = 3 << 20;

    private final Playground playground = new Playground();
    private final List<Person> hosts = new ArrayList<>();

    @BeforeEach
    void setTheBudget() {
        playground.roomBytes = BUDGET;
        playground.restart();
    }

    @Test
    void anOrdinaryClassPlaysOnAndAdmitsALatecomerWhileLargeRoomsHoldTheBudget() {
        Person teacher = playground.teacher();
        Person pupil = playground.pupils(teacher, 30).get(0);
        teacher.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 1, "countdown", 0));
        Person large = useUpTheBudget();

        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(refusalOf(large::invite)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(teacher.invite().tableId()).isNotNull();
        playground.playOut(pupil, List.of(pupil));
        playground.time.advanceSeconds(9);
        assertThat(pupil.table().get("round").asInt()).isEqualTo(2);
        teacher.command("start", "game", "scramble");
        assertThat(pupil.table().get("game").asString()).isEqualTo("scramble");
    }

    @Test
    void manySmallRoomsCannotGrowPastTheReserve() {
        List<Person> teachers =
                IntStream.range(0, 90).mapToObj(room -> playground.teacher()).toList();
        assertThat(refusalOf(() -> IntStream.range(0, 200).forEach(round -> teachers.forEach(Person::invite))))
                .isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(playground.rooms().roomBytes()).isBetween(BUDGET * 3L / 2, BUDGET * 3L / 2 + 4_096);
    }

    @Test
    void roomsThatNobodyIsInGiveUpTheirMemoryAndOpenAgainWhole() {
        Person large = useUpTheBudget();
        int members = large.room().get("members").size();
        playground.roomBytes = 1;
        playground.restart();
        for (Person host : hosts) {
            playground.invitation(host.admission().code());
            assertThat(playground.rooms().roomsInMemory()).isEqualTo(1);
        }
        assertThat(large.room().get("members")).hasSize(members);
    }

    @Test
    void aSessionOnARoomThatGaveWayIsToldToTryAgain() {
        Person first = playground.create("kind", "friends");
        Person second = playground.create("kind", "friends");
        playground.roomBytes = 1;
        playground.restart();
        MemberSession stale = first.visit();
        second.room();
        Fields lock = Playground.fields("id", "c1", "type", "lock");
        assertThat(refusalOf(() -> get(stale.command(lock, null)))).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(get(first.visit().command(lock, null)).locked()).isTrue();
    }

    /** Gives the host of one of the rooms that hold it. */
    private Person useUpTheBudget() {
        while (playground.rooms().roomBytes() < BUDGET) {
            Person host = playground.teacher();
            hosts.add(host);

            for (int pupil = 0; pupil < 200 && playground.rooms().roomBytes() < BUDGET; pupil++) {
                host.invite().connect();
                if (pupil == 0) {
                    host.command("start", "game", "scramble");
                }
            }
        }
        return hosts.get(0);
    }
}
