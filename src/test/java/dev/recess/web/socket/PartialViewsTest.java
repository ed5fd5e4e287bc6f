package dev.recess.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Party;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PartialViewsTest {

    private final Party party = new Party(Server.shared().api(), "uno", 1);
    private final Guest host = party.host();

    @Test
    void aPauseSendsOnlyWhatItChanges() {
        try (Stomp socket = subscribed("partial:true\n")) {
            host.command("pause").ok();

            assertThat(socket.nextOfType("room").propertyNames())
                    .containsExactlyInAnyOrder("type", "version", "id", "ack", "paused", "partial");
            assertThat(socket.nextOfType("table").propertyNames())
                    .isSubsetOf("type", "version", "id", "moves", "partial");
        }
    }

    @Test
    void aMoveLeavesOutTheSeatsTheOptionsAndOldEvents() {
        try (Stomp socket = subscribed("partial:true\n")) {
            int before = party.view(host).at("/state/eventCount").asInt();
            party.next().post().ok();

            JsonNode view = socket.nextOfType("table");
            assertThat(view.get("partial").asBoolean()).isTrue();
            assertThat(view.propertyNames()).doesNotContain("seats", "options", "game", "round");
            assertThat(view.get("state").propertyNames()).doesNotContain("scores", "hands");
            assertThat(view.at("/state/events"))
                    .hasSize(view.at("/state/eventCount").asInt() - before);
        }
    }

    @Test
    void aViewThatLosesAFieldIsWhole() {
        host.command("end", "table", party.table()).ok();
        try (Stomp socket = subscribed("partial:true\n")) {
            host.command("again", "table", party.table()).ok();

            assertThat(socket.nextOfType("table")).isEqualTo(party.view(host));
        }
    }

    @Test
    void anotherGameStartsWithAWholeView() {
        try (Stomp socket = subscribed("partial:true\n")) {
            host.command("start", "game", "rps").ok();

            assertThat(socket.until(view -> view.path("game").asString("").equals("rps")))
                    .isEqualTo(host.tableView());
        }
    }

    @Test
    void onlyTheSubscriptionThatAsksGetsLess() {
        try (Stomp socket = subscribed("partial:false\n")) {
            socket.raw("SUBSCRIBE\nid:less\ndestination:/user/queue/views\npartial:true\n\n\0");
            assertThat(socket.drain()).hasSize(2).noneMatch(view -> view.has("partial"));
            party.next().post().ok();

            Map<String, JsonNode> bySubscription = new HashMap<>();
            for (int count = 0; count < 2; count++) {
                Stomp.Frame frame = socket.next();
                bySubscription.put(frame.headers().get("subscription"), frame.json());
            }
            assertThat(bySubscription.get("s1")).isEqualTo(party.view(host));
            assertThat(bySubscription.get("less").get("partial").asBoolean()).isTrue();
        }
    }

    /** A socket that has read its first views. */
    private Stomp subscribed(String header) {
        Stomp socket = Stomp.open(host.api()).connect(host.token());
        socket.raw("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\n" + header + "\n\0");
        assertThat(socket.drain()).hasSize(2).noneMatch(view -> view.has("partial"));
        return socket;
    }
}
