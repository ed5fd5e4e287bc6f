package dev.recess.web.api.request;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyList;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.spy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.live.Rooms;
import dev.recess.room.saving.RoomStore;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Tcp;
import dev.recess.web.Servers;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.config.BeanPostProcessor;

/** A request whose room has to come from a store that takes its time. */
class MemberSessionResolverTest {

    private static final ManualTimers TIME = new ManualTimers();
    private static final int THREADS = 12;

    private static Server server;

    /** Gives the server a store that a test can stall, and counts the requests that gave their thread back. */
    static class SpiedStore implements BeanPostProcessor, Filter {
        static final AtomicInteger SUSPENDED = new AtomicInteger();
        static RoomStore latest;

        @Override
        public Object postProcessBeforeInitialization(Object bean, String name) {
            if (bean instanceof RoomStore store) {
                latest = spy(store);
                return latest;
            }
            return bean;
        }

        @Override
        public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
                throws IOException, ServletException {
            chain.doFilter(request, response);
            if (request.isAsyncStarted()) {
                SUSPENDED.incrementAndGet();
            }
        }
    }

    private static RoomStore store;

    private final CompletableFuture<Void> storeAnswers = new CompletableFuture<>();
    private final List<Tcp> clients = new ArrayList<>();
    private final Guest mia = server.api().createRoom("Mia");

    @BeforeAll
    static void start() {
        server = Server.with(
                TIME,
                "spring.main.sources=" + SpiedStore.class.getName(),
                "recess.trusted-proxies=127.0.0.1",
                "server.jetty.threads.max=" + THREADS);
        store = SpiedStore.latest;
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void leaveTheRoomToAStalledStore() {
        soon().until(() -> {
            TIME.jump(Duration.ofMinutes(10));
            return server.bean(Rooms.class).roomsInMemory() == 0;
        });
        SpiedStore.SUSPENDED.set(0);
        doAnswer(load -> {
                    CompletableFuture<?> parts = (CompletableFuture<?>) load.callRealMethod();
                    return storeAnswers.thenCompose(now -> parts);
                })
                .when(store)
                .load(eq(mia.room()), anyLong(), anyList());
    }

    @AfterEach
    void hangUp() {
        storeAnswers.complete(null);
        clients.forEach(Tcp::close);
    }

    @Test
    void moreRequestsThanThreadsWaitForTheStoreWhileOthersPlayOn() {
        long counted = answersCounted();
        for (int client = 0; client < 2 * THREADS; client++) {
            send(
                    "POST",
                    "/commands",
                    mia.token(),
                    Json.of("id", "c" + client, "type", "lock").toString());
        }
        awaitWaiting();

        server.api().createRoom("Zoe").command("lock").ok();
        storeAnswers.complete(null);

        assertThat(clients).allMatch(client -> client.reply().ok().get("locked").asBoolean());
        soon().until(() -> answersCounted() == counted + 2 * THREADS + 1);
    }

    @Test
    void afterTheWaitTheTokenIsStillCheckedBeforeTheBody() {
        Tcp stranger = send("POST", "/commands", mia.room() + "." + "x".repeat(32), "{");
        Tcp garbled = send("POST", "/commands", mia.token(), "{");
        Tcp reader = send("GET", "", mia.token(), "");
        Tcp uploader = send("POST", "/word-lists/preview", mia.token(), "cat\ndog");
        awaitWaiting();

        storeAnswers.complete(null);

        assertThat(stranger.reply().refusal()).isEqualTo("401 unauthenticated");
        assertThat(garbled.reply().refusal()).isEqualTo("400 invalid-request");
        assertThat(reader.reply().ok().get("you").asString()).isEqualTo(mia.member());
        assertThat(uploader.reply().ok().get("entries")).hasSize(2);
    }

    @Test
    void aRequestThatWaitedIsStillUnderItsProxysPrefix() {
        Tcp client = send("POST", "/seat-codes", mia.token(), "{}", "X-Forwarded-Prefix: /games");
        awaitWaiting();

        storeAnswers.complete(null);

        Api.Reply reply = client.reply();
        assertThat(reply.status()).isEqualTo(201);
        assertThat(reply.json().get("link").asString()).startsWith("http://a/games/r/");
    }

    @Test
    void aStoreThatFailsMakesTheRequestUnavailable() {
        Tcp client = send("GET", "", mia.token(), "");
        awaitWaiting();

        storeAnswers.completeExceptionally(new Refusal(ErrorCode.UNAVAILABLE));

        assertThat(client.reply().refusal()).isEqualTo("503 unavailable");
    }

    @Test
    void aStoreThatNeverAnswersMakesTheRequestUnavailable() {
        try (Server impatient = Server.with(
                "spring.main.sources=" + SpiedStore.class.getName(), "spring.mvc.async.request-timeout=50ms")) {
            doReturn(new CompletableFuture<>()).when(SpiedStore.latest).load(eq(mia.room()), anyLong(), anyList());

            assertThat(mia.on(impatient.api()).get("").refusal()).isEqualTo("503 unavailable");
        }
    }

    private Tcp send(String method, String path, String token, String body, String... headers) {
        List<String> head = new ArrayList<>(List.of(
                method + " /api/rooms/" + mia.room() + path + " HTTP/1.1",
                "Host: a",
                "Authorization: Bearer " + token,
                "Content-Length: " + body.length()));
        head.addAll(List.of(headers));
        Tcp client = new Tcp(server.port()).request(head, body.getBytes(StandardCharsets.US_ASCII));
        clients.add(client);
        return client;
    }

    /** Until every client's request has reached Spring, and none has a thread. */
    private void awaitWaiting() {
        soon().until(() -> SpiedStore.SUSPENDED.get() == clients.size() && Servers.busyThreads(server) == 0);
    }

    private static long answersCounted() {
        return server
                .bean(MeterRegistry.class)
                .find("http.server.requests")
                .tag("uri", "/api/rooms/{room}/commands")
                .tag("status", "200")
                .timers()
                .stream()
                .mapToLong(Timer::count)
                .sum();
    }
}
