package dev.recess.web.api;

import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.words.Draft;
import dev.recess.web.i18n.Texts;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Puts what the readers noted into the host's language. */
record Wording(Texts texts, Locale language) {

    record Question(String id, String text, List<Choice> choices, String chosen) {}

    record Choice(String value, String label) {}

    record LeftOut(@Nullable String sheet, @Nullable Integer line, String text, Skipped.Reason reason, String detail) {}

    record Problem(int index, String detail) {}

    List<Question> questions(Preview<?> preview, boolean answered) {
        return preview.questions().stream()
                .filter(question -> question.answered() == answered)
                .map(question -> new Question(
                        question.id(),
                        say(question.text()),
                        question.choices().stream()
                                .map(choice -> new Choice(choice.value(), say(choice.label())))
                                .toList(),
                        question.chosen()))
                .toList();
    }

    List<LeftOut> skipped(Preview<?> preview) {
        return preview.skipped().stream()
                .map(part -> new LeftOut(
                        part.sheet(),
                        part.line(),
                        part.text(),
                        part.reason(),
                        texts.say(language, "lists.skipped." + part.reason().id())))
                .toList();
    }

    List<Problem> problems(Draft draft) {
        return draft.problems().stream()
                .map(problem -> new Problem(problem.index(), say(problem.text())))
                .toList();
    }

    private String say(Phrase phrase) {
        return texts.say(language, phrase.key(), phrase.arguments().toArray());
    }
}
