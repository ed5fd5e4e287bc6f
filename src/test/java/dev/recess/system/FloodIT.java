package dev.recess.system;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Party;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Clients that would make the server hold several times its 64 MB of heap, while two friends play on. */
class FloodIT {

    private static final int UNFINISHED = 130_000;
    private static Jar jar;
    private static Api api;

    private final List<Tcp> flood = new ArrayList<>();
    private Party party;
    private Map<Guest, Stomp> players;

    @BeforeAll
    static void start() {
        jar = SmallHeap.jar()
                .set(Jar.UNHURRIED)
                .set("recess.operator-token=operator")
                .start();
        api = jar.api();
    }

    @AfterAll
    static void stop() {
        jar.close();
    }

    @BeforeEach
    void sitDown() {
        party = new Party(api, "rps", 1);
        players = party.guests().stream().collect(Collectors.toMap(guest -> guest, Guest::connect));
    }

    @AfterEach
    void everythingIsGivenBack() {
        flood.forEach(Tcp::close);
        players.values().forEach(Stomp::close);
        assertThat(jar.log()).doesNotContain("OutOfMemoryError", "ERROR", "WARN");
        for (String budget : List.of("unfinished_input", "unsent_output", "waiting_requests", "uploads")) {
            soon().alias(budget).until(() -> gauge(budget) == 0);
        }
        soon().until(() -> gauge("connections") < 100_000);
    }

    @Test
    void twoHundredSlowDownloadsOfALargeList() {
        Guest host = api.createClass();
        List<?> entries = IntStream.range(0, 3_900)
                .mapToObj(index -> Json.of("word", "word" + letters(index), "hint", "long ".repeat(99) + "hint"))
                .toList();
        String list = "/word-lists/"
                + host.post("/word-lists", Json.of("name", "Large", "language", "en", "entries", entries))
                        .ok()
                        .path("id")
                        .asString();

        for (int client = 0; client < 200; client++) {
            String request = "GET /api/rooms/%s%s%s HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer %s\r\n\r\n"
                    .formatted(host.room(), list, client % 10 == 0 ? "/words.csv" : "", host.token());
            // The first sixty wait for their answers to begin, and the rest come all at once.
            boolean inTurn = client < 60;
            open(() -> new Tcp(jar.port()), tcp -> {
                tcp.write(ascii(request));
                if (inTurn) {
                    assertThat(tcp.readHead()).startsWith("HTTP/1.1 200");
                }
            });
        }

        soon().until(() -> gauge("unsent_output") > 0);
        playOn();
        soon().until(() -> host.get(list).status() == 200);
        assertThat(host.get(list).ok().path("entries")).hasSize(3_900);
    }

    @Test
    void nineteenHundredMembersSocketsWithAnUnfinishedFrame() {
        String half = "x".repeat(UNFINISHED / 2);
        byte[] halfSent = ByteBuffer.allocate(14 + UNFINISHED)
                .put((byte) 0x81)
                .put((byte) 0xFF)
                .putLong(UNFINISHED + 1)
                .array();
        byte[] fragment = halfSent.clone();
        ByteBuffer.wrap(fragment).put((byte) 0x01).putLong(2, UNFINISHED);
        List<Consumer<Tcp>> ways = List.of(
                tcp -> tcp.text("SEND\ndestination:/app/commands\n\n" + half).text(half),
                tcp -> tcp.write(halfSent),
                tcp -> tcp.write(fragment));

        for (int member = 0; member < 1_900 / 8 + 1; member++) {
            String token = api.createRoom("Mia").token();
            for (int socket = 0; socket < 8; socket++) {
                open(() -> Tcp.deaf(jar.port(), token), ways.get(flood.size() % ways.size()));
            }
        }

        assertThat(gauge("unfinished_input")).isPositive();
    }

    @Test
    void halfSentHeadersAndBodies() {
        byte[] headers = ascii("GET / HTTP/1.1\r\nHost: a\r\n" + "a:b\r\n".repeat(1_500));
        byte[] body = ascii("POST /api/keys HTTP/1.1\r\nHost: a\r\nContent-Length: 65000\r\n\r\n" + " ".repeat(64_000));

        for (int client = 0; client < 1_000; client++) {
            open(() -> new Tcp(jar.port()), tcp -> tcp.write(headers));
            open(() -> new Tcp(jar.port()), tcp -> tcp.write(body));
        }

        assertThat(gauge("unfinished_input")).isPositive();
    }

    @Test
    void thousandsOfConnectionsAndSocketsThatSayNothing() {
        for (int client = 0; client < 3_000; client++) {
            open(() -> new Tcp(jar.port()), tcp -> {});
            open(() -> Tcp.webSocket(jar.port()), tcp -> {});
        }

        assertThat(gauge("connections")).isBetween(gauge("connections_limit") / 2, gauge("connections_limit"));
        try (Stomp late = api.createRoom("Zoe").connect()) {
            assertThat(late.command("lock").path("locked").asBoolean()).isTrue();
        }
    }

    private void open(Supplier<Tcp> connect, Consumer<Tcp> send) {
        Tcp client = connect.get();
        flood.add(client);
        try {
            send.accept(client);
        } catch (UncheckedIOException evicted) {
            client.close();
        }
        if (flood.size() % 100 == 0) {
            playOn();
        }
    }

    private void playOn() {
        Party.Action action = party.next();
        assertThat(action.sendOn(players.get(action.by())).has("ack")).isTrue();
    }

    private static double gauge(String name) {
        return api.get("/actuator/prometheus", "Authorization", "Bearer operator")
                .text()
                .lines()
                .filter(line -> line.startsWith("recess_memory_" + name + "_bytes "))
                .mapToDouble(line -> Double.parseDouble(line.split(" ")[1]))
                .findFirst()
                .orElseThrow();
    }

    private static String letters(int number) {
        return Integer.toString(number)
                .chars()
                .mapToObj(digit -> Character.toString(digit + 49))
                .collect(Collectors.joining());
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
