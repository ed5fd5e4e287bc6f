package dev.recess.games.uno;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.GameContext;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.game.Standing;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.PackedCards;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.Turn;
import dev.recess.games.uno.table.UnoMove;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A small round with chosen cards, which are spelled as in {@link PackedCards}. Seat 0 is on turn. */
public final class Scene {

    public static final Uno UNO = new Uno();

    private final UnoOptions options;
    private List<PackedCards> hands = List.of();
    private PackedCards deck = cards("y1 y2 y3 y4 y6 y8 y9");
    private PackedCards discard = cards("r5");
    private @Nullable Round<UnoState, UnoMove> round;
    private List<Standing> brought = List.of();
    private long now;

    public Scene(Map<String, Object> options) {
        this.options = UnoOptions.read(new Fields(options));
    }

    public static Scene simple(String... houseRules) {
        return under("simple", houseRules);
    }

    public static Scene official(String... houseRules) {
        return under("official", houseRules);
    }

    public static Scene under(String rules, String... houseRules) {
        Map<String, Object> options = new HashMap<>(Map.of("rules", rules));
        Arrays.stream(houseRules).forEach(rule -> options.put(rule, true));
        return new Scene(options);
    }

    public static PackedCards cards(String spelled) {
        return new PackedCards(spelled.replace(" ", ""));
    }

    public static Card card(String spelled) {
        return cards(spelled).top();
    }

    public static UnoMove playing(String card) {
        return UnoMove.play(card(card), null);
    }

    public Scene hands(String... spelled) {
        hands = Arrays.stream(spelled).map(Scene::cards).toList();
        return this;
    }

    public Scene bringing(Standing... standings) {
        brought = List.of(standings);
        return this;
    }

    /** The last card is drawn first. */
    public Scene deck(String spelled) {
        deck = cards(spelled);
        return this;
    }

    /** The last card is on top. */
    public Scene discard(String spelled) {
        discard = cards(spelled);
        return this;
    }

    /** A real deal in place of chosen cards. */
    public Scene dealt(String seed, List<Player> players) {
        round = new Rules<>(UNO, options).deal(players, GameContext.FRIENDS, seed, now);
        return this;
    }

    public Scene dealt(int seed, int seats) {
        return dealt("deal" + seed, Collections.nCopies(seats, Player.PERSON));
    }

    public Scene play(String card) {
        return make(playing(card));
    }

    public Scene play(String wild, Color color) {
        return make(UnoMove.play(card(wild), color));
    }

    public Scene draw() {
        return make(UnoMove.DRAW);
    }

    public Scene make(UnoMove move) {
        return make(onTurn(), move);
    }

    public Scene make(int seat, UnoMove move) {
        round = round().play(seat, move, now);
        return this;
    }

    /** Lets time go by, and rings each alarm as a table would. */
    public Scene after(long millis) {
        round = round();
        now += millis;
        while (round().alarm().orElse(Long.MAX_VALUE) <= now) {
            round = round().timeUp(round().alarm().orElseThrow());
        }
        return this;
    }

    public void refuses(UnoMove move, String key) {
        refuses(onTurn(), move, key);
    }

    public void refuses(int seat, UnoMove move, String key) {
        assertThatThrownBy(() -> make(seat, move)).isInstanceOfSatisfying(Refusal.class, refusal -> {
            assertThat(refusal.code()).isEqualTo(ErrorCode.ILLEGAL_MOVE);
            assertThat(refusal.key()).isEqualTo(key);
        });
    }

    public int onTurn() {
        return round().waitingFor().get(0);
    }

    public List<UnoMove> moves() {
        return round().moves(onTurn());
    }

    public UnoView view() {
        return UnoView.of(round().state(), null);
    }

    public List<Integer> counts() {
        return view().counts();
    }

    public PackedCards hand(int seat) {
        return round().state().layout().hands().get(seat);
    }

    public List<Event.Type> events() {
        return view().events().stream().map(Event::type).toList();
    }

    public Round<UnoState, UnoMove> round() {
        if (round == null) {
            Turn turn = new Turn(0, 1, discard.top().color(), Phase.PLAY, 0);
            TableSnapshot layout =
                    new TableSnapshot(hands, Collections.nCopies(hands.size(), List.of()), deck, discard, turn, false);
            List<Standing> standings = brought.isEmpty() ? Collections.nCopies(hands.size(), Standing.NONE) : brought;
            UnoState state = UnoState.dealt(options, layout, List.of(), standings, now);
            round = new Round<>(UNO, state, "scene", 0);
        }
        return round;
    }
}
