package dev.recess.lists.roster;

import static dev.recess.lists.Uploads.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.lists.Uploads;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Skipped;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class RosterReaderTest {

    private static Preview<PupilName> read(String text) {
        return RosterReader.read(utf8(text), Map.of());
    }

    private static String brief(Preview<PupilName> preview) {
        return preview.items().stream()
                .map(student -> student.first() + (student.last() == null ? "" : "/" + student.last()))
                .collect(Collectors.joining("|"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/lists/ordinary-rosters.cases", delimiterString = " ¦ ", quoteCharacter = '¬')
    void anOrdinaryRosterNeedsNoQuestionAndShowsNoAddress(String kind, String text, String reading) {
        var preview = read(text.translateEscapes());
        assertThat(brief(preview)).as(kind).isEqualTo(reading);
        assertThat(preview.questions()).as(kind).isEmpty();
        assertThat(preview.toString()).doesNotContain("@", "90417");
    }

    @ParameterizedTest
    @CsvSource({
        "first-last, Mira/Fern|Tobin/Oak",
        "last-first, Fern/Mira|Oak/Tobin",
        "both, Mira|Fern|Tobin|Oak",
        "left, Mira|Tobin"
    })
    void twoColumnsWithoutHeadingsAreAskedAbout(String answer, String reading) {
        String text = "Mira\tFern\nTobin\tOak";
        assertThat(read(text).questions()).extracting(Question::id).containsExactly("names");
        assertThat(brief(RosterReader.read(utf8(text), Map.of("names", answer))))
                .isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            Mira,Tobin,Zoë¶Liam,Noor,Edda; Mira|Tobin|Zoë|Liam|Noor|Edda
            Name,Group,,Name,Group¶Mira,Owls,,Zoë,Owls¶Tobin,Foxes; Mira|Tobin|Zoë
            No,First name,Last name,No,First name,Last name¶1,Mira,Fern,3,Zoë,Ash¶2,Tobin,Oak; Mira/Fern|Tobin/Oak|Zoë/Ash
            """)
    void pupilsSideBySideAreAskedAboutAndCanAllBeTaken(String lines, String reading) {
        String text = lines.replace('¶', '\n');
        assertThat(read(text).questions()).extracting(Question::id).containsExactly("names");
        assertThat(brief(RosterReader.read(utf8(text), Map.of("names", "all")))).isEqualTo(reading);
    }

    @Test
    void rowsThatAreNotPupilsAreListed() {
        assertThat(read("Student,ID\n Points Possible,\n\"Fern, Mira\",1\n\"Student, Test\",2")
                        .skipped())
                .extracting(Skipped::text)
                .containsExactly("Points Possible", "Student, Test");
    }

    @Test
    void onlyTheSheetWithNamesIsRead() {
        byte[] file = Uploads.workbook("Plan", "Monday\tTuesday", "Class", "Last name\tFirst name\nFern\tMira");
        assertThat(brief(RosterReader.read(file, Map.of()))).isEqualTo("Mira/Fern");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Word,Hint\\ncat,it purrs|word-list",
                "First name,Last name|no-names",
                "a@school.example|no-names",
                "mira.fern\\ntobin_oak2|no-names",
                "Username\\nmfern\\ntoak|usernames",
                "Surname\\nFern\\nOak|last-names",
                "First name,Last name,Role\\n,Fern,student\\n,Oak,student|last-names",
                "Last name,Known as,Class\\nFern,Mira,4B\\nOak,Tobin,4B|last-names",
                "Login,Password,School\\nmfern,apple,Elm Road|usernames",
                "Name\\n????\\n???|lost-letters"
            })
    void anUnusableRosterIsRefusedWithItsCause(String text, String cause) {
        assertThatThrownBy(() -> read(text.translateEscapes())).hasMessage("lists.refusal." + cause);
    }

    @Test
    void aColumnOfGroupsIsKeptUnlessAllAreInOne() {
        assertThat(read("Name,Group\nMira,Owls\nTobin,Foxes\nZoë,").items())
                .extracting(PupilName::group)
                .containsExactly("Owls", "Foxes", null);
        assertThat(read("Name,Group\nMira,4b\nTobin,4b").items()).allMatch(pupil -> pupil.group() == null);
    }

    @Test
    void theTeacherCanPickTheColumnsOfFirstAndLastNames() {
        byte[] file = utf8("First name,Last name,Known as\nMargaret,Fern,Peggy");

        assertThat(brief(RosterReader.read(file, Map.of("columns", "3,2")))).isEqualTo("Peggy/Fern");
    }
}
