package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LettersTest {

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "Cat, en, c|a|t",
                "cafe\u0301, fr, c|a|f|é",
                "IŞIK, tr, ı|ş|ı|k",
                "İzmir, tr, i|z|m|i|r",
                "İzmir, en, i|z|m|i|r",
                "Straße, de, s|t|r|a|ß|e",
                "Κόσμος, el, κ|ό|σ|μ|ο|σ",
                "नमस्ते, hi, न|म|स्ते",
                "น้ำแข็ง, th, น้ำ|แ|ข็|ง",
                "\u1112\u1161\u11AB\u1100\u1173\u11AF, ko, 한|글",
                "שָׁלוֹם, he, שָׁ|ל|וֹ|מ",
                "מלך, he, מ|ל|כ",
                "\uFEDB\uFE98\uFE8E\uFE8F, ar, ك|ت|ا|ب",
                "Mrs., en, m|r|s|.",
                "col•legi, ca, c|o|l|·|l|e|g|i",
                "coŀlegi, ca, c|o|l|·|l|e|g|i",
                "\u200Fكتاب, ar, ك|ت|ا|ب",
                "it’s, en, i|t|'|s",
                "\u00A0a\u00A0 b–c\u00A0, en, a| |b|-|c"
            })
    void tilesAreWholeLettersInLowerCase(String word, Locale language, String tiles) {
        assertThat(String.join("|", Letters.tiles(word, language))).isEqualTo(tiles);
        assertThat(Playable.problem(word, language)).isNull();
        assertThat(Letters.spells(tiles.replace("|", ""), word, language)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "STRASSE, Straße, de, true",
        "ΚΟΣΜΟΣ, κόσμος, el, true",
        "KIR, kır, tr, true",
        "KİR, kir, tr, true",
        "KIR, kir, tr, false",
        "KIT, kit, en, true",
        "ｃａｔ, cat, en, true",
        "cafe, café, fr, false"
    })
    void caseIsIgnoredByTheRulesOfTheLanguage(String guess, String word, Locale language, boolean same) {
        assertThat(Letters.spells(guess, word, language)).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "élève, eleve, true",
        "niño, nino, true",
        "łódź, lodz, true",
        "שָׁלוֹם, שלום, true",
        "कुल, कल, false",
        "กิน, กน, false",
        "한, 하, false"
    })
    void accentsComeOffButVowelSignsStay(String word, String other, boolean same) {
        assertThat(Letters.bare(word).equals(Letters.bare(other))).isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource({
        "A Cat chases cats, cat, A ___ chases ___s",
        "Look at that cat, at, Look ___ that cat",
        "A sunflower is one, flower, A sun___ is one",
        "Un ELEVE apprend, élève, Un ___ apprend",
        "Die STRASSE ist lang, Straße, Die ___ ist lang",
        "I love ice  cream!, ice cream, I love ___!",
        "Mon coeur bat, cœur, Mon ___ bat",
        "Mrs Brown teaches, Mrs., ___ Brown teaches",
        "학교에 가요, 학교, ___에 가요",
        "👩‍🚒, firefighter, 👩‍🚒"
    })
    void theAnswerIsBlankedOutOfItsHint(String clue, String answer, String shown) {
        assertThat(Clues.blank(clue, answer)).isEqualTo(shown);
    }
}
