package dev.recess.operator;

import dev.recess.classroom.view.ReportView;
import dev.recess.game.MetWord;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a class keeps about one pupil, and nothing about any other.
 *
 * @param ownGame the id of the game that they were given in this lesson, if it is not their group's or the class's
 * @param nameFingerprint whether a hash of the full name is kept. The hash would let the reader test guesses of it.
 * @param cards how many printed cards work
 * @param members who they are in the room just now
 * @param lessons oldest first
 * @param chosenForTests the tests that were set for them and not for the whole class. Their answers are in the lessons.
 * @param practice what they have played between lessons
 * @param words where they stand with each list word
 * @param gameNotes by game id, what each game remembers of them, in the game's own notation
 * @param complete false if words are left out because a round is running, or a record is damaged
 */
public record PupilExport(
        Instant exportedAt,
        String room,
        PupilList.KnownPupil pupil,
        @Nullable String group,
        @Nullable String ownGame,
        boolean nameFingerprint,
        int cards,
        List<ExportedMember> members,
        List<ExportedLesson> lessons,
        List<Integer> chosenForTests,
        ReportView.PupilResults practice,
        List<MetWord> words,
        Map<String, String> gameNotes,
        boolean complete) {

    public record ExportedMember(
            String id,
            String name,
            Instant joinedAt,
            @Nullable Instant awaySince,
            @Nullable Integer tournamentPoints) {}

    /** @param endedAt null while the lesson runs */
    public record ExportedLesson(
            int lesson, Instant openedAt, @Nullable Instant endedAt, ReportView.PupilResults results) {}
}
