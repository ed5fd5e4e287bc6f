package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Party;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Visitors who stay within every other limit cannot fill the heap with rooms. */
class RoomMemoryIT {

    private static final int MEMBERS = 200;
    private static final int MOST_ROOMS = 12;

    private final List<Guest> hosts = new ArrayList<>();

    @Test
    void visitorsAreRefusedWhileAClassPlaysOnAndTheirRoomsOpenAfterARestart() {
        try (Jar server = SmallHeap.jar().start()) {
            Api api = server.api();
            Guest teacher = api.createClass();
            List<Guest> pupils = Stream.generate(() -> api.join(teacher.code()))
                    .limit(SchoolData.PUPILS)
                    .toList();
            pupils.forEach(RoomMemoryIT::stay);
            teacher.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 1, "countdown", 0))
                    .ok();

            assertThat(fillRooms(api).refusal()).isEqualTo("503 unavailable");
            assertThat(hosts).hasSizeGreaterThan(Party.GAMES.size());
            assertThat(atOnce(hosts.subList(0, hosts.size() - 1), RoomMemoryIT::startLargestScramble))
                    .allSatisfy(reply -> assertThat(reply.refusal()).isEqualTo("503 unavailable"));

            playOn(pupils.get(0));
            assertThat(api.join(teacher.code()).tableView().get("game").asString())
                    .isEqualTo("rps");

            server.kill();
            server.start();
            assertThat(atOnce(hosts, host -> api.get("/api/join/" + host.code())))
                    .allSatisfy(Api.Reply::ok);
            playOn(pupils.get(1));
        }
    }

    /** Gives the first answer that is not a success. */
    private Api.Reply fillRooms(Api api) {
        while (hosts.size() < MOST_ROOMS) {
            Api.Reply reply = api.post("/api/rooms", Json.of("kind", "friends"));
            if (reply.status() == 201) {
                reply = fill(api.admitted(reply), hosts.size());
            }
            if (reply.status() >= 300) {
                return reply;
            }
        }
        throw new AssertionError("The server took " + MOST_ROOMS + " full rooms");
    }

    private Api.Reply fill(Guest host, int number) {
        hosts.add(host);
        stay(host);
        String longest = "\u0436" + "x".repeat(ListLimits.CLUE_LENGTH - 1);
        List<JsonNode> entries = SchoolData.WORDS.stream()
                .<JsonNode>map(word -> Json.of("word", word, "hint", longest))
                .toList();
        host.post("/word-lists", Json.of("name", "Long clues", "language", "en", "entries", entries))
                .ok();
        for (int member = 1; member < MEMBERS; member++) {
            Api.Reply reply = host.api().post("/api/join/" + host.code(), Json.of("name", "Visitor " + member));
            if (reply.status() != 201) {
                return reply;
            }
        }
        return switch (number % 3) {
            case 0 -> start(host, "scramble", Json.of("words", "l1", "rounds", 1), 0);
            case 1 -> start(host, "uno", Json.of(), 0);
            default -> start(host, "rps", Json.of("opponent", "master"), 0);
        };
    }

    private static Api.Reply startLargestScramble(Guest host) {
        return start(host, "scramble", Json.of("words", "l1", "rounds", 10), MEMBERS);
    }

    /** For every member, also those who count as away by now. */
    private static Api.Reply start(Guest host, String game, JsonNode options, int bots) {
        List<String> members = Json.each(host.roomView().get("members"), "id");
        return host.command("start", "game", game, "options", options, "members", members, "bots", bots);
    }

    /** Finishes the pupil's round, and has the next one dealt. */
    private static void playOn(Guest pupil) {
        JsonNode table = pupil.tableView();
        int round = table.get("round").asInt();
        table = pupil.move(table, table.at("/moves/0")).ok();
        if (!table.hasNonNull("result")) {
            pupil.command("end", "table", table.get("id")).ok();
        }
        pupil.command("again", "table", table.get("id")).ok();
        assertThat(pupil.tableView().get("round").asInt()).isEqualTo(round + 1);
    }

    /** A room that somebody is connected to stays in memory. */
    private static void stay(Guest member) {
        member.connect().onMessage(view -> {});
    }

    private static List<Api.Reply> atOnce(List<Guest> hosts, Function<Guest, Api.Reply> request) {
        return hosts.stream()
                .map(host -> CompletableFuture.supplyAsync(() -> request.apply(host), task -> new Thread(task).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
    }
}
