package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** What a column's heading says that it holds, in English, Spanish, French or German. The first match counts. */
public enum Heading {
    WORD("(?:(?:spelling|vocabulary|vocab|sight|target|key|new|the|english) )?(?:words?|terms?)(?: s)?|vocabulary|vocab"
            + "|spellings?|keywords?|headword|front|palabras?|terminos?|vocabulario|mots?|termes?|vocabulaire|recto"
            + "|wort|worter|woerter|lernwort|lernworter|begriffe?|vokabeln?|vorderseite"),
    // Where a sheet has several kinds of clue, the earliest of these five is used.
    HINT("(?:hints?|clues?|pistas?|indices?|hinweise?|tipps?)(?: s)?"),
    DEFINITION("(?:\\p{L}+ ){0,2}(?:definitions?|meanings?)(?: s)?|def|description|explanation|what it means"
            + "|back|definicion(?:es)?|significados?|descripcion|sens|signification|verso|bedeutung|erklarung"
            + "|beschreibung|ruckseite|translations?|traduccion|traduction|ubersetzung"),
    QUESTION("(?:questions?|preguntas?|fragen?)(?: text| prompt| max .*)?|prompt"),
    PICTURE("pictures?|emojis?|images?|icons?|imagen|dibujo|bild"),
    EXAMPLE("(?:example |sample |dictation )?sentences?|examples?|synonyms?|ejemplos?|oracion|frase|exemples?|phrase"
            + "|beispiel|beispielsatz|satz"),
    /** A quiz's right answer, or the number of the option that is right. */
    ANSWER("(?:correct|right) (?:answers?|options?|choice)(?: (?!\\d).*| 1)?|correct|answer(?: key)?|solution"
            + "|respuesta(?: correcta)?|(?:bonne )?reponse(?: correcte)?|(?:richtige )?antwort|losung"),
    OPTION("(?:answer|option|choice|respuesta|opcion|reponse|antwort) ?[1-9a-f](?: .*)?|[a-f]"),
    FIRST_NAME(Titles.WHOSE
            + "(?:first|given|fore|christian|f) ?names?|(?:student )?first|prenoms?|vornamen?|rufname|primer nombre"),
    LAST_NAME(Titles.WHOSE + "(?:(?:last|family|sur|l) ?names?|last initial)|(?:student )?last|(?:primer )?apellidos?"
            + "|apellido (?:1|paterno)|nom de famille|nachnamen?|familienname"),
    /** A whole name that starts with the family name. */
    LAST_FIRST(Titles.WHOSE + "(?:name )?(?:last|sur) ?(?:name ?)?(?:first|fore) ?(?:name|middle|mi?)?|sortable name"
            + "|apellidos (?:y )?nombres?|nom (?:et )?prenom|(?:nach)?name vorname"),
    NAME(Titles.WHOSE
            + "(?:full ?|display ?)?names?(?: first last)?|name of (?:student|pupil|child)|students?|first ?last"
            + "|pupils?|child|children|learners?|nombres?(?: completo| y apellidos?| del (?:alumno|estudiante))?"
            + "|alumn[oa]s?(?: a)?|estudiantes?|noms?(?: complet| de l eleve)?|eleves?|namen|schuler(?: ?in| ?innen)?"),
    CONTACT(
            "(?:\\p{L}+ ){0,2}(?:e ?mail(?: address| adresse)?|user ?names?|login(?: ?name)?|(?:user|login|student) ?id)"
                    + "|correo(?: electronico)?|courriel|benutzername|(?:nombre de )?usuario|identifiant|nom d utilisateur"),
    ROLE("role|rol|rolle|user type"),
    NUMBER("#|no|nr|n|num|number|item|id|numero|nummer|question (?:#|no|number)"),
    /** A heading over more words, such as "Week 2" or "Challenge words". */
    GROUP("(?:\\p{L}+ )?(?:" + Titles.PARTS + "|word) ?#?(?:\\d+\\p{L}?|[a-f]|" + Titles.COUNTS + ")(?: .*)?"
            + "|(?:\\S+ ){1,3}words|\\d+(?:st|nd|rd|th) grade|" + Weeks.HEADING),
    LANGUAGE(
            "english|spanish|french|german|italian|portuguese|chinese|japanese|arabic|latin|ingles|espanol|frances"
                    + "|aleman|anglais|francais|espagnol|allemand|englisch|deutsch|spanisch|franzosisch|dutch|polish|russian|turkish|ukrainian|korean|hindi|welsh|latein|italiano"),
    DETAIL(Titles.PARTS + "|part of speech|pos|word (?:class|type)|type|category|topic|theme|tags?|notes?|remarks?"
            + "|comments?|(?:test |start )?dates?|difficulty|syllables|letters|length|points|score|pronunciation|section|status"
            + "|(?:spelling |phonics )?(?:focus|rule|pattern|skill)"
            + "|wortart|artikel|categoria|categorie|notas|remarques?|bemerkung(?:en)?"),
    UNKNOWN("(?!)");

    private static final Pattern REMARK = Pattern.compile(" (?:optional|required)$");

    /** Most cells are no heading, and one match finds that out. */
    private static final Pattern ANY =
            Pattern.compile(String.join("|", Series.of(List.of(values())).map(each -> each.pattern.pattern())));

    private final Pattern pattern;

    Heading(String pattern) {
        this.pattern = Pattern.compile(pattern);
    }

    public static Heading of(String text) {
        if (text.length() > ListLimits.WORD_LENGTH
                || text.contains("__")
                || !(Text.hasLetter(text) || text.equals("#"))) {
            return UNKNOWN;
        }
        String key = REMARK.matcher(Text.key(text)).replaceFirst("");
        for (Heading heading : ANY.matcher(key).matches() ? values() : new Heading[0]) {
            if (heading.pattern.matcher(key).matches()) {
                return heading;
            }
        }
        // "Word (English)" is a heading, and "word (a unit of language)" an entry.
        String bare = Text.withoutBrackets(text);
        return Text.capitalised(text) && !bare.equals(text) ? of(bare) : UNKNOWN;
    }

    /**
     * Whether a row can only be headings. Most headings are also words that a child might be learning, so it takes two
     * that belong together.
     */
    public static boolean isRowOf(Row row) {
        Row start = row.with(row.parts().stream().limit(12).toList());
        List<Heading> known = new ArrayList<>(start.map(Cell::heading));
        known.removeAll(List.of(UNKNOWN, OPTION));
        boolean quiz = known.contains(ANSWER) && known.stream().anyMatch(Heading::isClue);
        boolean together = known.stream().anyMatch(heading -> heading == WORD || heading.isPersonal())
                || Math.max(Collections.frequency(known, GROUP), Collections.frequency(known, LANGUAGE)) > 1;
        boolean clear = !start.any(Cell::isLowerCase) || start.most(cell -> cell.heading() != UNKNOWN);
        return (known.size() > 1 && clear && (together || quiz))
                || (known.contains(QUESTION) && start.any(cell -> cell.heading() == OPTION && cell.hasDigit()));
    }

    public boolean isWords() {
        return this == WORD || this == GROUP || this == ANSWER;
    }

    public boolean canBeWords() {
        return isWords() || this == UNKNOWN || this == LANGUAGE || this == NAME || this == OPTION;
    }

    public boolean isClue() {
        return this == HINT || this == DEFINITION || this == QUESTION || this == PICTURE || this == EXAMPLE;
    }

    public boolean isName() {
        return this == FIRST_NAME || this == LAST_NAME || this == LAST_FIRST || this == NAME;
    }

    public boolean isPersonal() {
        return isName() || this == CONTACT;
    }
}
