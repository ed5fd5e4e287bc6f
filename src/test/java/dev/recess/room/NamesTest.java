package dev.recess.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Playground;
import dev.recess.words.RudeWords;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamesTest {

    private final Names names = new Names(24, RudeWords::inName, RudeWords::inHostsName);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Al",
                "Cassandra",
                "Hassan",
                "O’Neil",
                "Anne-Marie",
                "Zoë",
                "Nguyễn Thị",
                "李明",
                "Ольга",
                "محمد",
                "علی\u200cرضا",
                "प्रिया",
                "ශ්\u200dරී",
                "สมชาย",
                "민준",
                "<b>Bo</b>",
                "=1+1",
                "👩\u200d🚀",
                "❤️",
                "X"
            })
    void realNamesInAnyScriptAreKeptAsTyped(String name) {
        assertThat(names.typed(name)).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "   ",
                "\u00a0",
                "\u3164",
                "\u2800",
                "Mi\u200ba",
                "Mi\u200da",
                "Mia\ufe0f",
                "\u202eMia",
                "Mi\na",
                "Mi\0a",
                "...",
                "e\u0301\u0301\u0301\u0301\u0301\u0301\u0301",
                "abcdefghijklmnopqrstuvwxy",
                "shit",
                "Sh1t head"
            })
    void emptyInvisibleLongAndRudeNamesAreRefused(String name) {
        assertThat(Playground.refusalOf(() -> names.typed(name))).isEqualTo(ErrorCode.INVALID_NAME);
    }

    @Test
    void spacesAreTidiedAndLengthIsCountedInLetters() {
        assertThat(names.typed("  Mary\u00a0 Jo ")).isEqualTo("Mary Jo");
        assertThat(names.typed("🦊".repeat(24))).hasSize(48);
    }

    @ParameterizedTest
    @CsvSource({"Emma, emma", "Emma, Еmmа", "Alex, AIex", "Bob, B0b", "Mia, Ｍｉａ", "Mary Jo, MaryJo", "Bob, ВОВ"})
    void aLookalikeOfAnotherMemberIsTaken(String member, String newcomer) {
        assertThat(names.free(newcomer, List.of(member, member.toUpperCase(Locale.ROOT))))
                .isEqualTo(newcomer + " 2");
    }

    @ParameterizedTest
    @CsvSource({"Amie, Arnie", "Ian, Lan", "Al, Ali", "Rene, René", "Emma S., Emma T."})
    void differentRealNamesAreNot(String member, String newcomer) {
        assertThat(names.free(newcomer, List.of(member))).isEqualTo(newcomer);
    }

    @Test
    void aSuggestionStillFits() {
        String longest = "Abcdefghijklmnopqrstuvwx";
        assertThat(names.free(longest, List.of(longest))).isEqualTo("Abcdefghijklmnopqrstuv 2");
        assertThat(names.ofPupil(longest + "yz", "Ø.")).isEqualTo("Abcdefghijklmnopqrstu Ø.");
    }
}
