package dev.recess.lists.words;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.words;
import static dev.recess.lists.Uploads.workbook;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.lists.Uploads;
import dev.recess.lists.sheet.Preview.ColumnSample;
import dev.recess.lists.sheet.Preview.Layout;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.sheet.Skipped.Reason;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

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

    @Test
    void anUnrelatedSheetIsAskedAbout() {
        byte[] file = workbook("Sheet1", "cat\tit purrs\ndog\tit barks", "Sheet2", "glue\npencils");

        assertThat(brief(words(file))).isEqualTo("cat=it purrs|dog=it barks");
        assertThat(words(file).questions().get(0).choices())
                .extracting(Choice::value, Choice::sample)
                .containsExactly(
                        tuple("1", List.of("cat", "it purrs", "dog", "it barks")),
                        tuple("2", List.of("glue", "pencils")),
                        tuple("all", List.of()));
        assertThat(brief(WordReader.read(file, Map.of("sheets", "2")))).isEqualTo("glue|pencils");
        assertThat(brief(WordReader.read(file, Map.of("sheets", "all")))).endsWith("barks|glue|pencils");
    }

    @Test
    void eachReadingIsShownWithItsFirstEntries() {
        assertThat(words(utf8("big,large\nfast,quick")).questions().get(0).choices())
                .extracting(choice -> String.join(", ", choice.sample()))
                .containsExactly(
                        "big (large), fast (quick)",
                        "big, large, fast, quick",
                        "large (big), quick (fast)",
                        "big, fast");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ¦ ", textBlock = """
            cat,a small pet\\ndog,a loud pet ¦ comma ¦ all ¦ cat|a small pet|dog|a loud pet
            Word,Hint,Notes\\ncat,purrs,pet ¦ comma ¦ 3,1 ¦ pet=cat
            1,cat,gato\\n2,dog,perro ¦ comma ¦ 3 ¦ gato|perro
            cat dog\\nhen  pig ¦ space ¦ all ¦ cat|dog|hen|pig
            ready, steady\\nwell - well ¦ none ¦ 1 ¦ ready, steady|well - well
            cat-a pet\\ndog-it barks ¦ - ¦ 1,2 ¦ cat=a pet|dog=it barks
            cat means gato\\ndog means perro ¦ means ¦ 2,1 ¦ gato=cat|perro=dog
            First name,Last name\\nMira,Fern ¦ comma ¦ 2 ¦ Last name|Fern
            """)
    void theTeacherHasTheLastWord(String text, String separator, String columns, String reading) {
        var preview =
                WordReader.read(utf8(text.translateEscapes()), Map.of("separator", separator, "columns", columns));

        assertThat(brief(preview)).isEqualTo(reading);
        assertThat(preview.questions()).isEmpty();
        assertThat(preview.layout().separator()).isEqualTo(separator);
    }

    @Test
    void theLayoutNumbersTheColumnsAsTheFileDoes() {
        assertThat(words(utf8("1;cat;it purrs\n2;dog;it barks")).layout())
                .isEqualTo(new Layout(
                        "semicolon",
                        List.of(new ColumnSample(2, "cat, dog"), new ColumnSample(3, "it purrs, it barks"))));
    }

    @ParameterizedTest
    @CsvSource({
        "columns, 0",
        "columns, '1,2,3'",
        "columns, first",
        "separator, ''",
        "separator, \"",
        "separator, elevensigns"
    })
    void aLayoutThatMakesNoSenseIsRefused(String id, String value) {
        assertThatThrownBy(() -> WordReader.read(utf8("cat"), Map.of(id, value)))
                .hasMessage("lists.refusal." + id);
    }

    @Test
    void aNoteThatIsTakenOffAWordIsListed() {
        assertThat(words(utf8("bat (animal)\tit flies at night\namigo/a\tone who likes you"))
                        .skipped())
                .containsExactly(
                        new Skipped(null, 1, "(animal)", Reason.LABEL), new Skipped(null, 2, "a", Reason.LABEL));
    }
}
