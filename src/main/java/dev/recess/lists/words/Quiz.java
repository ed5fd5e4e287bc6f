package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Text;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The import sheets of quiz tools, where the word is the right answer and the question is its clue. */
final class Quiz {

    private static final Pattern KEYS = Pattern.compile("(?:(?:option |answer |choice )?[1-9a-f](?: 0)?(?: |$)){1,9}");

    private Quiz() {}

    /** Replaces an answer such as "2", "B" or "1,3" by the options that it stands for. */
    static List<Row> withAnswers(Row top, List<Row> rows) {
        List<Heading> headings = Heading.of(top);
        int answer = headings.indexOf(Heading.ANSWER);
        int[] options = IntStream.range(0, headings.size())
                .filter(at -> headings.get(at) == Heading.OPTION)
                .toArray();
        Predicate<Row> keyed =
                row -> KEYS.matcher(Text.key(row.cell(answer).text())).matches();
        if (options.length == 0
                || !Text.most(rows, row -> keyed.test(row) || row.cell(answer).isEmpty())) {
            return rows;
        }
        return rows.stream()
                .map(row -> row.cell(answer).isEmpty()
                        ? row
                        : row.with(answer, Cell.of(keyed.test(row) ? meant(row, answer, options) : "")))
                .toList();
    }

    private static String meant(Row row, int answer, int[] options) {
        return Pattern.compile("\\b[1-9a-f]\\b")
                .matcher(Text.key(row.cell(answer).text()))
                .results()
                .map(key -> key.group().charAt(0) - (Text.hasDigit(key.group()) ? '1' : 'a'))
                .filter(option -> option < options.length)
                .map(option -> Text.shorten(row.cell(options[option]).item(), ListLimits.CLUE_LENGTH))
                .distinct()
                .collect(Collectors.joining("/"));
    }
}
