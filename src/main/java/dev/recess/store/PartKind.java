package dev.recess.store;

import dev.recess.classroom.Assignments;
import dev.recess.classroom.Cards;
import dev.recess.classroom.ClassGoal;
import dev.recess.classroom.Family;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.LastChoices;
import dev.recess.classroom.LessonPlan;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.classroom.RunningPlan;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.classroom.progress.Totals;
import dev.recess.friends.Evening;
import dev.recess.room.ColdKind;
import dev.recess.room.Header;
import dev.recess.room.RecordKind;
import dev.recess.room.SeatMoves;
import dev.recess.room.Table;
import dev.recess.room.saving.Parts;
import dev.recess.room.seating.MatchPoints;
import dev.recess.room.tournament.Tournament;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A kind of saved part, and how its older versions are read. See {@code docs/saved-data.md}.
 *
 * @param prefix what the names of these parts start with
 * @param upgrades one edit of the saved JSON for each change to the type, oldest first. Only ever append.
 */
record PartKind(String prefix, Class<?> type, List<Consumer<ObjectNode>> upgrades) {

    static final List<PartKind> ALL = List.of(
            of(Parts.HEADER, Header.class),
            of(Parts.TABLE, Table.class).upgradedBy(ResultUpgrades::addJournal),
            of(ColdKind.WORD_LISTS)
                    .upgradedBy(list ->
                            list.putNull("unplayable").putNull("addedWith").putArray("allowed")),
            of(RecordKind.PROGRESS).upgradedBy(ResultUpgrades::addHistoryAndVocabulary),
            of(MatchPoints.RECORDS),
            of(Tournament.RECORD),
            of(Evening.RECORD),
            of(SeatMoves.RECORD),
            of(PracticeLog.RECORDS),
            of(Totals.OF_LESSONS),
            of(Totals.OF_PRACTICE),
            of(Assignments.RECORD),
            of(LessonPlan.RECORD),
            of(RunningPlan.RECORD),
            of(LastChoices.RECORD),
            of(ClassGoal.RECORD),
            of(Together.RECORD),
            of(TestPaper.RECORDS),
            of(Family.RECORD),
            of(Cards.KEYS),
            of(Cards.TOKENS),
            of(Roster.RECORD).upgradedBy(PartKind::lastingPupils),
            of(GroupPlans.RECORDS),
            of(Report.RECORDS).upgradedBy(ResultUpgrades::addHistories));

    static PartKind of(String prefix, Class<?> type) {
        return new PartKind(prefix, type, List.of());
    }

    static PartKind of(RecordKind<?> records) {
        return of(records.prefix(), records.type());
    }

    static PartKind of(ColdKind<?> records) {
        return of(records.prefix(), records.type());
    }

    String name() {
        return prefix.replace("/", "");
    }

    /** This kind at its next version. */
    PartKind upgradedBy(Consumer<ObjectNode> step) {
        return new PartKind(
                prefix, type, Stream.concat(upgrades.stream(), Stream.of(step)).toList());
    }

    /** Animals go by place in the list, so that every read gives the same ones until the roster is next saved. */
    private static void lastingPupils(ObjectNode roster) {
        roster.putArray("former");
        int place = 0;
        for (JsonNode pupil : roster.required("pupils")) {
            ((ObjectNode) pupil)
                    .put(
                            "animal",
                            Roster.ANIMALS.get(place++ % Roster.ANIMALS.size()).id())
                    .put("ownLabel", false)
                    .putNull("group")
                    .putNull("fingerprint");
        }
    }
}
