package dev.recess.web.api;

import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.words.Draft;
import dev.recess.web.i18n.Texts;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Translates a preview's questions, problems and skipped parts into the host's language. */
record PreviewTexts(Texts texts, Locale language) {

    record ListQuestion(String id, String text, List<ListChoice> choices, String chosen) {}

    record ListChoice(String value, String label) {}

    record SkippedPart(
            @Nullable String sheet, @Nullable Integer line, String text, Skipped.Reason reason, String detail) {}

    record ListProblem(int index, String detail) {}

    List<ListQuestion> questions(Preview<?> preview, boolean answered) {
        return preview.questions().stream()
                .filter(question -> question.answered() == answered)
                .map(question -> new ListQuestion(
                        question.id(),
                        say(question.text()),
                        question.choices().stream()
                                .map(choice -> new ListChoice(choice.value(), say(choice.label())))
                                .toList(),
                        question.chosen()))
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

    List<ListProblem> problems(Draft draft) {
        return draft.problems().stream()
                .map(problem -> new ListProblem(problem.index(), say(problem.text())))
                .toList();
    }

    private String say(Phrase phrase) {
        return texts.say(language, phrase.key(), phrase.arguments().toArray());
    }
}
