package dev.recess.room.live;

import dev.recess.room.view.View;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Two nodes on one store, and one room: Mia, its host, is connected to the first and Leo to the second. */
abstract class TwoNodes {

    final ManualTimers time = new ManualTimers();
    final SharedMemory firstStore = new SharedMemory(time);
    final SharedMemory secondStore = firstStore.anotherNode();
    final Playground first = node(firstStore, 1);
    final Playground second = node(secondStore, 2);
    final Person mia = first.friends("Mia").get(0);
    final Person leo = second.join(mia.admission().code(), "name", "Leo").connect();

    TwoNodes() {
        // From here on only their sockets keep them present.
        time.advanceSeconds(40);
    }

    final Playground node(SharedMemory store, long seed) {
        return new Playground(store, Runnable::run, time, seed);
    }

    static Person on(Playground node, Person person) {
        return new Person(node, person.admission());
    }

    /** A match between Mia and Leo. */
    JsonNode duel(int countdown) {
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person", "countdown", countdown));
        return mia.table();
    }

    /** A move as a socket makes it, on access that was checked long ago. */
    static JsonNode throwOn(MemberSession session, JsonNode table, String hand) {
        return send(session, Guest.moveBody(table, Json.of("type", "throw", "hand", hand)));
    }

    static JsonNode send(MemberSession session, JsonNode move) {
        return Json.MAPPER.valueToTree(Playground.get(session.move("t1", Playground.fields(move), null)));
    }

    /** What a member's connection has been sent, which unlike a request makes no node check anything. */
    static <T extends View> List<T> shown(Person person, Class<T> type) {
        return person.tab().shown.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    static <T extends View> T lastShown(Person person, Class<T> type) {
        List<T> views = shown(person, type);
        return views.get(views.size() - 1);
    }

    long secondsLeft(Person person) {
        Instant deadline = Instant.parse(person.table().get("deadline").asString());
        return Duration.between(Instant.ofEpochMilli(time.now()), deadline).toSeconds();
    }
}
