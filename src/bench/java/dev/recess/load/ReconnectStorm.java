package dev.recess.load;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Party;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * {@code storm [CLIENTS]}: how long moves take at ten tables while ten clients never read and 2,000 others reconnect at
 * once. Each move follows a look at the table over REST, which is timed too, so that no stall goes unseen.
 */
public final class ReconnectStorm {

    private static final int TABLES = 10;
    private static final int SEATS = 4;
    private static final int STORMS = 3;
    private static final long PAUSE_MILLIS = 100;

    /** Just within the limit on subscriptions. */
    private static final long ASK_MILLIS = 55;

    private final Executor threads = Executors.newCachedThreadPool();
    private final Measurements measurements = new Measurements();
    private final AtomicInteger dropped = new AtomicInteger();
    private final Jar server;
    private volatile Queue<Long> millis = new ConcurrentLinkedQueue<>();
    private final AtomicLong worstLook = new AtomicLong();
    private volatile boolean over;

    private ReconnectStorm(Jar server) {
        this.server = server;
    }

    public static void main(String[] args) {
        int status = 1;
        try (Jar server = Jar.with("recess.limits.rooms-per-hour=100000")
                .flags("-Xms512m", "-Xmx1g", "-XX:+UseSerialGC")
                .start()) {
            new ReconnectStorm(server).run(args.length > 0 ? Integer.parseInt(args[0]) : 2_000);
            status = 0;
        } catch (RuntimeException failure) {
            failure.printStackTrace();
        }
        System.exit(status);
    }

    private void run(int clients) {
        List<Party> parties = IntStream.range(0, TABLES)
                .mapToObj(seed -> new Party(server.api(), "uno", seed))
                .toList();
        List<CompletableFuture<Void>> tables = parties.stream()
                .map(party -> CompletableFuture.runAsync(() -> play(party), threads))
                .toList();
        parties.forEach(party -> threads.execute(() -> neverRead(party)));
        List<Guest> reconnecting = new ArrayList<>();
        List<LoadClient> sockets = new ArrayList<>();
        while (reconnecting.size() < clients) {
            List<Guest> room = seated(server.api());
            reconnecting.addAll(room);
            room.forEach(guest -> sockets.add(new LoadClient(guest, measurements).subscribed()));
        }

        System.out.printf("%-44s %7s %8s %8s %8s %11s%n", "meanwhile", "for", "moves", "median", "worst", "worst look");
        measure(() -> {
            pause(5_000);
            return reconnecting.size() + " clients sit still";
        });
        for (int storm = 0; storm < STORMS; storm++) {
            measure(() -> {
                sockets.forEach(LoadClient::close);
                sockets.clear();
                long start = System.nanoTime();
                reconnecting.forEach(guest -> sockets.add(new LoadClient(guest, measurements)));
                sockets.forEach(LoadClient::subscribed);
                double seconds = (System.nanoTime() - start) / 1e9;
                return "%d reconnect in %.1f s".formatted(sockets.size(), seconds);
            });
        }
        System.out.printf("%d clients that never read were dropped and replaced%n", dropped.get());
        over = true;
        tables.forEach(CompletableFuture::join);
    }

    private void measure(Supplier<String> phase) {
        millis = new ConcurrentLinkedQueue<>();
        worstLook.set(0);
        long start = System.nanoTime();
        String name = phase.get();
        pause(1_000);
        List<Long> sorted = millis.stream().sorted().toList();
        System.out.printf(
                "%-44s %5.1f s %8d %5d ms %5d ms %8d ms%n",
                name,
                (System.nanoTime() - start) / 1e9,
                sorted.size(),
                sorted.get(sorted.size() / 2),
                sorted.get(sorted.size() - 1),
                worstLook.get());
    }

    private void play(Party party) {
        Map<Guest, Stomp> sockets = new HashMap<>();
        while (!over) {
            long looked = System.nanoTime();
            Party.Action action = party.next();
            long start = System.nanoTime();
            worstLook.accumulateAndGet(TimeUnit.NANOSECONDS.toMillis(start - looked), Math::max);
            if (!action.sendOn(sockets.computeIfAbsent(action.by(), Guest::connect))
                    .has("ack")) {
                throw new IllegalStateException("A legal move was refused");
            }
            millis.add(TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            pause(PAUSE_MILLIS);
        }
    }

    /** A player's second tab, which keeps asking for views and reads none. */
    private void neverRead(Party party) {
        while (!over) {
            try (Tcp deaf = Tcp.deaf(server.port(), party.host().token())) {
                while (!over) {
                    pause(ASK_MILLIS);
                    deaf.askForViews();
                }
            } catch (UncheckedIOException hungUp) {
                dropped.incrementAndGet();
            }
        }
    }

    private static List<Guest> seated(Api api) {
        List<Guest> room = new ArrayList<>(List.of(api.createRoom("Mia")));
        while (room.size() < SEATS) {
            room.add(api.join(room.get(0).code()));
        }
        room.get(0).command("start", "game", "uno").ok();
        return room;
    }

    private static void pause(long millis) {
        new CompletableFuture<Boolean>()
                .completeOnTimeout(true, millis, TimeUnit.MILLISECONDS)
                .join();
    }
}
