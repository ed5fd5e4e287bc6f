package dev.recess.lists.words;

import dev.recess.lists.sheet.Text;
import dev.recess.words.Dictionary;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spells out the form that a word and its ending stand for, as "knives" for "knife(ves)". */
final class Endings {

    /** The letter that an ending replaces: amigo(a), baby(ies), make(ing), heureux(se), leaf(ves). */
    private static final Pattern JOINT =
            Pattern.compile("(?:o(?=\\+a)|y(?=\\+i[^n])|(?<!e)e(?=\\+[ie])|x(?=\\+s)|f(?=\\+v))?\\+");

    /** Where German puts an umlaut, which in "au" is on the a. */
    private static final Pattern LAST_BACK_VOWEL = Pattern.compile("(?i)[aou](?=u?[^aeiouäöü]*+$)");

    private Endings() {}

    /** Puts the ending into the text at this index. The dictionaries that know the word correct the joint. */
    static String join(String text, int at, String given) {
        String ending = given.replaceFirst("^[-–] ?", "");
        String stem = text.substring(0, at);
        String rest = text.substring(at);
        String usual = JOINT.matcher(stem + "+" + ending).replaceFirst("") + rest;
        if (at < 3 || !rest.isBlank() || knownWith(stem, usual)) {
            return usual;
        }
        // As in happy(ness), run(ing), gentle(ly), ratón(es) and Arzt(in).
        String unstressed =
                Text.tidy(Normalizer.normalize(stem, Normalizer.Form.NFD).replace("\u0301", ""));
        String umlauted = Text.tidy(LAST_BACK_VOWEL.matcher(stem).replaceFirst("$0\u0308"));
        List<String> respelt = List.of(
                stem.replaceFirst("y$", "i"),
                stem + stem.charAt(at - 1),
                ending.equals("ly") ? stem.replaceFirst("le$", "") : stem,
                unstressed,
                umlauted);
        // An ending is longer than what it replaces, and leaves three letters. Cutting more finds unrelated words.
        Stream<String> cut = IntStream.rangeClosed(0, Math.min(ending.length() - 1, at - 3))
                .mapToObj(letters -> stem.substring(0, at - letters));
        return Stream.concat(respelt.stream(), cut)
                .map(start -> start + ending)
                .filter(form -> knownWith(stem, form))
                .findFirst()
                .orElse(usual);
    }

    /** Whether the brackets hold a word that makes none with the one before it, as in "go(went)" but not "snow(man)". */
    static boolean isOwnWord(String stem, String note) {
        return note.length() > 2 && knownWith(stem, note) && !knownWith(stem, join(stem, stem.length(), note));
    }

    private static boolean knownWith(String word, String other) {
        return Stream.of(Dictionary.values()).anyMatch(language -> language.knows(word) && language.knows(other));
    }
}
