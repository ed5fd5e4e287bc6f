package dev.recess.games.uno.rules;

import dev.recess.base.Fields;
import dev.recess.games.uno.amendments.Challenge;
import dev.recess.games.uno.amendments.DrawUntilPlayable;
import dev.recess.games.uno.amendments.FreeDraw;
import dev.recess.games.uno.amendments.JumpIn;
import dev.recess.games.uno.amendments.LastCardCall;
import dev.recess.games.uno.amendments.ReverseSkips;
import dev.recess.games.uno.amendments.SevenZero;
import dev.recess.games.uno.amendments.Stacking;
import dev.recess.games.uno.amendments.StrictColor;
import dev.recess.games.uno.amendments.TopCardStays;
import dev.recess.games.uno.amendments.TurnedCardActs;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import java.util.random.RandomGenerator;

/**
 * What the host chose. The switches from {@code stacking} to {@code jumpIn} are the house rules.
 *
 * @param turnSeconds 0 for no timer
 * @param target the points that win an official match
 * @param hints whether a player may ask what to play
 */
public record UnoOptions(
        Preset rules,
        int turnSeconds,
        BotLevel botLevel,
        boolean stacking,
        boolean drawUntilPlayable,
        boolean sevenZero,
        boolean strictColor,
        boolean jumpIn,
        int target,
        boolean hints) {

    private static final int USUAL_TARGET = 500;
    private static final int HIGHEST_TARGET = 10_000;
    private static final int LONGEST_TURN = 600;

    public static UnoOptions read(Fields fields) {
        return new UnoOptions(
                fields.choice("rules", Preset.SIMPLE),
                fields.integer("turnSeconds", 0, LONGEST_TURN, 0),
                fields.choice("botLevel", BotLevel.NORMAL),
                fields.flag("stacking", false),
                fields.flag("drawUntilPlayable", false),
                fields.flag("sevenZero", false),
                fields.flag("strictColor", false),
                fields.flag("jumpIn", false),
                fields.integer("target", 1, HIGHEST_TARGET, USUAL_TARGET),
                fields.flag("hints", true));
    }

    public MutableTable deal(int seats, RandomGenerator random) {
        return MutableTable.dealt(rulebook(), rules.deck(), seats, rules.handSize(), random);
    }

    /** The simple rules, wrapped in each rule that changes them. A later rule has the last word. */
    public Rulebook rulebook() {
        Rulebook book = new SimpleRules();
        book = drawUntilPlayable ? new DrawUntilPlayable(book) : book;
        book = rules == Preset.OFFICIAL ? official(book) : book;
        book = stacking ? new Stacking(book) : book;
        book = sevenZero ? new SevenZero(book) : book;
        book = strictColor ? new StrictColor(book) : book;
        book = jumpIn ? new JumpIn(book) : book;
        // Last, since it looks at the hands as all other rules have left them.
        return rules == Preset.OFFICIAL ? new LastCardCall(book) : book;
    }

    /** Whether any rule offers moves out of turn. Where none does, every view is spared asking the rulebook. */
    boolean actsOutOfTurn() {
        return jumpIn || rules == Preset.OFFICIAL;
    }

    private static Rulebook official(Rulebook simple) {
        Rulebook book = new TurnedCardActs(simple);
        book = new FreeDraw(book);
        book = new ReverseSkips(book);
        book = new TopCardStays(book);
        return new Challenge(book);
    }
}
