package dev.recess.lists.words;

import dev.recess.base.Named;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import java.util.List;
import java.util.stream.Stream;

/** The questions about columns whose headings and contents do not say what they are. */
final class ColumnQuestions {

    enum Second implements Named {
        HINTS,
        WORDS,
        SWAPPED,
        IGNORE
    }

    private static final int MOST_CHOICES = 12;

    private ColumnQuestions() {}

    static Second aboutSecond(Column first, Column second, Second likeliest, ReadContext context) {
        List<Second> order = Stream.concat(Stream.of(likeliest), Stream.of(Second.values()))
                .distinct()
                .toList();
        List<Choice> choices = order.stream()
                .map(use -> Choice.of(use.id(), "lists.choice.second." + use.id()))
                .toList();
        String chosen = context.ask(
                "second-column", Phrase.of("lists.question.second-column", first.sample(), second.sample()), choices);
        return order.stream().filter(use -> use.id().equals(chosen)).findFirst().orElseThrow();
    }

    static Column whichIsTheWord(List<Column> columns, ReadContext context) {
        if (columns.size() == 1) {
            return columns.get(0);
        }
        List<Choice> choices = columns.stream()
                .limit(MOST_CHOICES)
                .map(column -> Choice.of(String.valueOf(column.index() + 1), "lists.choice.quoted", column.sample()))
                .toList();
        int chosen = Integer.parseInt(context.ask("word-column", Phrase.of("lists.question.word-column"), choices));
        return columns.stream()
                .filter(column -> column.index() + 1 == chosen)
                .findFirst()
                .orElseThrow();
    }
}
