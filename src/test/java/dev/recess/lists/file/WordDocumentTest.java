package dev.recess.lists.file;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.document;
import static dev.recess.lists.Uploads.words;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordDocumentTest {

    private static String paragraphs(String... texts) {
        return Stream.of(texts).map(text -> "<p><r><t>" + text + "</t></r></p>").collect(Collectors.joining());
    }

    private static String row(String... cells) {
        return "<tr><tc>" + String.join("</tc><tc>", cells) + "</tc></tr>";
    }

    @Test
    void aWordIsWhatTheReaderOfThePageSees() {
        String body = "<p><pPr><tabs><tab val='left'/></tabs></pPr><r><t>ra</t></r><ins><r><t>in</t></r></ins>"
                + "<del><r><delText>x</delText></r></del><r><br/><t>X</t><noBreakHyphen/><t>ray</t></r></p>"
                + "<p><moveFrom><r><t>moved</t></r></moveFrom><r><instrText>PAGE</instrText></r></p>"
                + "<AlternateContent><Choice>" + paragraphs("box") + "</Choice><Fallback>" + paragraphs("box")
                + "</Fallback></AlternateContent>";

        assertThat(brief(words(document(body)))).isEqualTo("rain|X-ray|box");
    }

    @Test
    void cellsThatEachHoldAListAreReadOneAfterTheOther() {
        String body = row(paragraphs("cat", "dog"), paragraphs("hen", "pig"));

        assertThat(brief(words(document(body)))).isEqualTo("cat|dog|hen|pig");
    }

    @Test
    void theParagraphsOfADefinitionStayTogether() {
        String body = row(paragraphs("cat"), paragraphs("A small pet.", "It purrs.")) + row(paragraphs("dog"), "");

        assertThat(brief(words(document(body)))).isEqualTo("cat=A small pet. It purrs.|dog");
    }
}
