package dev.recess.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.words.Draft;
import dev.recess.web.i18n.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Translates a preview's questions, problems and skipped parts into the host's language. */
record PreviewTexts(Texts texts, Locale language) {

    record ListQuestion(String id, String text, List<ListChoice> choices, String chosen) {}

    record ListChoice(String value, String label, List<String> sample) {}

    record SkippedPart(
            @Nullable String sheet, @Nullable Integer line, String text, Skipped.Reason reason, String detail) {}

    /** @param overrulable true if the word is playable once its entry has {@code allowed}; otherwise left out */
    record ListProblem(
            int index,
            String detail,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean overrulable) {}

    List<ListQuestion> questions(Preview<?> preview, boolean answered) {
        return preview.questions().stream()
                .filter(question -> question.answered() == answered)
                .map(this::translate)
                .toList();
    }

    List<SkippedPart> skipped(Preview<?> preview) {
        return preview.skipped().stream()
                .map(part -> new SkippedPart(
                        part.sheet(),
                        part.line(),
                        part.text(),
                        part.reason(),
                        texts.say(language, "lists.skipped." + part.reason().id())))
                .toList();
    }

    @Nullable
    ListQuestion encoding(Preview<?> preview) {
        Question question = preview.encoding();
        return question == null ? null : translate(question);
    }

    List<ListProblem> garbled(Preview<?> preview) {
        String detail = texts.say(language, "lists.problem.garbled");
        return preview.garbled().stream()
                .map(index -> new ListProblem(index, detail, null))
                .toList();
    }

    /** One problem for each entry. Garbled letters come first, since they cause the others. */
    List<ListProblem> problems(Preview<?> preview, Draft draft) {
        Map<Integer, ListProblem> byIndex = new TreeMap<>();
        problems(draft.problems()).forEach(problem -> byIndex.put(problem.index(), problem));
        garbled(preview).forEach(problem -> byIndex.put(problem.index(), problem));
        return List.copyOf(byIndex.values());
    }

    List<ListProblem> problems(List<Draft.Problem> problems) {
        return problems.stream()
                .map(problem ->
                        new ListProblem(problem.index(), say(problem.text()), problem.overrulable() ? true : null))
                .toList();
    }

    private ListQuestion translate(Question question) {
        List<ListChoice> choices = question.choices().stream()
                .map(choice -> new ListChoice(choice.value(), say(choice.label()), choice.sample()))
                .toList();
        return new ListQuestion(question.id(), say(question.text()), choices, question.chosen());
    }

    private String say(Phrase phrase) {
        return texts.say(language, phrase.key(), phrase.arguments().toArray());
    }
}
