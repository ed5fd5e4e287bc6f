package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.game.Attempt;
import dev.recess.games.scramble.rules.ScrambleMove;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DuelHelpTest {

    private static final Map<String, Object> HELP = Map.of("words", "own", "hearWord", true, "keepTiles", true);

    @Test
    void onlyTheGuesserHearsTheWordAndKeepsHerRightTiles() {
        Match match = duel(HELP).set("plant").guess("pnalt", "tlpna");

        assertThat(match.view(1).say()).isEqualTo("plant");
        assertThat(match.view(1).kept()).containsExactly("p", "l", "a", "n", "t");
        assertThat(duel(HELP).set("plant").guess("pnalt").view(1).kept()).containsExactly("p", null, "a", null, "t");
        assertThat(Arrays.asList(match.view(0), match.view(null)))
                .allMatch(view -> view.say() == null && view.kept() == null);
    }

    @Test
    void thereIsNoHelpUnlessTheHostAsksAndNoneWithTypedWords() {
        Match plain = duel(Map.of("words", "own")).set("plant").guess("pnalt");
        Match typed = Match.typed(Map.of("hearWord", true, "keepTiles", true))
                .set("plant")
                .guess("pnalt");

        assertThat(List.of(plain.view(1), typed.view(1))).allMatch(view -> view.say() == null && view.kept() == null);
    }

    @Test
    void givingUpRevealsTheWordAndIsAMissWithNoMisspelling() {
        Match match = Match.typed().set("bee").guess("ebe", "eeb");

        match.play(ScrambleMove.read(new Fields(Map.of("type", "give-up"))));

        assertThat(match.view(1).previous()).isEqualTo(new ScrambleView.Revealed("bee", false, 1, null));
        assertThat(match.own[1].words())
                .containsExactly(new Attempt(1, "bee", null, 0L, List.of("ebe", "eeb"), Attempt.Outcome.MISSED));
    }

    @Test
    void aSetterCannotGiveUp() {
        assertThat(Match.typed().refusalOf(ScrambleMove.GIVE_UP).code()).isEqualTo(ErrorCode.ILLEGAL_MOVE);
    }

    private static Match duel(Map<String, Object> options) {
        return new Match(options, Match.classWith("en", "plant"), Match.STRANGERS, "seed");
    }
}
