package dev.recess.classroom.view;

import dev.recess.classroom.TestPaper;
import dev.recess.game.Attempt;
import dev.recess.room.Room;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** A class's tests, the newest first. */
public record TestsView(List<TestRow> tests) {

    /** @param length how many words it has */
    public record TestRow(int id, int lesson, Instant at, Attempt.Source list, int length) {}

    public static TestsView of(Collection<TestPaper.Summary> tests, Room room) {
        return new TestsView(tests.stream()
                .filter(test -> test.hasReport(room))
                .sorted(Comparator.comparingInt(TestPaper.Summary::id).reversed())
                .map(test -> new TestRow(
                        test.id(), test.lesson(), Instant.ofEpochMilli(test.at()), test.list(), test.length()))
                .toList());
    }
}
