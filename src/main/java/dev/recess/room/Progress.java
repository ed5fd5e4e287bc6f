package dev.recess.room;

import dev.recess.base.BoundedLists;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Vocabulary;
import java.util.List;
import java.util.Map;

/**
 * What one person's finished games have left behind.
 *
 * @param profile who they were when last in the room, so that a report keeps a pupil who has left
 * @param notes by game id, what each game remembers of them from before the games of {@code history}
 * @param vocabulary also from before those games
 * @param partners the members whom they played with lately
 */
public record Progress(
        Profile profile, History history, Map<String, String> notes, Vocabulary vocabulary, List<String> partners) {

    private static final int PARTNERS_KEPT = 16;

    public static Progress none(Profile profile) {
        return new Progress(profile, History.EMPTY, Map.of(), Vocabulary.EMPTY, List.of());
    }

    /** By game id, what each game remembers of them now. */
    public Map<String, String> remembered() {
        return notesAfter(history.games());
    }

    public Vocabulary currentVocabulary() {
        return vocabulary.after(history.games());
    }

    public Progress with(Profile next) {
        return next.equals(profile) ? this : new Progress(next, history, notes, vocabulary, partners);
    }

    /** A history that is too long has its oldest games summed. */
    public Progress with(History next) {
        List<PlayedGame> surplus = next.surplus();
        return withHistory(next.summing(surplus), surplus);
    }

    public Progress with(Vocabulary next) {
        return new Progress(profile, history, notes, next, partners);
    }

    public Progress adding(History more) {
        return with(history.plus(more));
    }

    public Progress withNotes(Map<String, String> next) {
        return new Progress(profile, history, next, vocabulary, partners);
    }

    public Progress withPartner(String member) {
        return new Progress(profile, history, notes, vocabulary, BoundedLists.add(partners, member, PARTNERS_KEPT));
    }

    public Progress knowing(Vocabulary more) {
        return new Progress(profile, history, notes, vocabulary.plus(more), partners);
    }

    /** Adds a game of which no more is kept than a count, and what it teaches about them. */
    public Progress counting(PlayedGame game) {
        return withHistory(history.plus(game.withoutWords()).summing(List.of(game.withoutWords())), List.of(game));
    }

    /** What stays with them once their history has been filed. */
    public Progress filed() {
        return history.blank() && partners.isEmpty()
                ? this
                : new Progress(profile, History.EMPTY, remembered(), currentVocabulary(), List.of());
    }

    /** @param dropped the games that leave the history, but stay in the notes and the vocabulary */
    private Progress withHistory(History next, List<PlayedGame> dropped) {

        return new Progress(profile, next, notesAfter(dropped), vocabulary.after(dropped), partners);
    }

    private Map<String, String> notesAfter(List<PlayedGame> games) {
        Map<String, String> all = notes;
        for (PlayedGame game : games) {
            all = game.note() == null ? all : game.note().addedTo(all);
        }
        return all;
    }
}
