package dev.recess.lists.words;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Found;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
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

/** Makes entries of the picked cells: takes off labels, marks and notes, and spells out endings and alternatives. */
final class Entries {

    private static final String MARKS = "*†‡•◦▪●^※§✓★☆¹²³⁰⁴-⁹";
    private static final Pattern FOOTNOTE_MARK = Pattern.compile("[" + MARKS + "]$");
    private static final Pattern AROUND = Pattern.compile(
            "^[M ]++|(?<![M ,;])(?:[M ,;]++$|[M]++(?= ?[(\\[/]))|(?<=\\p{L}{3})[+#]$".replace("M", MARKS));
    private static final Pattern QUOTED = Pattern.compile("[\"“„«] ?([^\"“”„«»]+?) ?[\"”“»]");
    /** The "and" and the full stop of "cat, dog, and hen.", but not the stop of "Mrs." or "etc.". */
    private static final Pattern LAST_OF_A_SENTENCE =
            Pattern.compile("^(?:and|und|et|y) |(?<=\\p{Ll}{3})(?<!etc|Prof)\\.$");

    private static final String USUAL_ENDING = "e?s|e?d|ing|(?:al)?ly|e[nr]?|est|n|[ao]s?|in(?:nen)?|[lnstv]e|ies";
    private static final Pattern ENDING = Pattern.compile("[-–] ?\\p{Ll}++|" + USUAL_ENDING);
    private static final Pattern OTHER_FORM = Pattern.compile("[-–¨].*|[aeo]s?|in(?:nen)?|[lnstv]e|der|die|das");
    /** The letter that an ending replaces: amigo(a), baby(ies), make(ing), heureux(se), leaf(ves). */
    private static final Pattern JOINT =
            Pattern.compile("(?:o(?=\\+a)|y(?=\\+i[^n])|(?<!e)e(?=\\+[ie])|x(?=\\+s)|f(?=\\+v))?\\+");

    private final ReadContext context;
    private final List<Found<Entry>> all = new ArrayList<>();

    Entries(ReadContext context) {
        this.context = context;
    }

    static boolean hasFootnoteMark(String text) {
        return FOOTNOTE_MARK.matcher(text).find();
    }

    List<Found<Entry>> all() {
        return all;
    }

    void add(Pick pick) {
        String text = pick.first().item();
        String clue = pick.second().text();
        if (text.isEmpty()) {
            context.skip(pick.row(), clue, Reason.NO_WORD);
        } else if (text.length() > 2 * ListLimits.WORD_LENGTH || !Text.hasLetter(text) || Mojibake.in(text)) {
            keep(pick, text, clue);
        } else {
            List<Cell> labelled = Definitions.split(pick.first());
            if (labelled.size() > 1
                    && !labelled.get(1).isEmpty()
                    && Titles.isBonus(labelled.get(0).item())) {
                context.skip(pick.row(), labelled.get(0).item(), Reason.LABEL);
                text = labelled.get(1).item();
            }
            boolean last = pick.extra() == Pick.NONE
                    && pick.main() > 1
                    && pick.main() + 1 == pick.row().cells().size();
            withoutNotes(
                    pick,
                    trim(
                            last && pick.first().raw().startsWith(" ")
                                    ? LAST_OF_A_SENTENCE.matcher(text).replaceAll("")
                                    : text),
                    clue);
        }
    }

    /** Brackets hold an ending, as in "careful(ly)", or a note, which is the clue if there is no other. */
    private void withoutNotes(Pick pick, String text, String given) {
        String clue = given;
        StringBuilder word = new StringBuilder();
        List<UnaryOperator<String>> forms = new ArrayList<>();
        Matcher brackets = Text.BRACKETS.matcher(text);
        int end = 0;
        while (brackets.find(end)) {
            String before = word.append(text, end, brackets.start()).toString().stripTrailing();
            String note =
                    text.substring(brackets.start() + 1, brackets.end() - 1).strip();
            end = brackets.end();
            boolean joined = before.isEmpty()
                    ? end < text.length() && text.charAt(end) != ' '
                    : before.length() == word.length();
            List<String> endings = List.of(note.split(" ?[,/] ?", 6));
            if (!note.matches("v|adj|adv|noun|verb|pl")
                    && (joined || !Definitions.isGrammar(note))
                    && endings.stream()
                            .allMatch(part ->
                                    ENDING.matcher(part).matches() || (joined && part.matches("\\p{Ll}{1,4}")))) {
                endings.forEach(ending -> forms.add(whole -> withEnding(whole, before.length(), ending)));
            } else if (clue.isEmpty() && !before.isEmpty() && isClue(note)) {
                clue = note;
            } else {
                context.skip(pick.row(), brackets.group(), Reason.LABEL);
                if (clue.isEmpty() && !before.isEmpty() && Definitions.isGrammar(note)) {
                    clue = text.substring(end).strip();
                    end = text.length();
                }
            }
        }
        String plain = word.append(text, end, text.length()).toString();
        Set<String> words = new LinkedHashSet<>(alternatives(pick, Text.hasLetter(plain) ? plain : text));
        forms.forEach(form -> words.addAll(alternatives(pick, form.apply(plain))));
        for (String each : words) {
            keep(pick, each, clue);
        }
    }

    private static boolean isClue(String note) {
        return Text.hasLetter(note) && !note.contains("+") && !Definitions.isGrammar(note) && !Titles.isBonus(note);
    }

    private static String withEnding(String word, int at, String ending) {
        String joined = word.substring(0, at) + "+" + ending.replaceFirst("^[-–] ?", "");
        return JOINT.matcher(joined).replaceFirst("") + word.substring(at);
    }

    /** "child/children" is two words, and so is "el/la artista". "amigo/a" and "der Hund, -e" are one with a note. */
    private List<String> alternatives(Pick pick, String text) {
        String whole = trim(Text.tidy(text));
        List<String> parts = List.of(whole.split(context.answer("separator") == null ? " ?[/,;] ?" : " ?/ ?", -1));
        if (parts.size() == 1
                || whole.matches(".*[.!?\\d].?|.*//.*")
                || !Text.most(parts, part -> Text.words(part) <= 3)) {
            return List.of(whole);
        }
        String last = parts.get(parts.size() - 1);
        boolean articles =
                parts.size() == 2 && parts.get(0).length() <= 3 && last.matches("\\S{1,3} .*") && whole.contains("/");
        List<String> words =
                new ArrayList<>(List.of(trim(parts.get(0)) + (articles ? last.substring(last.indexOf(' ')) : "")));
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
    private void keep(Pick pick, String text, String clue) {
        if (all.size() == ListLimits.ENTRIES) {
            throw ListLimits.tooManyEntries();
        }
        int from = Text.afterPictures(text);
        int to = Text.beforePictures(text);
        String picture = from < to ? text.substring(0, from) + text.substring(to) : "";
        String word = picture.isEmpty() || picture.equals("\u200D")
                ? text
                : text.substring(from, to).strip();
        String hint = clue.isEmpty() && !word.equals(text) ? picture : clue;
        all.add(new Found<>(new Entry(word, hint.isEmpty() ? null : hint), pick));
    }
}
