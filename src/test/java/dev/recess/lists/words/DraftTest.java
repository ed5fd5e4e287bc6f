package dev.recess.lists.words;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DraftTest {

    private static Draft draft(String... words) {
        var entries = Stream.of(words).map(word -> new Entry(word, " ")).toList();
        return Draft.of(entries, "en");
    }

    @Test
    void eachWordThatWillNotBePlayedHasItsReason() {
        assertThat(draft("cat", "a", "r2d2", "Cat", "dog").problems())
                .extracting(Draft.Problem::index, problem -> problem.text().key())
                .containsExactly(
                        tuple(1, "words.too-short"), tuple(2, "words.digits"), tuple(3, "lists.problem.repeated"));
    }

    @Test
    void aListKeepsItsUnplayableWordsTidied() {
        assertThat(draft(" cafe\u0301\n", "I").named("x", " Week  1 "))
                .isEqualTo(new WordList(
                        "x",
                        "Week 1",
                        "en",
                        List.of(new Entry("café", null), new Entry("I", null)),
                        List.of(1),
                        List.of(),
                        null));
    }

    @Test
    void aListThatCannotBeKeptIsRefusedWithTheReason() {
        assertThatThrownBy(() -> draft("cat").named("x", " ")).hasMessage("lists.refusal.name");
        assertThatThrownBy(() -> draft("cat", "").named("x", "n")).hasMessage("lists.refusal.row-empty");
        assertThatThrownBy(() -> draft("cat", "a".repeat(101)).named("x", "n")).hasMessage("lists.refusal.row-long");
        assertThatThrownBy(() -> draft("a", "I").named("x", "n")).hasMessage("lists.refusal.unplayable");
        assertThatThrownBy(() -> new Draft(List.of(), "English!")).hasMessage("lists.refusal.language");
    }
}
