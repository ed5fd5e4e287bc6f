package dev.recess.classroom.simulation;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.live.ReportService;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Compares what the teacher is shown with the account. Both sides are written as lines of text, for a readable failure. */
final class Audit {
    private static final Duration NIGHT = Duration.ofHours(8);

    private final SimulatedClass room;
    private final ReportService reports = new ReportService();

    Audit(SimulatedClass room) {
        this.room = room;
    }

    void currentLesson() {
        report(room.account.lesson());
        podium();
        if (room.room().lesson().open()) {
            tally();
        }
    }

    void everything() {
        IntStream.range(1, room.account.lesson()).forEach(this::report);
        currentLesson();
        progress();
    }

    private void report(int lesson) {
        List<String> expected = new ArrayList<>();
        byPerson(playsOf(lesson)).forEach((person, plays) -> expected.addAll(linesOf(person, plays)));
        JsonNode latest = json(reports.report(room.session(), null));
        List<String> actual = new ArrayList<>();
        if (Json.each(latest.get("lessons"), "lesson").contains(String.valueOf(lesson))) {
            JsonNode report =
                    latest.get("lesson").asInt() == lesson ? latest : json(reports.report(room.session(), lesson));
            requireRightPeople(report.get("pupils"));
            report.get("pupils").forEach(row -> actual.addAll(linesOf(row)));
        }
        requireEqual("the report of lesson " + lesson, actual, expected);
    }

    private static List<String> linesOf(String person, List<Play> plays) {
        List<String> lines = new ArrayList<>();
        for (Play play : plays) {
            if (play.outcome != Play.Outcome.RUNNING) {
                lines.add(line(
                        person,
                        play.round.game,
                        Instant.ofEpochMilli(play.lastMoveAt),
                        play.outcome.name().toLowerCase(Locale.ROOT)));
                lines.add(line(person, "+1 played"));
            }
            if (play.outcome == Play.Outcome.WON) {
                lines.add(line(person, "+1 won"));
            }
            play.shownWords().forEach(word -> {
                lines.add(line(
                        person,
                        word.text,
                        word.list,
                        Instant.ofEpochMilli(word.at),
                        word.outcome,
                        word.rightAtOnce(),
                        word.wrong));
                if (!word.outcome.equals("unfinished")) {
                    lines.add(line(person, "+1", word.outcome, word.text));
                }
            });
        }
        return lines;
    }

    private static List<String> linesOf(JsonNode row) {
        String id = text(row, "id");
        List<String> lines = new ArrayList<>();
        for (String sum : List.of("played", "won")) {
            lines.addAll(Collections.nCopies(row.get(sum).asInt(), line(id, "+1", sum)));
        }
        for (String sum : List.of("solved", "missed")) {
            row.get(sum)
                    .forEachEntry((word, times) ->
                            lines.addAll(Collections.nCopies(times.asInt(), line(id, "+1", sum, word))));
        }
        for (JsonNode game : row.get("games")) {
            if (!text(game, "outcome").equals("running")) {
                lines.add(line(id, text(game, "game"), text(game, "at"), text(game, "outcome")));
            }
            for (JsonNode word : game.get("words")) {
                lines.add(line(
                        id,
                        text(word, "word"),
                        text(word.get("list"), "id"),
                        text(word, "at"),
                        text(word, "outcome"),
                        text(word, "firstTry"),
                        misspellings(word)));
            }
        }
        return lines;
    }

    private void progress() {
        List<String> expected = new ArrayList<>();
        byPerson(room.account.reported())
                .forEach((person, plays) -> plays.stream()
                        .flatMap(Play::shownWords)
                        .sorted(Comparator.comparingLong(word -> word.at))
                        .collect(Collectors.groupingBy(word -> word.text))
                        .forEach((word, tries) -> expected.add(line(
                                person,
                                word,
                                tries.size(),
                                tries.stream().filter(Play.Word::rightAtOnce).count(),
                                stage(tries),
                                tries.stream()
                                        .flatMap(each -> each.wrong.stream())
                                        .distinct()
                                        .sorted()
                                        .toList()))));
        JsonNode pupils = json(reports.progress(room.session())).get("pupils");
        requireRightPeople(pupils);
        assertThat(Json.each(pupils, "id")).as("the pupils in /progress").containsAll(room.roster());
        List<String> actual = new ArrayList<>();
        for (JsonNode pupil : pupils) {
            for (JsonNode word : pupil.get("words")) {
                actual.add(line(
                        text(pupil, "id"),
                        text(word, "word"),
                        text(word, "attempts"),
                        text(word, "firstTry"),
                        text(word, "stage"),
                        misspellings(word).stream().sorted().toList()));
            }
        }
        requireEqual("/progress", actual, expected);
    }

    /** @param tries oldest first */
    private String stage(List<Play.Word> tries) {
        int days = 0;
        Instant last = Instant.EPOCH;
        for (Play.Word word : tries) {
            Instant at = Instant.ofEpochMilli(word.at);
            if (!word.rightAtOnce()) {
                days = 0;
                last = at;
            } else if (at.truncatedTo(ChronoUnit.DAYS).isAfter(last) && !at.isBefore(last.plus(NIGHT))) {
                days++;
                last = at;
            }
        }
        if (days >= 3) {
            room.count("a known word");
        }
        return days >= 3 ? "known" : "learning";
    }

    private void tally() {
        Map<String, List<Play>> plays = byPerson(playsOf(room.account.lesson()));
        for (RoomView.MemberRow member : room.room().members()) {
            List<Play> own = plays.getOrDefault(room.account.personOf(member.id()), List.of());
            long won = count(own, Play.Outcome.WON);
            assertThat(line(member.played(), member.won()))
                    .as("the tally of " + member.id())
                    .isEqualTo(line(won + count(own, Play.Outcome.PLAYED), won));
        }
    }

    /** How many places it has is not the account's business, but they must be the best ones. */
    private void podium() {
        Map<String, List<Play>> plays = byPerson(playsOf(room.account.lesson()));
        List<String> here = room.pupils().stream().map(room.account::personOf).toList();
        room.removed().stream()
                .map(room.account::personOf)
                .filter(person -> !here.contains(person))
                .forEach(plays::remove);
        List<Long> wins = plays.values().stream()
                .map(own -> count(own, Play.Outcome.WON))
                .filter(won -> won > 0)
                .sorted(Comparator.reverseOrder())
                .toList();
        List<Long> shown = room.session().views().stream()
                .filter(LessonView.class::isInstance)
                .flatMap(view -> ((LessonView) view).top().stream())
                .map(pupil -> (long) pupil.won())
                .toList();
        assertThat(shown)
                .as("the podium")
                .isEqualTo(wins.stream().limit(Math.max(1, shown.size())).toList());
    }

    private void requireRightPeople(JsonNode rows) {
        assertThat(Json.each(rows, "id"))
                .as("the rows")
                .doesNotHaveDuplicates()
                .noneMatch(room.account.erased()::contains);
        for (RoomView.PupilRow pupil : room.room().lesson().roster()) {
            rows.valueStream()
                    .filter(row -> text(row, "id").equals(pupil.id()))
                    .forEach(row -> assertThat(text(row, "name"))
                            .as("the name of " + pupil.id())
                            .isEqualTo(pupil.name()));
        }
    }

    private static void requireEqual(String what, List<String> actual, List<String> expected) {
        List<String> missing = new ArrayList<>(expected);
        List<String> surplus =
                actual.stream().filter(line -> !missing.remove(line)).toList();
        if (!missing.isEmpty() || !surplus.isEmpty()) {
            throw new AssertionError(what + " lacks " + missing + " and should not have " + surplus);
        }
    }

    private Stream<Play> playsOf(int lesson) {
        return room.account.reported().filter(play -> play.lesson == lesson);
    }

    private static Map<String, List<Play>> byPerson(Stream<Play> plays) {
        return plays.collect(Collectors.groupingBy(play -> play.person, HashMap::new, Collectors.toList()));
    }

    private static long count(List<Play> plays, Play.Outcome outcome) {
        return plays.stream().filter(play -> play.outcome == outcome).count();
    }

    private static List<String> misspellings(JsonNode word) {
        return word.get("misspellings").valueStream().map(JsonNode::asString).toList();
    }

    private static String line(Object... parts) {
        return Stream.of(parts).map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static String text(JsonNode object, String field) {
        return object.get(field).asString();
    }

    private static JsonNode json(CompletableFuture<?> view) {
        return Json.MAPPER.valueToTree(get(view));
    }
}
