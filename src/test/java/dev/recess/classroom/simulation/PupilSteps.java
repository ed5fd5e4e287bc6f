package dev.recess.classroom.simulation;

import static dev.recess.room.live.Playground.get;

import dev.recess.base.Secrets;
import dev.recess.classroom.live.CardService;
import dev.recess.room.live.Person;
import dev.recess.support.Guest;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the children do. */
final class PupilSteps {
    /** No more than {@code /progress} lists for one word. */
    private static final List<String> MISSPELLINGS = List.of("zq", "zqq", "qz", "qzz", "zzq", "qqz");

    private final SimulatedClass room;

    /** By list id, as the teacher's page has them. */
    private final Map<String, List<String>> lists;

    PupilSteps(SimulatedClass room, Map<String, List<String>> lists) {
        this.room = room;
        this.lists = lists;
    }

    /** By a card, by a name on the list, or as an animal; now and then on the device of one who was removed. */
    void join() {
        String pupil = room.chance(70) ? room.anyOf(room.roster()).orElse(null) : null;
        if (pupil != null && room.chance(40)) {
            String key = get(new CardService(new Secrets(room.random)).issue(room.session(), pupil, null))
                    .get(0)
                    .key();
            admit(
                    "card",
                    pupil,
                    () -> new Person(
                            room.playground, get(room.playground.rooms().tradeKey(key))));
            return;
        }
        if (pupil != null) {
            room.command("show-roster");
        }
        String previous = room.anyOf(room.removed())
                .filter(member -> room.chance(50))
                .map(member -> room.devices.get(member).admission().token())
                .orElse(null);
        admit(
                previous == null ? "join" : "join again",
                pupil,
                () -> room.teacher.invite("pupil", pupil, "previousToken", previous));
    }

    void dropOut() {
        room.anyOf(room.awake).ifPresent(member -> {
            room.attempt("drop out", member, () -> room.awake.remove(member));
            room.devices.get(member).tab().close();
            room.pass(room.oneOf(0, 6_000, 32_000));
        });
    }

    void comeBack() {
        room.anyOf(room.pupils().stream()
                        .filter(member -> !room.awake.contains(member))
                        .toList())
                .ifPresent(member -> {
                    room.attempt("come back", member, () -> member);
                    room.wake(member);
                    room.look();
                });
    }

    void leave() {
        room.anyOf(room.awake).ifPresent(member -> room.send(room.devices.get(member), "leave"));
        room.look();
    }

    void endOrAgain() {
        room.anyOf(room.awake).filter(member -> room.tableOf(member) != null).ifPresent(member -> {
            WatchedRound round = room.rounds.get(room.tableOf(member));
            if (room.send(room.devices.get(member), round == null ? "again" : "end", "table", room.tableOf(member))
                    && round != null) {
                room.account.gaveUp(member, round);
            }
        });
        room.look();
    }

    /** A spell of moves. When nobody can move, time passes instead. */
    void play() {
        for (int moves = room.oneOf(1, 2, 4, 8, 24); moves > 0; moves--) {
            room.anyOf(room.awake.stream().filter(this::isAwaited).toList())
                    .ifPresentOrElse(this::move, () -> room.pass(1_000));
        }
    }

    private void admit(String kind, String pupil, Supplier<Person> joining) {
        room.attempt(kind, "as " + pupil, joining).ifPresent(device -> {
            room.log.add("  is " + device.id());
            if (room.awake.remove(device.id())) {
                room.devices.get(device.id()).tab().close();
            }
            room.devices.put(device.id(), device);
            room.account.joined(device.id(), pupil);
            room.wake(device.id());
        });
        room.look();
    }

    private boolean isAwaited(String member) {
        WatchedRound round = room.rounds.get(room.tableOf(member));
        return round != null
                && !room.room().paused()
                && round.view().get("waitingFor").valueStream().anyMatch(seat -> seat.asInt() == round.seatOf(member));
    }

    private void move(String member) {
        Person device = room.devices.get(member);
        JsonNode table = device.table();
        List<JsonNode> offered = table.get("moves").valueStream().toList();
        List<JsonNode> cards = offered.stream().filter(move -> move.has("card")).toList();
        ObjectNode move = Guest.moveBody(
                table, room.anyOf(cards.isEmpty() ? offered : cards).orElseThrow());
        String secret = null;
        if (move.get("type").asString().equals("guess")) {
            List<String> fitting = wordsFitting(table);
            secret = room.anyOf(fitting).orElseThrow();
            // Of two words with the same letters, the wrong one is refused. So a guess that is accepted shows the
            // secret.
            move.put(
                    "word",
                    fitting.size() > 1 || room.chance(room.goodSpellers ? 90 : 50)
                            ? secret
                            : room.anyOf(MISSPELLINGS).orElseThrow());
        }
        WatchedRound round = room.rounds.get(table.get("id").asString());
        String details = member + " at " + round.table + " " + move.path("type").asString() + " "
                + move.path("word").asString("");
        Optional<JsonNode> answer = room.attempt("move in " + round.game, details, () -> device.move(move));
        if (answer.isEmpty()) {
            return;
        }
        Play play = room.account.moved(member, round, room.session().now());
        if (secret != null) {
            play.guessed(table, secret, move.get("word").asString());
        }
        round.see(answer.get(), play);
        if (room.chance(5)) {
            device.move(move);
        }
        room.look();
        // No two guesses share a time, so that their order is beyond doubt.
        room.pass(secret == null ? 0 : 1);
    }

    private List<String> wordsFitting(JsonNode table) {
        String tiles = sorted(
                table.at("/state/tiles").valueStream().map(JsonNode::asString).collect(Collectors.joining()));
        return lists.get(table.at("/options/words").asString()).stream()
                .filter(word -> word.length() == tiles.length() && sorted(word).equals(tiles))
                .toList();
    }

    private static String sorted(String word) {
        char[] letters = word.toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }
}
