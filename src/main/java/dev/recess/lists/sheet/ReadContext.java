package dev.recess.lists.sheet;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Skipped.Reason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The teacher's answers, and the questions and skipped parts that are collected while one file is read. */
public final class ReadContext {

    private final Map<String, String> answers;
    private final Map<String, Question> questions = new LinkedHashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();

    private final CellPool cells;

    public ReadContext(Map<String, String> answers, CellPool cells) {
        this.answers = answers;
        this.cells = cells;
    }

    public CellPool cells() {
        return cells;
    }

    public static Refusal unreadable(String key, Object... arguments) {
        return new Refusal(ErrorCode.UNREADABLE_LIST, key, arguments);
    }

    /**
     * Gives the teacher's answer, or else the first choice. A question is put once a file, so that a workbook with a
     * sheet for every week does not ask it thirty times.
     */
    public String ask(String id, Phrase text, List<Choice> choices) {
        List<String> values = choices.stream().map(Choice::value).toList();
        String answer = answers.get(id);
        if (answer != null && !values.contains(answer) && !questions.containsKey(id)) {
            throw Fields.notOneOf(id, values);
        }
        String chosen = answer != null && values.contains(answer) ? answer : values.get(0);
        questions.putIfAbsent(id, new Question(id, text, choices, chosen, answer != null));
        return chosen;
    }

    public void skip(Row row, Reason reason) {
        skip(row, row.text(), reason);
    }

    public void skip(Row row, String text, Reason reason) {
        skip(row.sheet(), row.line(), text, reason);
    }

    public void skip(@Nullable String sheet, @Nullable Integer line, String text, Reason reason) {
        if (skipped.size() == ListLimits.SKIPPED) {
            throw ListLimits.tooManyEntries();
        }
        skipped.add(new Skipped(sheet, line, Text.shorten(text, ListLimits.WORD_LENGTH), reason));
    }

    public @Nullable String answer(String id) {
        return answers.get(id);
    }

    public List<Question> questions() {
        return List.copyOf(questions.values());
    }

    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }
}
