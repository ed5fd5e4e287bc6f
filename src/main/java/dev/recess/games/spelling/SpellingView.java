package dev.recess.games.spelling;

import dev.recess.games.spelling.rules.OpenWord;
import dev.recess.games.spelling.rules.Prompt;
import dev.recess.games.spelling.rules.Sitting;
import dev.recess.games.spelling.rules.SpellingLevel;
import dev.recess.words.RightLetters;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sitting as one viewer may know it. The player's device gets the word, since it has to say it. A spectator gets
 * nothing that spells it: the projector is one, and the player can see that.
 *
 * @param number which word this is, from 1 to {@code length}, which grows when a word is missed
 * @param sentence to be spoken only, since it may hold the word
 * @param hint the sentence or clue with the word blanked out, to be shown
 * @param alphabet the keys at the level {@code type}
 * @param kept the word's places, with the letters that stay. Null at {@code type} until a miss, as it tells the length.
 * @param guide the same places, with the letters that are shown to be copied
 * @param words those that have been built, in order
 */
record SpellingView(
        int number,
        int length,
        SpellingLevel level,
        String language,
        boolean again,
        @Nullable String say,
        @Nullable String sentence,
        @Nullable String picture,
        @Nullable String hint,
        @Nullable List<String> tiles,
        @Nullable List<String> alphabet,
        @Nullable List<@Nullable String> kept,
        @Nullable List<@Nullable String> guide,
        int misses,
        List<Built> words) {

    /** @param word null for a spectator while the sitting runs, since it may come round again */
    record Built(@Nullable String word, @Nullable String picture, String language, int misses, boolean again) {}

    static SpellingView of(Sitting sitting, @Nullable Integer seat) {
        Prompt prompt = sitting.prompt();
        OpenWord open = sitting.open();
        OpenWord own = seat == null ? null : open;
        String text = own == null ? null : prompt.text();
        boolean placesShown = own != null && (own.tiles() != null || own.misses() > 0);
        List<String> letters = prompt.letters();
        return new SpellingView(
                sitting.number(),
                sitting.prompts().size(),
                prompt.level(),
                prompt.language(),
                prompt.again(),
                own == null ? null : prompt.word(),
                text,
                open == null ? null : prompt.picture(),
                own == null ? null : prompt.textWithGap(),
                open == null ? null : open.tiles(),
                own == null || own.tiles() != null ? null : sitting.keys(),
                own != null && placesShown ? RightLetters.showing(letters, own.right()) : null,
                own != null && placesShown ? RightLetters.showing(letters, own.guided(letters)) : null,
                open == null ? 0 : open.misses(),
                built(sitting, seat != null || sitting.finished()));
    }

    private static List<Built> built(Sitting sitting, boolean spelt) {
        List<Built> words = new ArrayList<>();
        for (int misses : sitting.misses()) {
            Prompt prompt = sitting.prompts().get(words.size());
            words.add(new Built(
                    spelt ? prompt.word() : null, prompt.picture(), prompt.language(), misses, prompt.again()));
        }
        return words;
    }
}
