package dev.recess.system;

import static org.awaitility.Awaitility.await;

import dev.recess.support.Api;
import dev.recess.support.Party;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Every game, over sockets and over REST, played without a pause and audited at each move while a test makes trouble. */
final class AuditedTables implements AutoCloseable {

    private static final int COUNT = 2 * Party.GAMES.size();
    private static final int A_FEW_MOVES = 3;

    private final ExecutorService players = Executors.newFixedThreadPool(COUNT);
    private final List<AuditedTable> tables;
    private final List<CompletableFuture<Void>> games;
    private volatile boolean lastRound;

    AuditedTables(Api api) {
        tables = IntStream.range(0, COUNT)
                .mapToObj(n -> new AuditedTable(new Party(api, Party.GAMES.get(n / 2), n), n % 2 == 0))
                .toList();
        games = tables.stream()
                .map(table -> CompletableFuture.runAsync(() -> play(table), players))
                .toList();
        awaitMoves();
    }

    /** Waits until every table has moved on from where it is now. */
    void awaitMoves() {
        List<Long> before = tables.stream().map(AuditedTable::acknowledged).toList();
        await().atMost(Duration.ofMinutes(3)).until(() -> {
            games.forEach(game -> game.getNow(null));
            return IntStream.range(0, COUNT).allMatch(n -> tables.get(n).acknowledged() >= before.get(n) + A_FEW_MOVES);
        });
    }

    /** Plays on to the end of a round at every table. */
    void finish() {
        awaitMoves();
        lastRound = true;
        games.forEach(CompletableFuture::join);
    }

    @Override
    public void close() {
        lastRound = true;
        players.shutdownNow();
    }

    private void play(AuditedTable table) {
        try {
            while (!(lastRound && table.finished())) {
                table.playThroughTrouble();
            }
        } finally {
            table.hangUp();
        }
    }
}
