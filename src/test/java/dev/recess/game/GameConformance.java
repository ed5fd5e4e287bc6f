package dev.recess.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.support.GameDriver;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * What every game must do, checked over seeded random playouts. A game's tests extend this once, in a class named
 * {@code *ConformanceTest}, which is also how the shared suites learn to play the game.
 */
public abstract class GameConformance<O, S, M> implements GameDriver {

    private static final JsonMapper JSON = JsonMapper.builder().build();

    private final Map<ConditionalCheck, Integer> runs = new EnumMap<>(ConditionalCheck.class);

    protected abstract Game<O, S, M> game();

    /** The options to play under, as a host would send them. The playouts take them in turn. */
    protected abstract List<Map<String, Object>> optionSets();

    /** The same state, except that what only this seat may know (or nobody, such as the deck) is different. */
    protected abstract S withAnotherSecret(S state, int seat, Dice dice);

    /** The fields of a view that may depend on another seat's secret. */
    protected Set<String> fieldsMadeFromSecrets() {
        return Set.of();
    }

    /** Asserts what holds in every state, such as that no card is lost. */
    protected abstract void checkInvariants(S state);

    /** Adds what a person would type to an offered move. */
    protected M complete(S state, int seat, M offered, Dice dice) {
        return offered;
    }

    protected GameContext context() {
        return GameContext.FRIENDS;
    }

    /**
     * The checks that can never run for this game, such as those on secrets if it has none. Those on timers and hints
     * need no mention: they apply if the game overrides a method for them.
     */
    protected Set<ConditionalCheck> inapplicable() {
        return Set.of();
    }

    public final String gameId() {
        return game().id();
    }

    /** The checks that try every move or viewer at every step take a twentieth of these. */
    protected int playouts() {
        return 2_000;
    }

    @Test
    void everyPlayoutEndsAndKeepsItsInvariants() {
        for (int seed = 0; seed < playouts(); seed++) {
            Playout<O, S, M> playout = new Playout<>(this, seed);
            playout.run(round -> checkInvariants(round.state()));
            Round<S, M> last = playout.round;
            assertThat(last.result().scores()).hasSize(playout.seats);
            assertThat(last.result().winners()).isNotEmpty().isSubsetOf(playout.allSeats());
            assertThat(last.waitingFor()).isEmpty();
            assertThat(last.alarm()).isEmpty();
            assertThat(playout.allSeats()).allMatch(seat -> last.moves(seat).isEmpty() && last.think(seat) == null);
        }
        assertRan(ConditionalCheck.BOT_MOVE, 1);
        assertRan(ConditionalCheck.TIME_UP, 1);
    }

    @Test
    void theSameSeedReplaysIdentically() {
        for (int seed = 0; seed < detailedPlayouts(); seed++) {
            List<S> first = new ArrayList<>();
            List<S> second = new ArrayList<>();
            new Playout<>(this, seed).run(round -> first.add(round.state()));
            new Playout<>(this, seed).run(round -> second.add(round.state()));
            assertThat(second).isEqualTo(first);
        }
    }

    @Test
    void everyOfferedMoveIsAcceptedAsItsJson() {
        atEveryStep((playout, round) -> {
            for (int seat : playout.allSeats()) {
                for (M offered : round.moves(seat)) {
                    M move = complete(round.state(), seat, offered, playout.spare);
                    Fields sent = new Fields(JSON.convertValue(move, Map.class));
                    assertThat(round.read(sent).makeIn(round, seat, playout.now).round())
                            .isEqualTo(round.play(seat, move, playout.now));
                    ran(ConditionalCheck.OFFERED_MOVE);
                }
            }
        });
        assertRan(ConditionalCheck.OFFERED_MOVE, 1);
    }

    @Test
    void aSeatThatIsWaitedForHasAMoveAndOneWithNoneIsRefused() {
        atEveryStep((playout, round) -> {
            for (int waited : round.waitingFor()) {
                M move = complete(round.state(), waited, round.moves(waited).get(0), playout.spare);
                for (int seat : playout.allSeats()) {
                    if (round.moves(seat).isEmpty()) {
                        assertThatThrownBy(() -> round.play(seat, move, playout.now))
                                .hasFieldOrPropertyWithValue("code", ErrorCode.NOT_YOUR_TURN);
                        ran(ConditionalCheck.OUT_OF_TURN);
                    }
                }
            }
        });
        assertRan(ConditionalCheck.OUT_OF_TURN, 1);
    }

    @Test
    void stateAndOptionsSurviveJson() {
        atEveryStep((playout, round) -> {
            assertThat(JSON.readValue(JSON.writeValueAsString(round.state()), game().stateType()))
                    .isEqualTo(round.state());
            assertThat(JSON.readValue(JSON.writeValueAsString(playout.options), game().optionsType()))
                    .isEqualTo(playout.options);
        });
    }

    @Test
    void oneSeatsSecretChangesNothingThatOthersSee() {
        atEveryStep((playout, round) -> {
            int owner = playout.spare.nextInt(playout.seats);
            S other = withAnotherSecret(round.state(), owner, playout.spare);
            if (!other.equals(round.state())) {
                ran(ConditionalCheck.SECRET_IN_VIEW);
            }
            assertThat(seenBy(other, null)).isEqualTo(seenBy(round.state(), null));
            playout.allSeats().stream()
                    .filter(seat -> seat != owner)
                    .forEach(seat -> assertThat(seenBy(other, seat)).isEqualTo(seenBy(round.state(), seat)));
        });
        assertRan(ConditionalCheck.SECRET_IN_VIEW, detailedPlayouts() + 1);
    }

    @Test
    void botsAndHintsKnowOnlyWhatTheirSeatSees() {
        atEveryStep((playout, round) -> {
            int owner = playout.spare.nextInt(playout.seats);
            S state = round.state();
            S other = withAnotherSecret(state, owner, playout.spare);
            boolean hurry = playout.spare.nextInt(50) > 0;
            for (int seat : round.waitingFor()) {
                if (seat != owner && seenBy(other, seat).equals(seenBy(state, seat))) {
                    assertThat(game().bot(other, seat).choose(new Dice("same"), hurry))
                            .isEqualTo(game().bot(state, seat).choose(new Dice("same"), hurry));
                    assertThat(game().hint(other, seat)).isEqualTo(game().hint(state, seat));
                    if (!other.equals(state)) {
                        ran(ConditionalCheck.SECRET_IN_BOT);
                        if (game().hint(state, seat) != null) {
                            ran(ConditionalCheck.SECRET_IN_HINT);
                        }
                    }
                }
            }
        });
        assertRan(ConditionalCheck.SECRET_IN_BOT, 1);
        assertRan(ConditionalCheck.SECRET_IN_HINT, 1);
    }

    @Test
    void aGameCanBeStoppedAtAnyPoint() {
        atEveryStep((playout, round) -> {
            Round<S, M> stopped = round.stop();
            assertThat(stopped.result().scores()).hasSize(playout.seats);
            assertThat(stopped.waitingFor()).isEmpty();
            assertThat(stopped.alarm()).isEmpty();
            checkInvariants(stopped.state());
        });
    }

    @Test
    void aGameThatIsStoppedBeforeAnyMoveHasNoWinnerAndNoPoints() {
        for (int seed = 0; seed < detailedPlayouts(); seed++) {
            Result result = new Playout<>(this, seed).round.stop().result();

            assertThat(result.winners()).isEmpty();
            assertThat(result.scores()).containsOnly(0);
        }
    }

    void ran(ConditionalCheck check) {
        runs.merge(check, 1, Integer::sum);
    }

    private void assertRan(ConditionalCheck check, int atLeast) {
        int count = runs.getOrDefault(check, 0);
        if (inapplicable().contains(check)) {
            assertThat(count)
                    .as("runs of %s, which is declared inapplicable", check)
                    .isZero();
        } else if (gameHasFeatureFor(check)) {
            assertThat(count)
                    .as("%s: steps at which %s", check, check.condition())
                    .isGreaterThanOrEqualTo(atLeast);
        }
    }

    private boolean gameHasFeatureFor(ConditionalCheck check) {
        return switch (check) {
            case TIME_UP -> overrides("deadline", "alarm", "timeUp");
            case SECRET_IN_HINT -> overrides("hint");
            default -> true;
        };
    }

    private boolean overrides(String... names) {
        return Stream.of(game().getClass().getMethods())
                .anyMatch(method -> method.getDeclaringClass() != Game.class
                        && List.of(names).contains(method.getName()));
    }

    private int detailedPlayouts() {
        return Math.max(playouts() / 20, optionSets().size());
    }

    private void atEveryStep(BiConsumer<Playout<O, S, M>, Round<S, M>> check) {
        for (int seed = 0; seed < detailedPlayouts(); seed++) {
            Playout<O, S, M> playout = new Playout<>(this, seed);
            playout.run(round -> check.accept(playout, round));
        }
    }

    private ObjectNode seenBy(S state, Integer seat) {
        ObjectNode seen = JSON.valueToTree(game().view(state, seat));
        seen.remove(fieldsMadeFromSecrets());
        seen.set("waitingFor", JSON.valueToTree(game().waitingFor(state)));
        if (seat != null) {
            seen.set("offeredMoves", JSON.valueToTree(game().moves(state, seat)));
        }
        return seen;
    }
}
