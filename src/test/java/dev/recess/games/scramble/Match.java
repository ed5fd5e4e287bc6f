package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.game.GameContext;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.game.WordList;
import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.ScrambleMove;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** A duel that a test plays move by move, always for the seat that is waited for. */
final class Match {

    static final JsonMapper JSON = JsonMapper.builder().build();
    static final List<Player> STRANGERS = List.of(Player.PERSON, Player.PERSON);

    Round<Duel, ScrambleMove> round;
    final OwnPlay[] own = {OwnPlay.NOTHING, OwnPlay.NOTHING};
    private final List<Player> players;

    Match(Map<String, ?> options, GameContext context, List<Player> players, String seed) {
        this.players = players;
        round = Rules.read(new Scramble(), new Fields(options), context).deal(players, context, seed, 0);
    }

    static Match typed() {
        return typed(Map.of());
    }

    static Match typed(Map<String, ?> options) {
        return new Match(options, GameContext.FRIENDS, STRANGERS, "seed");
    }

    /** A class whose list {@code own} has these entries, each {@code word} or {@code word=hint}. */
    static GameContext classWith(String language, String... entries) {
        List<WordList.Entry> read = Arrays.stream(entries)
                .map(entry -> entry.split("="))
                .map(parts -> new WordList.Entry(parts[0], parts.length > 1 ? parts[1] : null))
                .toList();
        return new GameContext(true, Map.of("own", new WordList("own", "Week 3", language, read))::get);
    }

    Match set(String word) {
        return play(ScrambleMove.word(word));
    }

    Match guess(String... words) {
        Arrays.stream(words).forEach(word -> play(ScrambleMove.guess(word)));
        return this;
    }

    Match play(ScrambleMove move) {
        int seat = actor();
        Duel before = round.state();
        round = round.play(seat, move, 0);
        own[seat] = own[seat].afterMove(round.game().tried(before, move, round.state()), 0);
        return this;
    }

    Match letBotMove() {
        return play(round.game().bot(round.state(), actor()).choose(new Dice(round.seed() + round.turn()), false));
    }

    Refusal refusalOf(ScrambleMove move) {
        return catchThrowableOfType(Refusal.class, () -> round.play(actor(), move, 0));
    }

    List<String> offers() {
        return round.moves(actor()).stream().map(ScrambleMove::word).toList();
    }

    /** The players with the notes that this duel leaves them. */
    List<Player> playersAfter() {
        return Stream.of(0, 1)
                .map(seat -> new Player(
                        false,
                        0,
                        round.game()
                                .remember(
                                        players.get(seat).note(),
                                        round.facts(seat, own[seat]).note())))
                .toList();
    }

    ScrambleView view(Integer seat) {
        return (ScrambleView) round.view(seat);
    }

    /** All that the game sends a viewer. */
    String sentTo(Integer seat) {
        return JSON.writeValueAsString(List.of(view(seat), seat == null ? List.of() : round.moves(seat)));
    }

    int actor() {
        return round.waitingFor().get(0);
    }
}
