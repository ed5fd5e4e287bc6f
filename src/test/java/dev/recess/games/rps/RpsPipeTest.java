package dev.recess.games.rps;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.game.Dice;
import dev.recess.games.rps.rules.Opponent;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RpsPipeTest {

    @ParameterizedTest
    @EnumSource(names = {"PATTERN", "RANDOM", "MASTER"})
    void eachLineGetsOneHandAndAMatchNeverEnds(Opponent opponent) throws IOException {
        assertThat(answers(opponent, "NEW\n" + "R\nSP\n".repeat(200) + "NEW\n"))
                .hasSize(402)
                .isSubsetOf("R", "P", "S");
    }

    @Test
    void aSecondLetterReplacesTheComputersOwnHand() throws IOException {
        // The other side copies the hand that the computer is said to have thrown before.
        Dice dice = new Dice("own hands");
        StringBuilder lines = new StringBuilder("NEW\nR");
        for (int count = 0; count < 60; count++) {
            String own = dice.pick(List.of("R", "P", "S"));
            lines.append(own).append('\n').append(own);
        }
        for (String[] ownAndAnswer : new String[][] {{"R", "P"}, {"P", "S"}, {"S", "R"}}) {
            assertThat(answers(Opponent.MASTER, lines + ownAndAnswer[0])).endsWith(ownAndAnswer[1]);
        }
    }

    @Test
    void anUnreadableLineStopsTheTournamentRatherThanSkewingIt() {
        assertThatThrownBy(() -> answers(Opponent.RANDOM, "NEW\nlizard\n")).hasMessageContaining("lizard");
    }

    private static List<String> answers(Opponent opponent, String lines) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        RpsPipe.play(
                opponent,
                new Dice("pipe"),
                new BufferedReader(new StringReader(lines)),
                new PrintStream(out, false, UTF_8));
        return out.toString(UTF_8).lines().toList();
    }
}
