package dev.recess.web.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What STOMP 1.2 asks of a server and the pages never use: versions, binary messages, subscriptions and ack modes. */
class StompSpecificationTest {

    private final Api api = Server.shared().api();
    private final Guest mia = api.createRoom("Mia");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            accept-version:1.0,1.1     | 1.1
            accept-version:1.0         | 1.0
            accept-version:1.2,1.1,1.0 | 1.2
            accept-version:1.1, 1.2    | 1.2
            accept-version:1.1,2.0     | 1.1
            host:no-version-named      | 1.2
            """)
    void theNewestCommonVersionIsSpoken(String header, String version) {
        try (Stomp socket = connectWith(header)) {
            assertThat(socket.next().headers()).containsEntry("version", version);
            assertThat(socket.subscribe().command("lock").get("locked").asBoolean())
                    .isTrue();
        }
    }

    @Test
    void withNoVersionInCommonTheErrorListsTheServers() {
        try (Stomp socket = connectWith("accept-version:2.0")) {
            Stomp.Frame error = socket.next();
            assertThat(error.command()).isEqualTo("ERROR");
            assertThat(error.headers()).containsEntry("version", "1.0,1.1,1.2");
            assertThat(socket.closeStatus()).isEqualTo(1008);
        }
    }

    @Test
    void aClientOfVersionOneGetsItsColonsBackAndUnsubscribesByDestination() {
        try (Stomp socket = connectWith("accept-version:1.0")) {
            socket.next();
            socket.raw("SUBSCRIBE\nid:a:b\ndestination:/user/queue/views\nreceipt:c:\\\\c\n\n\0");
            assertThat(socket.next().headers()).containsEntry("subscription", "a:b");
            assertThat(socket.next().headers()).containsEntry("receipt-id", "c:\\\\c");

            socket.raw("UNSUBSCRIBE\ndestination:/user/queue/views\n\n\0").drain();
            mia.command("lock").ok();
            assertThat(socket.drain()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"v10.stomp, v11.stomp, v11.stomp", "v10.stomp, mqtt, v10.stomp", "mqtt, wamp, ''"})
    void theNewestSubprotocolIsChosen(String first, String second, String chosen) {
        WebSocket socket = api.http()
                .newWebSocketBuilder()
                .subprotocols(first, second)
                .buildAsync(URI.create(api.url().replaceFirst("http", "ws") + "/ws"), new WebSocket.Listener() {})
                .join();
        socket.abort();
        assertThat(socket.getSubprotocol()).isEqualTo(chosen);
    }

    @Test
    void aFrameMayComeInBinaryPiecesThatSplitACharacterAndMayEndInText() {
        try (Stomp socket = mia.connect()) {
            socket.drain();
            byte[] start = "SEND\ndestination:/app/commands\n\n{\"id\": \"a\", \"name\": \"Zoë".getBytes(UTF_8);
            socket.binary(new byte[0]);
            socket.socket()
                    .sendBinary(ByteBuffer.wrap(start, 0, start.length - 1), false)
                    .join();
            socket.binary(new byte[] {start[start.length - 1]}).raw("\", \"type\": \"rename\"}\0");

            assertThat(socket.nextOfType("room").at("/members/0/name").asString())
                    .isEqualTo("Zoë");
        }
    }

    @Test
    void binaryMessagesHaveTheLimitsAndRefusalsOfText() {
        try (Stomp socket = mia.connect()) {
            byte[] notUtf8 = "SEND\ndestination:/app/commands\n\n{\"id\": \"?\"}\0".getBytes(UTF_8);
            notUtf8[notUtf8.length - 4] = (byte) 0xFF;
            assertThat(socket.binary(notUtf8).nextOfType("refusal").get("code").asString())
                    .isEqualTo("invalid-request");

            socket.binary(("SEND\ndestination:/app/commands\n\n" + " ".repeat(100_000) + "\0").getBytes(UTF_8));
            assertThat(socket.nextOfType("refusal").get("code").asString()).isEqualTo("too-large");

            socket.socket().sendBinary(ByteBuffer.allocate(140_000), true);
            assertThat(socket.closeStatus()).isIn(1009, 1006);
        }
    }

    @Test
    void eachSubscriptionGetsEveryViewOnceUntilItIsEnded() {
        try (Stomp socket = Stomp.open(api).connect(mia.token())) {
            assertThat(answers(socket, subscribe("a"))).containsExactly("a room");
            assertThat(answers(socket, subscribe("b"))).containsExactly("b room");
            assertThat(answers(socket, command("start", "game", "uno", "bots", 1)))
                    .startsWith("a room", "b room", "a table", "b table");
            answers(socket, command("pause"));
            assertThat(answers(socket, command("nonsense"))).containsExactly("a refusal", "b refusal");
            assertThat(answers(socket, subscribe("a"))).containsExactly("a room", "a table");
            assertThat(answers(socket, command("lock"))).containsExactlyInAnyOrder("a room", "b room");

            answers(socket, "UNSUBSCRIBE\nid:b\n\n\0");
            assertThat(answers(socket, command("unlock"))).containsExactly("a room");
        }
    }

    @Test
    void aNinthSubscriptionEndsTheOldestWhichIsTold() {
        try (Stomp socket = Stomp.open(api).connect(mia.token())) {
            for (int id = 1; id <= 8; id++) {
                assertThat(answers(socket, subscribe("s" + id))).containsExactly("s" + id + " room");
            }
            assertThat(answers(socket, subscribe("s9"))).containsExactly("s1 refusal", "s9 room");
            assertThat(answers(socket, command("lock"))).hasSize(8).contains("s2 room", "s9 room");
        }
    }

    @ParameterizedTest
    @CsvSource({"client, true", "client-individual, true", "auto, false", "unheard-of, false"})
    void messagesHaveAnAckHeaderInTheClientModes(String mode, boolean hasAck) {
        try (Stomp socket = Stomp.open(api).connect(mia.token())) {
            socket.raw("SUBSCRIBE\nid:a\nack:" + mode + "\ndestination:/user/queue/views\n\n\0");
            String first = socket.next().headers().get("ack");
            socket.raw("NACK\nid:" + first + "\n\n\0" + command("lock"));
            Stomp.Frame second = socket.next();

            assertThat(second.json().get("locked").asBoolean()).isTrue();
            assertThat(first).isEqualTo(hasAck ? "1" : null);
            assertThat(second.headers().get("ack")).isEqualTo(hasAck ? "2" : null);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"SUBSCRIBE\ndestination:/topic/all", "SEND\ndestination:/app/commands", "COMMIT", "CONNECT"})
    void anErrorNamesTheReceiptOfTheFrameThatCausedIt(String head) {
        try (Stomp socket = Stomp.open(api).connect(mia.token())) {
            Stomp.Frame error = socket.raw(head + "\nreceipt:r7\n\n\0").next();

            assertThat(error.command()).isEqualTo("ERROR");
            assertThat(error.headers()).containsEntry("receipt-id", "r7");
        }
    }

    private Stomp connectWith(String header) {
        return Stomp.open(api).raw("CONNECT\n" + header + "\nAuthorization:Bearer " + mia.token() + "\n\n\0");
    }

    private static String subscribe(String id) {
        return "SUBSCRIBE\nid:" + id + "\ndestination:/user/queue/views\n\n\0";
    }

    private static String command(String type, Object... fields) {
        return "SEND\ndestination:/app/commands\n\n"
                + Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields)) + "\0";
    }

    /** The subscription and the type of each message that follows this frame. */
    private static List<String> answers(Stomp socket, String frame) {
        socket.raw(frame + "ACK\nid:none\nreceipt:answered\n\n\0");
        List<String> answers = new ArrayList<>();
        for (Stomp.Frame next = socket.next(); !next.command().equals("RECEIPT"); next = socket.next()) {
            answers.add(next.headers().get("subscription") + " "
                    + next.json().get("type").asString());
        }
        return answers;
    }
}
