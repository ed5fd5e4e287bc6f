package dev.recess.classroom;

import dev.recess.results.History;
import dev.recess.room.ColdKind;

/** What one pupil has played between lessons. Their latest sittings are in their {@code Progress} until they are added. */
public record PracticeLog(History history) {

    /** By roster id. */
    public static final ColdKind<PracticeLog> RECORDS = new ColdKind<>("practice/", PracticeLog.class);

    public static final PracticeLog EMPTY = new PracticeLog(History.EMPTY);

    /** Ten words on every school day of a year. */
    private static final int MOST_WORDS = 2_000;

    public PracticeLog plus(History more) {
        History all = history.plus(more.withoutNotes());
        return new PracticeLog(all.summing(all.surplus(MOST_WORDS)));
    }
}
