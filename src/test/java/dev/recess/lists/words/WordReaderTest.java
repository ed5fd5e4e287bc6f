package dev.recess.lists.words;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.words;
import static dev.recess.lists.Uploads.workbook;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.lists.Uploads;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.sheet.Skipped.Reason;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class WordReaderTest {

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/lists/ordinary-words.cases", delimiterString = " ¦ ", quoteCharacter = '¬')
    void anOrdinaryListNeedsNoQuestion(String kind, String text, String reading) {
        var preview = words(utf8(text.translateEscapes()));
        assertThat(brief(preview)).as(kind).isEqualTo(reading);
        assertThat(preview.questions()).as(kind).isEmpty();
    }

    @ParameterizedTest(name = "{1}={2}")
    @CsvFileSource(resources = "/lists/ambiguous-words.cases", delimiterString = " ¦ ", quoteCharacter = '¬')
    void anAmbiguousListIsAskedAboutAndFollowsTheAnswer(String text, String question, String answer, String reading) {
        byte[] file = utf8(text.translateEscapes());
        assertThat(words(file).questions())
                .extracting(Question::id, Question::answered)
                .containsExactly(tuple(question, false));
        var answered = WordReader.read(file, Map.of(question, answer));
        assertThat(brief(answered)).isEqualTo(reading);
        assertThat(answered.questions()).allMatch(Question::answered);
    }

    @Test
    void anAnswerThatWasNotOfferedIsRefused() {
        assertThatThrownBy(() -> WordReader.read(utf8("big,large\nfast,quick"), Map.of("second-column", "maybe")))
                .hasMessage("refusal.field.choice");
    }

    @Test
    void whatIsLeftOutIsListedWithItsPlace() {
        var preview = words(utf8("Animals\n\nWord,Hint,Notes\ncat,\"it\npurrs\",easy\n,it barks,\n"));
        assertThat(preview.skipped())
                .containsExactly(
                        new Skipped(null, 1, "Animals", Reason.TITLE),
                        new Skipped(null, 3, "Word, Hint, Notes", Reason.HEADING),
                        new Skipped(null, 6, "it barks", Reason.NO_WORD),
                        new Skipped(null, null, "Notes", Reason.COLUMN));
    }

    @Test
    void aWorkbookIsReadSheetBySheetWithoutItsNotesRosterAndHiddenSheets() {
        var preview = words(workbook(
                "Notes", "Fill in one sheet a week",
                "Week 1", "Word\tHint\ncat\tit purrs",
                ".Old", "gone",
                "Empty", "",
                "Class", "First name\tLast name\nMira\tFernwhistle",
                "Week 2", "pig - it oinks\nhen - it clucks"));
        assertThat(brief(preview)).isEqualTo("cat=it purrs|pig=it oinks|hen=it clucks");
        assertThat(preview.skipped())
                .filteredOn(part -> part.line() == null)
                .extracting(Skipped::text)
                .containsExactly(".Old", "Notes", "Class");
    }

    @Test
    void csvPastedIntoOneColumnOfAWorkbookIsSplit() {
        assertThat(brief(words(workbook("Sheet1", "Word,Hint\ncat,it purrs")))).isEqualTo("cat=it purrs");
    }

    @Test
    void aFormulaGivesItsLastValue() {
        String row = "<row r='1'><c r='A1' t='str'><f>LOWER(B9)</f><v>cat</v></c></row>";
        assertThat(brief(words(workbook("Sheet1", Uploads.sheetOf(row))))).isEqualTo("cat");
    }
}
