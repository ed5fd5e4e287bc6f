package dev.recess.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.RegisteredGames;
import dev.recess.game.EventList;
import dev.recess.support.Guest;
import dev.recess.support.Stomp;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A client that asks for partial views and adds them up, as {@code docs/api.md} says. It checks each as it comes. */
final class PartialSubscriber implements AutoCloseable {

    private static final List<String> ALWAYS = List.of("type", "id", "version");

    private final Stomp socket;
    private final Map<String, JsonNode> held = new HashMap<>();
    private int partials;

    PartialSubscriber(Guest guest) {
        socket = Stomp.open(guest.api()).connect(guest.token());
        subscribe();
    }

    Stomp socket() {
        return socket;
    }

    int partials() {
        return partials;
    }

    /** Forgets every view, so that a partial one would find nothing to add to. */
    void subscribeAgain() {
        socket.drain().forEach(this::take);
        held.clear();
        subscribe();
    }

    /** The sum of what has come for that view, once it has reached its version. */
    JsonNode caughtUpWith(JsonNode whole) {
        String key = keyOf(whole);
        while (!held.containsKey(key)
                || held.get(key).get("version").asLong() < whole.get("version").asLong()) {
            take(socket.until(message -> true));
        }
        return held.get(key);
    }

    /** Waits for the answer to an action that was sent on this socket. */
    void awaitAnswer(String action) {
        JsonNode view;
        do {
            view = take(socket.until(message -> true));
            assertThat(view.get("type").asString()).as(view.toString()).isNotEqualTo("refusal");
        } while (!view.path("ack").asString("").equals(action));
    }

    @Override
    public void close() {
        socket.close();
    }

    private void subscribe() {
        socket.raw("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\npartial:true\n\n\0");
        take(socket.nextOfType("room"));
    }

    private JsonNode take(JsonNode message) {
        String key = keyOf(message);
        if (!message.has("partial")) {
            held.put(key, message);
            return message;
        }
        partials++;
        assertThat(message.propertyNames()).containsAll(ALWAYS);
        assertThat(held).as("a whole view before " + message).containsKey(key);
        ObjectNode sum = (ObjectNode) held.get(key).deepCopy();
        message.properties().forEach(field -> {
            String name = field.getKey();
            if (name.equals("state")) {
                addState(sum, field.getValue());
            } else if (!name.equals("partial")) {
                JsonNode before = sum.replace(name, field.getValue());
                assertThat(ALWAYS.contains(name) || !field.getValue().equals(before))
                        .as("only changed fields in " + message)
                        .isTrue();
            }
        });
        held.put(key, sum);
        return sum;
    }

    private static void addState(ObjectNode table, JsonNode changes) {
        ObjectNode state = (ObjectNode) table.get("state");
        EventList events =
                RegisteredGames.ALL.named(table.get("game").asString()).eventList();
        if (events != null && changes.has(events.field())) {
            int added = changes.get(events.countField()).asInt()
                    - state.get(events.countField()).asInt();
            assertThat(changes.get(events.field())).as("the new events").hasSize(Math.min(added, events.kept()));
        }
        changes.properties().forEach(field -> {
            if (events != null && field.getKey().equals(events.field())) {
                List<JsonNode> all = new ArrayList<>(state.get(events.field()).values());
                all.addAll(field.getValue().values());
                ArrayNode kept = state.putArray(events.field());
                kept.addAll(all.subList(Math.max(0, all.size() - events.kept()), all.size()));
            } else {
                assertThat(state.replace(field.getKey(), field.getValue())).isNotEqualTo(field.getValue());
            }
        });
    }

    private static String keyOf(JsonNode view) {
        return view.path("type").asString() + "/" + view.path("id").asString("");
    }
}
