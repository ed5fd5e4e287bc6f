package dev.recess.classroom.simulation;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import dev.recess.room.live.WordListService;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tools.jackson.databind.JsonNode;

/** What the teacher does to tables and lessons. */
final class GameSteps {
    /** Few, so that children meet them often enough to know them. */
    private static final List<String> WORDS = List.of("garden", "yellow", "window", "rabbit", "pencil");

    private static final String BUILT_IN = "en-1";

    /** By id, every list that has been in the class. */
    final Map<String, List<String>> lists = new HashMap<>();

    private final SimulatedClass room;
    private final List<String> ownLists = new ArrayList<>();
    private final WordListService service = new WordListService();

    GameSteps(SimulatedClass room) {
        this.room = room;
        lists.put(
                BUILT_IN,
                BuiltInLists.find(BUILT_IN).orElseThrow().entries().stream()
                        .map(WordList.Entry::word)
                        .toList());
        addList(WORDS.subList(0, 3));
        addList(WORDS.subList(1, 5));
    }

    /** For everyone, or for a group. */
    void start() {
        String game = room.goodSpellers ? "scramble" : room.oneOf("uno", "rps", "scramble");
        List<String> group = room.chance(35)
                ? room.pupils().stream().filter(member -> room.chance(40)).toList()
                : null;
        JsonNode options = switch (game) {
            case "uno" -> Json.of("botLevel", "easy", "turnSeconds", room.oneOf(0, 0, 5));
            case "rps" ->
                Json.of(
                        "opponent",
                        room.oneOf("pattern", "random", "person", "person"),
                        "wins",
                        room.oneOf(1, 2, 3, 5),
                        "countdown",
                        room.oneOf(0, 3, 10));
            default ->
                Json.of(
                        "words",
                        room.anyOf(ownLists).orElseThrow(),
                        "rounds",
                        room.oneOf(1, 2, 3),
                        "guesses",
                        room.oneOf(1, 2, 3));
        };
        boolean uno = game.equals("uno");
        room.command(
                "start",
                "game",
                game,
                "options",
                options,
                "members",
                group,
                "size",
                uno ? room.oneOf(2, 2, 3, 5) : 2,
                "bots",
                uno ? room.oneOf(0, 1) : 0,
                "seating",
                room.oneOf("random", "new-partners", "similar"));
    }

    /** @param between what happens before the teacher thinks better of it, as she sometimes does */
    void swap(Runnable between) {
        room.anyOf(room.pupils())
                .ifPresent(first -> room.anyOf(room.pupils().stream()
                                .filter(other -> !Objects.equals(room.tableOf(other), room.tableOf(first)))
                                .toList())
                        .ifPresent(second -> swap(List.of(first, second), between)));
    }

    void playFor() {
        room.anyOf(room.rounds.keySet()).ifPresent(table -> {
            for (int moves = room.oneOf(1, 1, 3); moves > 0; moves--) {
                room.command("play-for", "table", table);
            }
        });
    }

    void endOrAgain() {
        room.anyOf(room.room().tables())
                .ifPresent(
                        table -> room.command(table.status().equals("playing") ? "end" : "again", "table", table.id()));
    }

    void callTime() {
        room.command(room.oneOf("stop", "last-round"));
    }

    void pauseOrResume() {
        room.command(room.room().paused() ? "resume" : "pause");
    }

    /** Long enough for removals to become final. */
    void longBreak() {
        room.command("pause");
        room.jump(Duration.ofMinutes(11));
        room.command("resume");
    }

    void replaceList() {
        String id = ownLists.remove(room.random.nextInt(ownLists.size()));
        room.attempt("delete list", id, () -> get(service.delete(room.session(), id, null)));
        addList(lists.get(id));
        room.look();
    }

    void endLesson() {
        if (room.chance(85)) {
            room.command("end-lesson");
        } else {
            room.command("pause");
            room.command("end-at", "minutes", 1);
            room.jump(Duration.ofMinutes(2));
        }
        assertThat(room.room().lesson().open()).isFalse();
    }

    void openLesson() {
        room.jump(room.oneOf(
                Duration.ofMinutes(1),
                Duration.ofHours(5),
                Duration.ofDays(1),
                Duration.ofDays(1),
                Duration.ofDays(3)));
        room.command("open-lesson");
    }

    private void swap(List<String> pair, Runnable between) {
        room.command("swap", "members", pair);
        room.room()
                .tables()
                .forEach(
                        table -> assertThat(room.session().tableView(table.id()).seats())
                                .as("the seats at " + table.id())
                                .filteredOn(seat -> !seat.bot())
                                .doesNotHaveDuplicates());
        if (room.chance(30)) {
            between.run();
            room.command("swap", "members", pair);
        }
    }

    private void addList(List<String> words) {
        List<WordList.Entry> entries =
                words.stream().map(word -> new WordList.Entry(word, null)).toList();
        String id = get(service.add(room.session(), new WordList("", "Words", "en", entries), null))
                .id();
        ownLists.add(id);
        lists.put(id, words);
    }
}
