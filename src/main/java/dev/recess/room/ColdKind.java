package dev.recess.room;

import dev.recess.game.WordList;

/**
 * One kind of cold record. These stay in the store and are read when they are needed, so they can pile up without
 * making their room slower to open or larger in memory.
 *
 * @param prefix a record's id is added to this to name its saved part, so it must never change
 */
public record ColdKind<T>(String prefix, Class<T> type) {

    /** The host's own lists, by id. */
    public static final ColdKind<WordList> WORD_LISTS = new ColdKind<>("list/", WordList.class);

    public String nameOf(String id) {
        return prefix + id;
    }
}
