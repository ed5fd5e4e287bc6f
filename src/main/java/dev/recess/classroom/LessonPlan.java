package dev.recess.classroom;

import dev.recess.base.Maps;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the teacher has prepared for the class and its groups. It stays from lesson to lesson, and does nothing until it
 * is started as a {@link RunningPlan}.
 *
 * @param choices by group, with the empty name for the whole class
 */
public record LessonPlan(Map<String, GameChoice> choices) {

    /** A class has one, so its id is empty. */
    public static final RecordKind<LessonPlan> RECORD = new RecordKind<>("lesson-plan", LessonPlan.class);

    /** Without the groups that nobody is in any more, so the roster bounds this record. */
    public static LessonPlan of(Room room) {
        LessonPlan saved = room.records().all(RECORD).get("");
        return new LessonPlan(saved == null ? Map.of() : Roster.of(room).keepingGroups(saved.choices));
    }

    public static Room following(Room room, GroupChange change) {
        return room.changing(RECORD, all -> Maps.changing(all, each -> new LessonPlan(change.applyTo(each.choices))));
    }

    /** @param choice null for none */
    public LessonPlan with(String group, @Nullable GameChoice choice) {
        return new LessonPlan(choice == null ? Maps.without(choices, group) : Maps.with(choices, group, choice));
    }

    public Room savedIn(Room room) {
        return room.changing(RECORD, all -> choices.isEmpty() ? Map.of() : Map.of("", this));
    }
}
