package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Jar;
import dev.recess.support.Party;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Kills the real server in the middle of many games. {@code -Drecess.kills=100} does so more often. */
class CrashIT {

    private static final int KILLS = Integer.getInteger("recess.kills", 3);
    private static final int TABLES = 4 * Party.GAMES.size();
    private static final int WORTH_CACHING = 10;

    private final ExecutorService players = Executors.newFixedThreadPool(TABLES);

    @Test
    void noAcknowledgedMoveIsLostToKillNine() throws Exception {
        try (Jar server = Jar.with(Jar.UNHURRIED)) {
            (KILLS < WORTH_CACHING ? server : server.cached()).start();
            List<AuditedTable> tables = IntStream.range(0, TABLES)
                    .mapToObj(n -> new AuditedTable(
                            new Party(server.api(), Party.GAMES.get(n % Party.GAMES.size()), n), n % 2 == 0))
                    .toList();
            Random random = new Random(1);
            for (int kill = 1; kill <= KILLS; kill++) {
                killAfter(50 + random.nextInt(150), server, tables);
                server.start();
                tables.forEach(AuditedTable::audit);
                System.out.printf(
                        "%d kills, %d moves acknowledged, none lost; %d saved but unanswered, and counted once%n",
                        kill,
                        tables.stream().mapToLong(AuditedTable::acknowledged).sum(),
                        tables.stream().mapToLong(AuditedTable::savedUnanswered).sum());
            }
            server.stop();
            assertThat(server.log()).doesNotContain("ERROR");
        } finally {
            players.shutdownNow();
        }
    }

    /** Every table plays as fast as it is answered, so the kill finds moves at each stage of their way. */
    private void killAfter(int moves, Jar server, List<AuditedTable> tables) throws Exception {
        CountDownLatch played = new CountDownLatch(moves);
        AtomicBoolean killed = new AtomicBoolean();
        List<? extends Future<?>> games = tables.stream()
                .map(table -> players.submit(() -> playUntilCutOff(table, played, killed)))
                .toList();
        boolean reached = played.await(2, TimeUnit.MINUTES);
        killed.set(true);
        server.kill();
        for (Future<?> game : games) {
            game.get();
        }
        assertThat(reached).as("the games went on").isTrue();
    }

    private static void playUntilCutOff(AuditedTable table, CountDownLatch played, AtomicBoolean killed) {
        try {
            while (true) {
                table.play();
                played.countDown();
            }
        } catch (RuntimeException | AssertionError cutOff) {
            if (!killed.get()) {
                throw cutOff;
            }
        }
    }
}
