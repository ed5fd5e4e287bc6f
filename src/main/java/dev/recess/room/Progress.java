package dev.recess.room;

import java.util.List;
import java.util.Map;

/**
 * What one person's finished games have left behind.
 *
 * @param profile who they were at the time, so that a report keeps a pupil who has left
 * @param notes by game, what it gets back at their next deal
 * @param partners the members whom they played with lately
 */
public record Progress(Profile profile, Scorecard scorecard, Map<String, String> notes, List<String> partners) {

    static Progress none(Profile profile) {
        return new Progress(profile, Scorecard.BLANK, Map.of(), List.of());
    }

    public Progress withNotes(Map<String, String> next) {
        return new Progress(profile, scorecard, next, partners);
    }
}
