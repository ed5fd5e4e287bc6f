package dev.recess.lists.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** What a column's heading says that it holds, in English, Spanish, French or German. The first match counts. */
public enum Heading {
    WORD("(?:(?:spelling|vocabulary|vocab|sight|target|key|new|the|english) )?(?:words?|terms?)(?: s)?|vocabulary|vocab"
            + "|spellings?|keywords?|headword|front|palabras?|terminos?|vocabulario|mots?|termes?|vocabulaire|recto"
            + "|wort|worter|woerter|lernwort|lernworter|begriffe?|vokabeln?|vorderseite"),
    // Where a sheet has several kinds of clue, the earliest of these four is used.
    HINT("(?:hints?|clues?|pistas?|indices?|hinweise?|tipps?)(?: s)?"),
    DEFINITION("(?:\\p{L}+ ){0,2}(?:definitions?|meanings?)(?: s)?|def|description|explanation|what it means"
            + "|back|definicion(?:es)?|significados?|descripcion|sens|signification|verso|bedeutung|erklarung"
            + "|beschreibung|ruckseite|translations?|traduccion|traduction|ubersetzung"),
    PICTURE("pictures?|emojis?|images?|icons?|imagen|dibujo|bild"),
    EXAMPLE("(?:example |sample |dictation )?sentences?|examples?|synonyms?|ejemplos?|oracion|frase|exemples?|phrase"
            + "|beispiel|beispielsatz|satz"),
    FIRST_NAME("(?:student |students |student s |pupil |child |child s |legal )?(?:first|given|fore) ?names?|first"
            + "|prenoms?|vornamen?|rufname|primer nombre"),
    LAST_NAME("(?:student |students |student s |pupil |child |child s |legal )?(?:(?:last|family|sur) ?names?"
            + "|last initial)|last|(?:primer )?apellidos?|nom de famille|nachnamen?|familienname"),
    NAME("(?:(?:student|pupil|child|learner)s?(?: s)? ?|full ?|display )?names?(?: last first| first last)?|students?"
            + "|pupils?|child|children|learners?|nombres?(?: completo| y apellidos?| del (?:alumno|estudiante))?"
            + "|apellidos y nombres?|alumn[oa]s?(?: a)?|estudiantes?|noms?(?: complet| de l eleve| (?:et )?prenom)?"
            + "|eleves?|namen|schuler(?: ?in| ?innen)?|name vorname|last first|last name first name"),
    CONTACT("(?:\\p{L}+ ){0,2}(?:e ?mail(?: address| adresse)?|username|login|(?:user|login|student) id)"
            + "|correo(?: electronico)?|courriel"),
    ROLE("role|rol|rolle|user type"),
    NUMBER("#|no|nr|n|num|number|item|id|numero|nummer"),
    /** A heading over more words, such as "Week 2" or "Challenge words". */
    GROUP("(?:\\p{L}+ )?(?:" + Titles.PARTS + "|word) ?#?(?:\\d+\\p{L}?|[a-f]|" + Titles.COUNTS + ")(?: .*)?"
            + "|(?:\\S+ ){1,3}words|\\d+(?:st|nd|rd|th) grade"),
    LANGUAGE("english|spanish|french|german|italian|portuguese|chinese|japanese|arabic|latin|ingles|espanol|frances"
            + "|aleman|anglais|francais|espagnol|allemand|englisch|deutsch|spanisch|franzosisch"),
    DETAIL(Titles.PARTS + "|part of speech|pos|word (?:class|type)|type|category|topic|theme|tags?|notes?|remarks?"
            + "|comments?|date|difficulty|syllables|letters|length|points|score|pronunciation|pattern|section|status"
            + "|wortart|artikel|categoria|categorie|notas|remarques?|bemerkung(?:en)?"),
    UNKNOWN("(?!)");

    private static final Pattern REMARK = Pattern.compile(" (?:optional|required)$");

    private final Pattern pattern;

    Heading(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    public static Heading of(String text) {
        if (text.isEmpty() || text.length() > 60 || text.contains("__")) {
            return UNKNOWN;
        }
        String key = REMARK.matcher(Text.key(text)).replaceFirst("");
        if (!key.equals("#") && !Text.hasLetter(key)) {
            return UNKNOWN;
        }
        return Arrays.stream(values())
                .filter(heading -> heading.pattern.matcher(key).matches())
                .findFirst()
                .orElse(UNKNOWN);
    }

    public static List<Heading> of(Row row) {
        return row.cells().stream().map(Cell::heading).toList();
    }

    /**
     * Whether a row can only be headings. Most headings are also words that a child might be learning, so it takes two
     * that belong together.
     */
    public static boolean isRowOf(Row row) {
        List<Cell> cells = row.filled();
        if (cells.size() < 2) {
            return false;
        }
        List<Heading> known = cells.stream()
                .limit(12)
                .map(Cell::heading)
                .filter(heading -> heading != UNKNOWN)
                .toList();
        boolean capitals = cells.stream().limit(12).noneMatch(cell -> Text.startsLowerCase(cell.text()));
        boolean mostKnown = 2 * known.size() > Math.min(cells.size(), 12);
        if (known.size() < 2 || !(capitals || mostKnown)) {
            return false;
        }
        return known.stream().anyMatch(heading -> heading == WORD || heading.isPersonal())
                || known.stream().filter(heading -> heading == GROUP).count() >= 2
                || known.stream().filter(heading -> heading == LANGUAGE).count() >= 2;
    }

    public boolean isClue() {
        return this == HINT || this == DEFINITION || this == PICTURE || this == EXAMPLE;
    }

    public boolean isName() {
        return this == FIRST_NAME || this == LAST_NAME || this == NAME;
    }

    public boolean isPersonal() {
        return isName() || this == CONTACT;
    }
}
