package dev.recess.lists.file;

import static dev.recess.lists.Uploads.refusal;
import static dev.recess.lists.Uploads.sheetOf;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.words;
import static dev.recess.lists.Uploads.workbook;
import static dev.recess.lists.Uploads.zip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.Uploads;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.words.WordReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnusableFilesTest {

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static byte[] oneCell(String cell) {
        return workbook("Sheet1", sheetOf("<row r='1'>" + cell + "</row>"));
    }

    static Stream<Arguments> unreadable() {
        String office = "\u00D0\u00CF\u0011\u00E0";
        return Stream.of(
                arguments("no-words", utf8("")),
                arguments("no-words", utf8("12\n34\n56")),
                arguments("only-headings", utf8("Week 1,Week 2\n")),
                arguments("roster", utf8("Mira,mira@school.example\nTobin,tobin@school.example")),
                arguments("roster", utf8("Student name\nMira\nTobin")),
                arguments("xls", bytes(office)),
                arguments("document", bytes(office + "WordDocument".replaceAll(".", "$0\0"))),
                arguments("password", bytes(office + "EncryptedPackage".replaceAll(".", "$0\0"))),
                arguments("document", zip(Map.of("ppt/presentation.xml", ""))),
                arguments("damaged", Uploads.document("<p><r><t>cat")),
                arguments("no-words", Uploads.document("<p><r><drawing/></r></p>")),
                arguments("document", utf8("{\\rtf1\\ansi cat}")),
                arguments("pdf", utf8("%PDF-1.7")),
                arguments("picture", bytes("\u0089PNG\r\n")),
                arguments("picture", bytes("\0\0\0\u0018ftypheic")),
                arguments("apple", zip(Map.of("Index/Document.iwa", ""))),
                arguments("other-office", zip(Map.of("content.xml", ""))),
                arguments("anki", zip(Map.of("collection.anki2", ""))),
                arguments("zip", zip(Map.of("words.txt", "cat"))),
                arguments("web-page", utf8("<!DOCTYPE html><p>cat")),
                arguments("shortcut", utf8("{\"doc_id\": \"1\"}")),
                arguments("json", utf8("[\"cat\", \"dog\"]")),
                arguments("binary", bytes("\u007FELF\2\1\1\3\4\5\6\7")),
                arguments("damaged", Arrays.copyOf(workbook("Sheet1", "cat"), 200)),
                arguments("damaged", workbook("Sheet1", "<worksheet><sheetData><row r='1'><c")),
                arguments("damaged", workbook("Sheet1", "<!DOCTYPE w [<!ENTITY a 'cat'>]>" + sheetOf(""))),
                arguments("damaged", oneCell("<c r='ZZZZZZ1'><v>1</v></c>")),
                arguments("damaged", oneCell("<c r='A1'><v>" + "9".repeat(1_000) + "</v></c>")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("unreadable")
    void theRefusalNamesTheCause(String cause, byte[] file) {
        assertThat(refusal(file))
                .hasMessage("lists.refusal." + cause)
                .extracting("code")
                .isEqualTo(ErrorCode.UNREADABLE_LIST);
    }

    static Stream<Arguments> tooLarge() {
        return Stream.of(
                arguments("bytes", new byte[ListLimits.BYTES + 1]),
                arguments("entries", utf8("cat\n".repeat(ListLimits.ENTRIES + 1))),
                arguments("entries", utf8("a\n".repeat(ListLimits.BYTES / 2))),
                arguments("entries", utf8("cat ".repeat(ListLimits.ENTRIES + 1))),
                arguments("cells", utf8("a,".repeat(ListLimits.BYTES / 2))),
                arguments("cells", workbook("Sheet1", sheetOf("<row r='1'><c r='XFD1'/></row>".repeat(200)))),
                arguments("unpacked", workbook("Sheet1", sheetOf(" ".repeat(ListLimits.UNPACKED_BYTES)))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tooLarge")
    void eachLimitIsRefusedByName(String limit, byte[] file) {
        assertThat(refusal(file))
                .hasMessage("lists.refusal." + limit)
                .extracting("code")
                .isEqualTo(ErrorCode.TOO_LARGE);
    }

    @Test
    void aListOfExactlyTheLimitIsRead() {
        assertThat(words(utf8("Word,Hint\n" + "cat,it purrs\n".repeat(ListLimits.ENTRIES)))
                        .items())
                .hasSize(ListLimits.ENTRIES);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void anyJumbleIsReadOrRefused(long seed) {
        List<String> pieces =
                List.of(("\n¦\n¦\n¦,¦,¦;¦\t¦\t¦ ¦  ¦\"¦|¦ - ¦:¦(¦)¦1¦2.¦•¦_¦?¦cat¦dog¦a small pet¦Word¦Hint¦Week 1¦Name"
                                + "¦First name¦Zoë¦🐱¦#html:true¦noun¦English¦/¦///¦*¦(s)¦[¦]¦Bonus¦Question¦Answer¦Answer 1"
                                + "¦Username¦Unnamed: 0")
                        .split("¦"));
        Random random = new Random(seed);
        for (int round = 0; round < 1_500; round++) {
            String text = random.ints(random.nextInt(30), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Map<String, String> own = Map.of(
                    "separator", pieces.get(random.nextInt(pieces.size())),
                    "columns", List.of("all", "1", "3,1").get(random.nextInt(3)));
            Stream<Throwable> thrown = Stream.of(
                    catchThrowable(() -> WordReader.read(utf8(text), own)),
                    catchThrowable(() -> RosterReader.read(utf8(text), own)),
                    catchThrowable(() -> words(utf8(text))),
                    catchThrowable(() -> RosterReader.read(utf8(text), Map.of())));
            assertThat(thrown.filter(Objects::nonNull)).as(text).allMatch(Refusal.class::isInstance);
        }
    }
}
