package dev.recess.games.spelling;

import dev.recess.base.Fields;
import dev.recess.game.Attempt;
import dev.recess.game.Dice;
import dev.recess.game.Facts;
import dev.recess.game.GameContext;
import dev.recess.game.Moment;
import dev.recess.game.OwnPlay;
import dev.recess.game.PacedGame;
import dev.recess.game.PacedWords;
import dev.recess.game.Result;
import dev.recess.game.TogetherKind;
import dev.recess.game.WordTry;
import dev.recess.games.spelling.rules.Dictation;
import dev.recess.games.spelling.rules.DictationOptions;
import dev.recess.games.spelling.rules.SpellingMove;
import java.util.List;
import org.eclipse.jetty.server.Response;
import org.jspecify.annotations.Nullable;

/** Spelling at the teacher's pace: a warm-up or a test. The rules themselves are in {@link Dictation}. */
final class PacedSpelling implements PacedGame<DictationOptions, Dictation, SpellingMove> {

    @Override
    public String id() {
        return "spelling";
    }

    @Override
    public String savedId() {
        return "spelling-together";
    }

    @Override
    public Class<DictationOptions> optionsType() {
        return DictationOptions.class;
    }

    @Override
    public Class<Dictation> stateType() {
        return Dictation.class;
    }

    @Override
    public DictationOptions options(Fields fields, GameContext context) {
        return DictationOptions.read(fields, context);
    }

    @Override
    public PacedWords words(DictationOptions options, TogetherKind kind, GameContext context, Dice dice) {
        return options.choose(kind, context, dice);
    }

    @Override
    public Dictation open(@Nullable Dictation before, PacedWords words, int number, boolean asked) {
        return Dictation.opening(before, words, number, asked);
    }

    @Override
    public Dictation close(Dictation dictation) {
        return dictation.close();
    }

    @Override
    public Dictation withdraw(Dictation dictation) {
        return dictation.withdraw();
    }

    @Override
    public Response response(Dictation dictation) {
        if (dictation.latest().answer() == null) {
            return dictation.asked() ? Response.AWAITED : Response.NOT_ASKED;
        }
        return dictation.latest().right() ? Response.RIGHT : Response.WRONG;
    }

    @Override
    public Dictation marked(Dictation dictation, int test, int place, boolean right) {
        return dictation.marked(test, place, right);
    }

    @Override
    public SpellingMove move(Fields fields) {
        return SpellingMove.read(fields);
    }

    @Override
    public Dictation play(Dictation dictation, int seat, SpellingMove move, Moment at) {
        return dictation.spell(move.text());
    }

    @Override
    public int turn(Dictation dictation) {
        return dictation.turn();
    }

    @Override
    public List<Integer> waitingFor(Dictation dictation) {
        return dictation.awaitsAnswer() ? List.of(0) : List.of();
    }

    @Override
    public List<SpellingMove> moves(Dictation dictation, int seat) {
        return dictation.awaitsAnswer() ? List.of(SpellingMove.spell(null)) : List.of();
    }

    @Override
    public Dictation stop(Dictation dictation) {
        return dictation.stop();
    }

    @Override
    public Object view(Dictation dictation, @Nullable Integer seat) {
        return DictationView.of(dictation, seat);
    }

    /** An answer to a word that is still open does not score, since the score would tell whether it was right. */
    @Override
    public @Nullable Result result(Dictation dictation) {
        if (!dictation.finished()) {
            return null;
        }
        List<Dictation.Slot> closed = dictation.closed();
        List<Integer> right =
                List.of((int) closed.stream().filter(Dictation.Slot::right).count());
        return closed.stream().allMatch(slot -> slot.answer() == null)
                ? Result.undecided(right)
                : Result.highestOf(right);
    }

    /** Every answer counts, or the projector would show whether one was right. */
    @Override
    public int goalPieces(Dictation dictation, @Nullable Integer seat, OwnPlay own) {
        return own.words().size();
    }

    @Override
    public WordTry tried(Dictation before, SpellingMove move, Dictation after) {
        Dictation.Slot slot = after.latest();
        return new WordTry(
                slot.place(),
                slot.word(),
                after.heading().list(),
                slot.answer(),
                slot.right() ? Attempt.Outcome.SOLVED : Attempt.Outcome.MISSED,
                after.heading().test());
    }

    /** It is no win for the tally or the podium. */
    @Override
    public Facts facts(Dictation dictation, int seat, OwnPlay own) {
        return new Facts(true, false, null);
    }
}
