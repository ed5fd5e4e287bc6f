package dev.recess.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.view.TableView;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.support.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One room, hammered from many threads at once. */
class ManyThreadsTest {

    private static final int PLAYERS = 6;
    private static final int RIVALS = 3;
    private static final int THROWS = 60;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noMoveIsLostAndNoneIsMadeTwice(boolean onDisk, @TempDir Path folder) throws Exception {
        ExecutorService workers = Executors.newFixedThreadPool(4);
        ExecutorService clients = Executors.newFixedThreadPool(PLAYERS * RIVALS + 1);
        try (RoomStore store = onDisk
                ? new SqliteStore(folder, new PartCodec(Playground.GAMES), workers)
                : new MemoryStore(Playground.WEIGHER)) {
            Playground playground = new Playground(store, workers);
            List<Person> players = playground.friends(IntStream.range(0, PLAYERS)
                    .mapToObj(number -> "Player " + (char) ('A' + number))
                    .toArray(String[]::new));
            players.get(0).command("start", "game", "rps", "options", Json.of("wins", 100, "countdown", 0));

            Set<String> accepted = ConcurrentHashMap.newKeySet();
            List<Callable<Object>> work = new ArrayList<>();
            for (Person player : players) {
                // Two threads send each move under the same id, as a resending page would, and one under its own.
                IntStream.range(0, RIVALS)
                        .forEach(rival ->
                                work.add(Executors.callable(() -> throwAll(player, "r" + rival / 2, accepted))));
            }
            work.add(Executors.callable(() -> IntStream.range(0, THROWS)
                    .forEach(each -> players.get(0).command(each % 2 == 0 ? "lock" : "unlock"))));
            for (Future<Object> done : clients.invokeAll(work)) {
                done.get();
            }

            assertThat(accepted).hasSize(PLAYERS * THROWS);
            playground.restart();
            for (Person player : players) {
                assertThat(player.table().get("turn").asInt()).isEqualTo(THROWS + 1);
                assertThat(player.tab().shown.stream()
                                .filter(TableView.class::isInstance)
                                .map(view -> ((TableView) view).turn()))
                        .containsExactlyElementsOf(
                                IntStream.rangeClosed(1, THROWS + 1).boxed().toList());
            }
        } finally {
            clients.shutdown();
            workers.shutdown();
        }
    }

    private static void throwAll(Person player, String sender, Set<String> accepted) {
        for (int turn = 1; turn <= THROWS; turn++) {
            String id = player.id() + "-" + sender + "-" + turn;
            try {
                player.move(Json.of("id", id, "turn", turn, "type", "throw", "hand", "rock"));
                accepted.add(id);
            } catch (Refusal refused) {
                assertThat(refused.code()).isEqualTo(ErrorCode.STALE_TURN);
            }
        }
    }
}
