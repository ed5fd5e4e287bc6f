package dev.recess.words;

import dev.recess.game.GameContext;
import dev.recess.game.WordList;
import java.util.Locale;
import java.util.Optional;

/** Finds the word list that a game's options name: a built-in one, or one of the room's own. */
public final class ListLookup {

    public static final String EASIEST = "en-1";

    private ListLookup() {}

    public static Optional<WordList> find(String id, GameContext context) {
        return BuiltInLists.find(id)
                .or(() -> Optional.ofNullable(context.lists().apply(id)));
    }

    /** The easiest built-in list of a language, or else of English. */
    public static WordList starter(Locale language) {
        return BuiltInLists.find(language.getLanguage() + "-1")
                .or(() -> BuiltInLists.find(EASIEST))
                .orElseThrow();
    }
}
