package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes entries of the picked cells: takes off labels, marks and notes, and spells out endings and alternatives. */
record Entries(Pick pick, ReadContext context) {

    private static final String MARKS = "*†‡•◦▪●^※§✓★☆¹²³⁰⁴-⁹";
    private static final Pattern FOOTNOTE_MARK = Pattern.compile("[" + MARKS + "]$");
    private static final Pattern AROUND = Pattern.compile(
            "^[M ]++|(?<![M ,;])(?:[M ,;]++$|[M]++(?= ?[(\\[/]))|(?<=\\p{L}{3})[+#]$".replace("M", MARKS));
    private static final Pattern QUOTED = Pattern.compile("[\"“„«] ?([^\"“”„«»]+?) ?[\"”“»]");
    /** The full stop of "cat, dog, and hen.", but not the stop of "Mrs." or "etc.". */
    private static final String FULL_STOP = "(?<=\\p{Ll}{3})(?<!etc|Prof)\\.$";

    private static final Pattern ENDING = Pattern.compile(
            "[-–] ?\\p{Ll}++|e?s|e?d|ing|(?:al)?ly|e[nr]?|est|n|[ao]s?|in(?:nen)?|[lnstv]e|ies|trice|euse");
    private static final Pattern JOINED_ENDING = Pattern.compile(ENDING.pattern() + "|\\p{Ll}{1,4}");
    private static final Pattern OTHER_FORM =
            Pattern.compile("[-–¨].*|[aeo]s?|in(?:nen)?|[lnstv]e|trice|euse|ère|der|die|das");

    /** A pronunciation between slashes or a part of speech, which are notes without their brackets. */
    private static final Pattern BARE_NOTE =
            Pattern.compile("(?<=\\S )(?:/[^/ ][^/]*+(?<! )/|(?:n|v|adj|adv|prep)\\.)$");

    static boolean hasFootnoteMark(Row row) {
        return FOOTNOTE_MARK.matcher(row.item()).find();
    }

    List<Entry> all() {
        String text = pick.first().item();
        String clue = pick.second().text();
        if (text.isEmpty()) {
            context.skip(pick.row(), clue, Reason.NO_WORD);
            return List.of();
        }
        boolean plain = text.chars().allMatch(Character::isLetter) || !Text.hasLetter(text);
        if (plain || text.length() > 2 * ListLimits.WORD_LENGTH || Mojibake.in(text)) {
            return List.of(entry(text, clue));
        }
        List<String> labelled = Series.of(Definitions.split(pick.first())).map(Cell::item);
        if (labelled.size() > 1 && !labelled.get(1).isEmpty() && Titles.isBonus(labelled.get(0))) {
            context.skip(pick.row(), labelled.get(0), Reason.LABEL);
            text = labelled.get(1);
        }
        text = BARE_NOTE.matcher(text).replaceFirst("($0)");
        List<String> items = pick.items(pick.endsList() ? text.replaceFirst(FULL_STOP, "") : text);
        return items.stream()
                .flatMap(item -> withoutNotes(trim(item), clue).stream())
                .toList();
    }

    /** Brackets hold an ending, as in "careful(ly)", or a note, which is the clue if there is no other. */
    private List<Entry> withoutNotes(String text, String given) {
        String clue = given;
        StringBuilder word = new StringBuilder();
        List<UnaryOperator<String>> forms = new ArrayList<>();
        int copied = 0;
        for (Matcher brackets = Text.BRACKETS.matcher(text); brackets.find(copied); ) {
            String before = word.append(text, copied, brackets.start()).toString();
            int stem = before.stripTrailing().length();
            boolean agrees =
                    !forms.isEmpty() && text.substring(copied, brackets.start()).matches(" \\p{L}.*");
            copied = brackets.end();
            String note = text.substring(brackets.start() + 1, copied - 1).strip();
            boolean joined = stem == 0 ? copied < text.length() && text.charAt(copied) != ' ' : stem == word.length();
            List<String> endings =
                    Stream.of(note.split(" ?[,/] ?", 6)).distinct().toList();
            boolean grammar = joined ? note.matches("v|adj|adv|noun|verb|pl") : Definitions.isGrammar(note);
            boolean ownWord = joined
                    && copied == text.length()
                    && !ENDING.matcher(note).matches()
                    && Endings.isOwnWord(before, note);
            if (!grammar && !ownWord && Series.of(endings).all((joined ? JOINED_ENDING : ENDING).asMatchPredicate())) {
                if (agrees) {
                    // The endings of "un(e) ami(e)" go together.
                    forms.replaceAll(form -> whole -> form.apply(Endings.join(whole, stem, endings.get(0))));
                } else {
                    endings.forEach(ending -> forms.add(whole -> Endings.join(whole, stem, ending)));
                }
            } else if (clue.isEmpty() && stem > 0 && isClue(note)) {
                clue = note;
            } else {
                context.skip(pick.row(), brackets.group(), Reason.LABEL);
                if (clue.isEmpty() && stem > 0 && grammar) {
                    clue = text.substring(copied).strip();
                    copied = text.length();
                }
            }
        }
        String plain = word.append(text, copied, text.length()).toString();
        Set<String> words = new LinkedHashSet<>(alternatives(Text.hasLetter(plain) ? plain : text));
        forms.forEach(form -> words.addAll(alternatives(form.apply(plain))));
        String hint = clue;
        return words.stream().map(each -> entry(each, hint)).toList();
    }

    private static boolean isClue(String note) {
        return Text.hasLetter(note) && !note.contains("+") && !Definitions.isGrammar(note) && !Titles.isBonus(note);
    }

    /** "child/children" is two words, and so is "el/la artista". "amigo/a" and "der Hund, -e" are one with a note. */
    private List<String> alternatives(String text) {
        String whole = trim(Text.tidy(text));
        List<String> parts = List.of(whole.split(context.answer("separator") == null ? " ?[/,;、，；،] ?" : " ?/ ?", -1));
        if (whole.matches(".*[.!?\\d].?|.*(?://|[<&]).*") || !Series.of(parts).most(part -> Text.words(part) <= 3)) {
            return List.of(whole);
        }
        // Two articles share the noun after them.
        String noun = whole.matches("\\S{1,3}/\\S{1,3} [^/]+") ? whole.substring(whole.indexOf(' ')) : "";
        List<String> words = new ArrayList<>(List.of(trim(parts.get(0)) + noun));
        for (String part : parts.subList(1, parts.size())) {
            if (parts.get(0).length() > 3 && OTHER_FORM.matcher(part).matches()) {
                context.skip(pick.row(), part, Reason.LABEL);
            } else {
                words.add(trim(part));
            }
        }
        return words.stream().filter(word -> !word.isEmpty()).toList();
    }

    private static String trim(String text) {
        String bare = AROUND.matcher(text).replaceAll("");
        Matcher quoted = QUOTED.matcher(bare);
        return quoted.matches() ? quoted.group(1) : bare;
    }

    /** An emoji before or after a word is its clue. A Persian or Hindi word can end in a joiner, which is no emoji. */
    private static Entry entry(String text, String clue) {
        int from = Text.afterPictures(text);
        int to = Text.beforePictures(text);
        String picture = from < to ? text.substring(0, from) + text.substring(to) : "";
        String word = picture.isEmpty() || picture.equals("\u200D")
                ? text
                : text.substring(from, to).strip();
        String hint = clue.isEmpty() && !word.equals(text) ? picture : clue;
        return new Entry(word, hint.isEmpty() ? null : hint);
    }
}
