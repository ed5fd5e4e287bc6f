package dev.recess.lists.words;

import static dev.recess.lists.Uploads.brief;
import static dev.recess.lists.Uploads.document;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.words;
import static dev.recess.lists.Uploads.workbook;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SectionsTest {

    /** "Week 1=cat dog / Week 2=sun", and then the entries that are in no section. */
    private static String sections(byte[] file) {
        WordReader.Divided read = WordReader.readDivided(file, Map.of());
        if (read.term() == null) {
            return "none";
        }
        int loose = read.preview().items().size()
                - read.term().sections().stream()
                        .mapToInt(section -> section.entries().size())
                        .sum();
        return read.term().sections().stream()
                .map(section -> section.name() + "="
                        + section.entries().stream()
                                .map(index -> read.preview().items().get(index).word())
                                .collect(Collectors.joining(" ")))
                .collect(Collectors.joining(
                        " / ", read.term().weekly() ? "" : "themes: ", loose == 0 ? "" : " +" + loose));
    }

    private static String sections(String text) {
        return sections(utf8(text.replace("¶", "\n").replace("→", "\t")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Week 1 | Week 2
            WEEK ONE | WEEK TWO
            Week Twelve | Week Thirteen
            week 1 | week 2
            Wk 3 – long a | Wk 4 – long e
            Week 1 (Sept 8-12) | Week 2 (Sept 15-19)
            Week of September 29 | Week of October 6
            W/C 29th Sept | W/C 6th Oct
            Autumn 1 Week 6 | Autumn 2 Week 1
            Spelling List #1 | Spelling List #2
            Unit 1 Lesson 5 | Unit 2 Lesson 1
            M1W3 | M2W1
            Weeks 1-2 | Weeks 3-4
            Word list 1 | Word list 2
            Sept. 29 | October 6
            29/9/2025 | 6/10/2025
            Monday 29th September | Monday 6th October
            29 de septiembre | 6 de octubre
            1st week | 2nd week
            Semana 1 | Semana 2
            1ª semana | 2ª semana
            Primera semana | Segunda semana
            Semana del 29 de septiembre | Semana del 6 de octubre
            Semaine n° 1 | Semaine n° 2
            1re semaine | 2e semaine
            Semaine du 29 septembre | Semaine du 6 octobre
            Dictée 1 | Dictée 2
            Woche 1 | Woche 2
            1. Woche | 2. Woche
            Erste Woche | Zweite Woche
            KW 51 | KW 2
            Lernwörter Woche 1 | Lernwörter Woche 2
            """)
    void aHeadingIsKnownInEveryLayout(String one, String two) {
        String expected = one + "=rain snail train / " + two + "=boat coat road";
        String lines = one + "\nrain\nsnail\ntrain\n" + two + "\nboat\ncoat\nroad";
        String columns = one + "\t" + two + "\nrain\tboat\nsnail\tcoat\ntrain\troad";

        assertThat(Map.of(
                        "lines", sections(lines),
                        "numbered",
                                sections(one + "\n1. rain\n2. snail\n3. train\n\n" + two
                                        + "\n1. boat\n2. coat\n3. road"),
                        "commas", sections(one + ":\nrain, snail, train\n\n" + two + ":\nboat, coat, road"),
                        "labels", sections(one + ": rain, snail, train\n" + two + ": boat, coat, road"),
                        "markdown",
                                sections("## " + one + "\n- rain\n- snail\n- train\n**" + two
                                        + "**\n- boat\n- coat\n- road"),
                        "columns", sections(columns),
                        "csv", sections(columns.replace('\t', ';')),
                        "workbook's rows", sections(workbook("Sheet1", lines)),
                        "workbook's columns", sections(workbook("Sheet1", columns))))
                .allSatisfy((layout, read) -> assertThat(read).as(layout).isEqualTo(expected));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Week,Word¶1,rain¶1,snail¶2,boat¶2,coat",
                "Word,Hint,List¶rain,,Week 1¶snail,it is slow,Week 1¶boat,,Week 2¶coat,,Week 2",
                "Word,Week,Sentence¶rain,1,The rain fell all day.¶boat,2,We row the boat.¶snail,1,A snail is slow.¶coat,2,Wear a warm coat.",
                "Week→Word¶Week 1→rain¶→snail¶Week 2→boat¶→coat",
                "Week 1,rain¶Week 1,snail¶Week 2,boat¶Week 2,coat",
                "Term,Definition,Week¶rain,it falls,1¶snail,it is slow,1¶boat,it floats,2¶coat,it is warm,2",
                "Week,Word 1,Word 2¶1,rain,snail¶2,boat,coat",
                "Week,Words¶1,\"rain, snail\"¶2,\"boat, coat\"",
                "Week 1,Clue,Week 2,Clue¶rain,it falls,boat,it floats¶snail,it is slow,coat,it is warm",
                "Week 1,,¶rain,it falls on us,¶snail,it is very slow,¶Week 2,,¶boat,it floats on water,¶coat,it keeps you warm,",
                "Week 1¶Word,Definition¶rain,it falls¶snail,it is slow¶¶Week 2¶Word,Definition¶boat,it floats¶coat,it is warm",
                "Spelling words, Room 4¶¶Week 1¶rain - it falls¶snail - it is slow¶¶Week 2¶boat - it floats¶coat - it is warm",
                "Week 1¶rain¶Bonus: snail¶Week 2¶boat¶Challenge words:¶coat",
                "Week 1¶Write each word three times.¶rain¶snail¶Week 2¶Write each word three times.¶boat¶coat",
                "Week 1¶Focus: long a¶Test date: 10/01/27¶rain¶snail¶Week 2¶Focus: long o¶Test date: 17/01/27¶boat¶coat",
                "Week 1¶Long a¶rain¶snail¶Week 2¶Long o¶boat¶coat",
                "Week 1¶September 8¶rain¶snail¶(A practice test.)¶Week 2¶September 15¶boat¶coat",
                "Week 1¶rain¶snail¶¶NO SCHOOL - Winter Break¶¶Week 2¶boat¶coat",
                "Week 1→Week 2¶Test on 10/1→Test on 17/1¶Long a→Long o¶rain→boat¶snail→coat",
                "Week→Focus→Word 1→Word 2¶1→long a→rain→snail¶2→long o→boat→coat",
                "Week 1¶-ai words¶rain¶snail¶Week 2¶-oa words¶boat¶coat",
                "Week 1¶rain¶snail¶Week 2¶boat¶coat¶Week 3¶Review week - no new words",
                "Week,Word¶１,rain¶1,snail¶２,boat¶2,coat",
                "Week,Word¶2E+00,boat¶2.0,coat¶1.00E+00,rain¶1,snail",
                "Week;Word¶1,0;rain¶1,0;snail¶2,0;boat¶2,0;coat",
                "Week １¶rain¶snail¶Week ٢¶boat¶coat",
                "Week 2¶boat¶coat¶Week 1¶rain¶snail"
            })
    void weeksAreFoundWhereverTheyStand(String text) {
        assertThat(sections(text)).isEqualTo("Week 1=rain snail / Week 2=boat coat");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Sept ８¶rain¶snail¶Sept １５¶boat¶coat | Sept 8=rain snail / Sept 15=boat coat
            Week １ rain, snail, train¶Week ２ boat, coat, road | Week 1=rain snail train / Week 2=boat coat road
            Week,Word¶1.1,rain¶1.10,boat | Week 1.1=rain / Week 1.10=boat
            Week 1: sh, ch, th¶ship¶chip¶Week 2: words with long a¶rain¶play | Week 1: sh, ch, th=ship chip / Week 2: words with long a=rain play
            Week 1: ai, ay, a-e¶rain, play, cake¶Week 2: oa¶boat, coat, road | Week 1: ai, ay, a-e=rain play cake / Week 2: oa=boat coat road
            Week 1: cat, dog, hen,¶fox, pig, cow¶Week 2: sun, moon, star | Week 1=cat dog hen fox pig cow / Week 2=sun moon star
            Week 1: cat dog hen fox¶Week 2: sun sky fog ice | Week 1=cat dog hen fox / Week 2=sun sky fog ice
            Week 1¶cat¶dog¶Week 2 - half term¶Week 3¶sun¶fog | Week 1=cat dog / Week 3=sun fog
            Week 1,Week 10,Week 2¶cat,dog,hen¶sun,sky,fog | Week 1=cat sun / Week 2=hen fog / Week 10=dog sky
            Autumn term¶Week 1¶cat¶Week 2¶dog¶¶Spring term¶Week 1¶sun | Autumn term · Week 1=cat / Autumn term · Week 2=dog / Spring term · Week 1=sun
            Unit 1¶Week 1¶cat¶dog¶Unit 2¶Week 1¶sun¶fog | Unit 1 · Week 1=cat dog / Unit 2 · Week 1=sun fog
            Term,Week,Word¶Autumn,1,cat¶Autumn,1,dog¶Spring,1,sun | Autumn · Week 1=cat dog / Spring · Week 1=sun
            Week 1¶cat¶Week 2¶dog¶Week 1¶sun | Week 1=cat / Week 2=dog / Week 1 (2)=sun
            Week 1,cat,dog,hen,fox¶Week 2,sun,sky,fog,ice | Week 1=cat dog hen fox / Week 2=sun sky fog ice
            owl¶bee¶Week 1¶cat¶Week 2¶dog | Week 1=cat / Week 2=dog +2
            Woche 1¶1. Tag¶2. Woche¶3. Winter¶Woche 2¶1. Jahr¶2. Monat | Woche 1=Tag Woche Winter / Woche 2=Jahr Monat
            Woche 1¶Herbst¶Winter¶Woche 2¶Jahr¶Monat | Woche 1=Herbst Winter / Woche 2=Jahr Monat
            Animals:¶cat¶dog¶¶Weather:¶sun¶fog | themes: Animals=cat dog / Weather=sun fog
            Animals,Weather¶cat,sun¶dog,fog¶hen,ice | themes: Animals=cat dog hen / Weather=sun fog ice
            Unit 1 - Short a - ran, van, bag¶Unit 2: Short i: lip, fin, wig | Unit 1 - Short a=ran van bag / Unit 2: Short i=lip fin wig
            Week 1: ran, van, bag Bonus: friend¶Week 2: lip, fin, wig | Week 1=ran van bag friend / Week 2=lip fin wig
            Lesson 1¶short vowel a¶ran, van, bag¶Lesson 2¶final blends¶ant, fast, jump | Lesson 1=ran van bag / Lesson 2=ant fast jump
            Autumn Week 1¶Short a¶cat¶Autumn Week 2¶Short i¶pig | Autumn Week 1=cat / Autumn Week 2=pig
            Week 1¶dog¶hen¶Week 2¶New York¶cat | Week 1=dog hen / Week 2=New York cat
            Week 1 ran, van, bag¶Week 2 lip, fin, wig | Week 1=ran van bag / Week 2=lip fin wig
            9/8¶cat¶hat¶9/15¶pig¶sit | 9/8=cat hat / 9/15=pig sit
            9/8 - 9/12¶cat, hat, map¶9/15 - 9/19¶pig, sit, win | 9/8 - 9/12=cat hat map / 9/15 - 9/19=pig sit win
            8 September¶1. cat¶2. hat¶15-19 September¶1. pig¶2. sit | 8 September=cat hat / 15-19 September=pig sit
            08.09.¶Haus¶Maus¶15.09.¶Baum¶Raum | 08.09.=Haus Maus / 15.09.=Baum Raum
            half¶1/2¶quarter¶1/4¶third¶1/3 | none
            1 January¶2 snow¶3 ice¶4 April¶5 rain¶6 bud | none
            Week 1¶Focus: to look closely¶Week 2¶Wander: to walk about | Week 1=Focus / Week 2=Wander
            Woche 1¶Sonne¶Sommerferien¶Woche 2¶Wind¶¶Herbstferien¶Woche 3¶Eis | Woche 1=Sonne Sommerferien / Woche 2=Wind / Woche 3=Eis
            1. January¶2. snow¶3. February¶4. ice | none
            Week 1¶cat¶dog | none
            Week 1¶cat¶dog¶Bonus words:¶sun | none
            1. week¶2. list¶3. unit | none
            Word 1,Word 2¶cat,dog¶sun,fog | none
            """)
    void namesAndBordersAreAsATeacherMeansThem(String text, String expected) {
        assertThat(sections(text)).isEqualTo(expected);
    }

    @Test
    void aColumnOfDatesGivesNoClues() {
        byte[] file = utf8("Week\tDates\tWords\n1\tSep 8-12\tcat, hat, map\n2\tSep 15-19\tpig, sit, win");

        assertThat(brief(words(file))).isEqualTo("cat|hat|map|pig|sit|win");
    }

    @Test
    void aWorkbookCanHaveASheetForEachWeekOrForEachTerm() {
        assertThat(sections(workbook("Semana 1", "gato\nperro", "Semana 2", "luna\nnube")))
                .isEqualTo("Semana 1=gato perro / Semana 2=luna nube");
        String weeks = "Week 1\tWeek 2\ncat\tdog";
        assertThat(sections(workbook("Autumn", weeks, "Spring", weeks)))
                .isEqualTo("Autumn · Week 1=cat / Autumn · Week 2=dog / Spring · Week 1=cat / Spring · Week 2=dog");
    }

    @Test
    void aDocumentsHeadingsDivideIt() {
        String heading = "<p><pPr><pStyle val='Heading1'/></pPr><r><t>%s</t></r></p><p><r><t>%s</t></r></p>";
        assertThat(sections(document(heading.formatted("Semaine 1", "chat") + heading.formatted("Semaine 2", "lune"))))
                .isEqualTo("Semaine 1=chat / Semaine 2=lune");
    }

    @Test
    void aSchoolYearHasFortyListsWithNamesThatFit() {
        String year = IntStream.rangeClosed(1, 40)
                .mapToObj(week -> "Week " + week + " - " + "a long topic ".repeat(6) + "\ncat\ndog\n")
                .collect(Collectors.joining());

        assertThat(WordReader.readDivided(utf8(year), Map.of()).term().sections())
                .hasSize(40)
                .allSatisfy(section -> assertThat(section.name()).hasSizeLessThanOrEqualTo(Draft.NAME_LENGTH));
    }
}
