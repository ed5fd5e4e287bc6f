package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The import sheets of quiz tools, where the word is the right answer and the question is its clue. */
final class Quiz {

    private static final Pattern KEY = Pattern.compile("\\b[1-9a-f]\\b");
    private static final String KEYS = "(?:(?:option |answer |choice )?(?:[1-9](?: 0| s)?|[a-f])(?: |$)){1,9}";

    private Quiz() {}

    /** Replaces an answer such as "2", "B" or "1,3" by the options that it stands for. */
    static Sheet withAnswers(Row top, Sheet body) {
        int answer = top.columnOf(Heading.ANSWER);
        Map<Integer, Integer> options = new HashMap<>();
        top.picks()
                .filter(option -> option.first().heading() == Heading.OPTION)
                .forEach(option -> keys(option.first()).limit(1).forEach(key -> options.put(key, option.main())));
        Predicate<Row> keyed = row -> Text.key(row.cell(answer).text()).matches(KEYS);
        if (options.isEmpty()
                || !body.most(row -> keyed.test(row) || row.cell(answer).isEmpty())) {
            return body;
        }
        return body.with(body.map(row -> {
            Stream<Integer> keys = keyed.test(row) ? keys(row.cell(answer)).distinct() : Stream.empty();
            Stream<String> meant =
                    keys.map(key -> row.cell(options.getOrDefault(key, -1)).item());
            return row.cell(answer).isEmpty() ? row : row.with(answer, Cell.of(String.join("/", meant.toList())));
        }));
    }

    /** "b" is the same key as "2". */
    private static Stream<Integer> keys(Cell cell) {
        return KEY.matcher(Text.key(cell.text()))
                .results()
                .map(key -> key.group().charAt(0) % 16);
    }
}
