package dev.recess.games.uno.bots;

import dev.recess.base.Fields;
import dev.recess.game.Dice;
import dev.recess.game.GameContext;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.games.uno.Uno;
import dev.recess.games.uno.rules.BotLevel;
import dev.recess.games.uno.rules.Referee;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Plays the bots against baselines through the real game, and prints win rates and CPU a move.
 *
 * <p>{@code uno-arena [ROUNDS]} is the two-player table under the simple rules. {@code uno-arena variants [ROUNDS]} sets
 * the expert against normal bots under other rules and at a full table.
 */
public final class UnoArena {

    private static final Uno UNO = new Uno();
    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();
    private static final Map<String, Object> EVERYTHING = Map.of(
            "rules", "official", "stacking", true, "drawUntilPlayable", true, "sevenZero", true, "strictColor", true);

    /** Picks a move for the seat on turn. */
    private interface Contender {
        UnoMove choose(UnoState state, Dice dice);
    }

    private UnoArena() {}

    public static void main(String[] arguments) {
        boolean variants = arguments.length > 0 && arguments[0].equals("variants");
        String rounds =
                arguments.length > (variants ? 1 : 0) ? arguments[arguments.length - 1] : variants ? "20" : "10000";
        if (!rounds.matches("[1-9]\\d{0,7}")) {
            System.err.println("usage: uno-arena [variants] [ROUNDS]");
            System.exit(2);
        }
        System.out.printf(
                "%-24s %-7s %-9s %7s %15s   %s%n",
                "table", "bot", "against", "rounds", "won (95%)", "CPU ms a choice: mean, p99, most");
        if (variants) {
            variants(Integer.parseInt(rounds));
        } else {
            duels(Integer.parseInt(rounds));
        }
    }

    private static void duels(int rounds) {
        for (BotLevel level : List.of(BotLevel.NORMAL, BotLevel.EXPERT)) {
            new Match("simple", Map.of(), 2, level)
                    .against("random", (state, dice) -> dice.pick(Referee.turnMoves(state)), rounds);
            new Match("simple", Map.of(), 2, level).against("+4 first", UnoArena::plusFourFirst, rounds);
        }
    }

    private static void variants(int rounds) {
        Contender normal = (state, dice) -> HeuristicBot.choose(SeatKnowledge.of(state));
        for (int seats : List.of(2, 5)) {
            new Match("simple", Map.of(), seats, BotLevel.EXPERT).against("normal", normal, rounds);
            new Match("official", Map.of("rules", "official"), seats, BotLevel.EXPERT)
                    .against("normal", normal, rounds);
            new Match("all house rules", EVERYTHING, seats, BotLevel.EXPERT).against("normal", normal, rounds);
        }
    }

    /** Leads a +4 at once, and otherwise plays a random coloured card before a wild. */
    private static UnoMove plusFourFirst(UnoState state, Dice dice) {
        List<UnoMove> moves = Referee.turnMoves(state);
        List<UnoMove> fours =
                moves.stream().filter(move -> move.plays(Value.DRAW4)).toList();
        List<UnoMove> coloured =
                moves.stream().filter(move -> move.color() == null).toList();
        return dice.pick(!fours.isEmpty() ? fours : !coloured.isEmpty() ? coloured : moves);
    }

    /** One line of the table: a bot takes each seat in turn, and a rival all the others. */
    private static final class Match {
        private final String table;
        private final Rules<UnoOptions, UnoState, UnoMove> rules;
        private final int seats;
        private final BotLevel level;
        private final List<Double> millis = new ArrayList<>();

        Match(String name, Map<String, Object> options, int seats, BotLevel level) {
            this.table = name + ", " + seats + " seats";
            this.rules = Rules.read(UNO, new Fields(options), GameContext.FRIENDS);
            this.seats = seats;
            this.level = level;
        }

        void against(String name, Contender rival, int rounds) {
            double share = IntStream.range(0, rounds)
                            .mapToDouble(number -> play(number, rival))
                            .sum()
                    / rounds;
            Collections.sort(millis);
            System.out.printf(
                    Locale.ROOT,
                    "%-24s %-7s %-9s %7d %8.1f%% ± %.1f   %.2f, %.2f, %.2f%n",
                    table,
                    level.id(),
                    name,
                    rounds,
                    100 * share,
                    196 * Math.sqrt(share * (1 - share) / rounds),
                    millis.stream().mapToDouble(Double::doubleValue).average().orElse(0),
                    quantile(0.99),
                    quantile(1));
        }

        /** The bot's share of the win. */
        private double play(int number, Contender rival) {
            int botSeat = number % seats;
            Dice dice = new Dice("arena choices " + number);
            Round<UnoState, UnoMove> round =
                    rules.deal(Collections.nCopies(seats, Player.BOT), GameContext.FRIENDS, "arena " + number, 0);
            while (!round.finished()) {
                int seat = round.waitingFor().get(0);
                round = round.play(
                        seat, seat == botSeat ? timed(round.state(), dice) : rival.choose(round.state(), dice), 0);
            }
            List<Integer> winners = Objects.requireNonNull(round.result()).winners();
            return winners.contains(botSeat) ? 1.0 / winners.size() : 0;
        }

        /** Forced moves cost next to nothing, and are left out of the times. */
        private UnoMove timed(UnoState state, Dice dice) {
            long start = CLOCK.getCurrentThreadCpuTime();
            SeatKnowledge knowledge = SeatKnowledge.of(state);
            UnoMove move = UnoBots.onTurn(level, knowledge).choose(dice, false);
            if (knowledge.moves().size() > 1) {
                millis.add((CLOCK.getCurrentThreadCpuTime() - start) / 1e6);
            }
            return move;
        }

        private double quantile(double share) {
            return millis.isEmpty() ? 0 : millis.get((int) (share * (millis.size() - 1)));
        }
    }
}
