package dev.recess.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Fields;
import dev.recess.room.view.RoomView;
import dev.recess.store.MemoryStore;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrowdedRoomTest {

    private final Queue<Runnable> heldBack = new ArrayDeque<>();
    private boolean workersBusy;
    private final Playground playground = new Playground(new MemoryStore(Playground.WEIGHER), task -> {
        if (workersBusy) {
            heldBack.add(task);
        } else {
            task.run();
        }
    });

    @Test
    void onlyASmallRoomIsChangedOnTheThreadThatReadTheCommand() {
        MemberSession few = hostOf(4);
        MemberSession many = hostOf(200);
        Fields lock = Playground.fields("id", "c1", "type", "lock");
        workersBusy = true;

        assertThat(few.command(lock, null)).isCompleted();
        CompletableFuture<RoomView> answer = many.command(lock, null);
        assertThat(many.roomView().locked()).isFalse();

        workersBusy = false;
        heldBack.forEach(Runnable::run);
        assertThat(Playground.get(answer).locked()).isTrue();
    }

    @Test
    void aBurstOfChangesReachesACrowdAsTheFirstAndTheLast() {
        Person host = playground.create("kind", "friends").connect();
        Person guest = host.invite().connect();
        IntStream.range(0, 60).forEach(member -> host.invite());
        playground.time.advanceSeconds(1);
        guest.tab().shown.clear();
        IntStream.range(0, 20).forEach(change -> host.command("rename", "name", "Mia " + change));
        playground.time.advanceSeconds(1);
        assertThat(guest.tab().shown)
                .map(view -> ((RoomView) view).members().get(0).name())
                .containsExactly("Mia 0", "Mia 19");
    }

    private MemberSession hostOf(int members) {
        Person host = playground.create("kind", "friends");
        IntStream.range(1, members).forEach(member -> host.invite());
        return host.visit();
    }
}
