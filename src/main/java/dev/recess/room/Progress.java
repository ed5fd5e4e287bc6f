package dev.recess.room;

import dev.recess.base.BoundedLists;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import java.util.List;
import java.util.Map;

/**
 * What one person's finished games have left behind.
 *
 * @param profile who they were when last in the room, so that a report keeps a pupil who has left
 * @param notes by game id, what each game remembers of them from before the games of {@code history}
 * @param partners the members whom they played with lately
 */
public record Progress(Profile profile, History history, Map<String, String> notes, List<String> partners) {

    private static final int PARTNERS_KEPT = 16;

    public static Progress none(Profile profile) {
        return new Progress(profile, History.EMPTY, Map.of(), List.of());
    }

    /** By game id, what each game remembers of them now. */
    public Map<String, String> remembered() {
        return notesAfter(history.games());
    }

    public Progress with(Profile next) {
        return next.equals(profile) ? this : new Progress(next, history, notes, partners);
    }

    /** A history that is too long has its oldest games summed. */
    public Progress with(History next) {
        return new Progress(profile, next, notes, partners).summing(next.surplus());
    }

    public Progress adding(History more) {
        return with(history.plus(more));
    }

    public Progress withNotes(Map<String, String> next) {
        return new Progress(profile, history, next, partners);
    }

    public Progress withPartner(String member) {
        return new Progress(profile, history, notes, BoundedLists.add(partners, member, PARTNERS_KEPT));
    }

    /** Keeps only the sums of these games, and what they add to the notes. */
    public Progress summing(List<PlayedGame> games) {
        return games.isEmpty() ? this : new Progress(profile, history.summing(games), notesAfter(games), partners);
    }

    private Map<String, String> notesAfter(List<PlayedGame> games) {
        Map<String, String> all = notes;
        for (PlayedGame game : games) {
            all = game.note() == null ? all : game.note().addedTo(all);
        }
        return all;
    }
}
