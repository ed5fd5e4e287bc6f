package dev.recess.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.lang.reflect.Type;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.messaging.simp.stomp.StompFrameHandler;
import org.springframework.messaging.simp.stomp.StompHeaders;
import org.springframework.messaging.simp.stomp.StompSession;
import org.springframework.messaging.simp.stomp.StompSessionHandlerAdapter;
import org.springframework.util.MimeType;
import org.springframework.web.socket.WebSocketHttpHeaders;
import org.springframework.web.socket.client.standard.StandardWebSocketClient;
import org.springframework.web.socket.messaging.WebSocketStompClient;
import tools.jackson.databind.JsonNode;

/** Spring's own STOMP client plays a match. It sends a binary message where the content type is an octet stream. */
class SpringClientTest {

    private final Guest mia = Server.shared().api().createRoom("Mia");
    private final BlockingQueue<Received> messages = new LinkedBlockingQueue<>();

    private record Received(StompHeaders headers, JsonNode body) {}

    @ParameterizedTest
    @ValueSource(strings = {"application/json", "application/octet-stream"})
    void playsAMatchAndAcknowledgesEachMessage(String contentType) throws Exception {
        Guest leo = mia.invite("Leo");
        StompSession session = connect();
        JsonNode options = Json.of("opponent", "person", "wins", 3, "countdown", 0);
        send(
                session,
                "/app/commands",
                contentType,
                Json.of("id", "start", "type", "start", "game", "rps", "options", options));

        JsonNode table = tableAt(session, 0);
        for (int played = 1; played <= 3; played++) {
            leo.move(table, Json.of("type", "throw", "hand", "scissors")).ok();
            send(
                    session,
                    "/app/tables/t1/moves",
                    contentType,
                    Guest.moveBody(table, Json.of("type", "throw", "hand", "rock")));
            table = tableAt(session, played);
        }
        session.disconnect();

        assertThat(table.at("/result/winners")).containsExactly(table.get("seat"));
    }

    private StompSession connect() throws Exception {
        StompHeaders connect = new StompHeaders();
        connect.add("Authorization", "Bearer " + mia.token());
        StompSession session = new WebSocketStompClient(new StandardWebSocketClient())
                .connectAsync(
                        mia.api().url().replaceFirst("http", "ws") + "/ws",
                        new WebSocketHttpHeaders(),
                        connect,
                        new StompSessionHandlerAdapter() {})
                .get(20, TimeUnit.SECONDS);
        StompHeaders subscribe = new StompHeaders();
        subscribe.setDestination("/user/queue/views");
        subscribe.setAck("client-individual");
        session.subscribe(subscribe, new StompFrameHandler() {
            @Override
            public Type getPayloadType(StompHeaders headers) {
                return byte[].class;
            }

            @Override
            public void handleFrame(StompHeaders headers, Object payload) {
                messages.add(new Received(headers, Json.MAPPER.readTree((byte[]) payload)));
            }
        });
        return session;
    }

    private static void send(StompSession session, String destination, String contentType, JsonNode body) {
        StompHeaders headers = new StompHeaders();
        headers.setDestination(destination);
        headers.setContentType(MimeType.valueOf(contentType));
        session.send(headers, Json.MAPPER.writeValueAsBytes(body));
    }

    /** The first table view after so many throws. */
    private JsonNode tableAt(StompSession session, int played) throws InterruptedException {
        while (true) {
            Received next = messages.poll(20, TimeUnit.SECONDS);
            assertThat(next).as("a message from the server").isNotNull();
            assertThat(next.headers().getAck()).isNotBlank();
            session.acknowledge(next.headers().getAck(), true);
            if (next.body().at("/state/played").asInt(-1) == played) {
                return next.body();
            }
        }
    }
}
