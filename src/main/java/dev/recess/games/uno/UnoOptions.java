package dev.recess.games.uno;

import dev.recess.base.Fields;
import dev.recess.base.json.FewValues;

/**
 * What the host chose. The four switches are the house rules.
 *
 * @param turnSeconds 0 for no timer
 */
@FewValues
public record UnoOptions(
        Preset rules,
        int turnSeconds,
        BotLevel botLevel,
        boolean stacking,
        boolean drawUntilPlayable,
        boolean sevenZero,
        boolean strictColor) {

    private static final int LONGEST_TURN = 600;

    static UnoOptions read(Fields fields) {
        return new UnoOptions(
                fields.choice("rules", Preset.SIMPLE),
                fields.integer("turnSeconds", 0, LONGEST_TURN, 0),
                fields.choice("botLevel", BotLevel.NORMAL),
                fields.flag("stacking", false),
                fields.flag("drawUntilPlayable", false),
                fields.flag("sevenZero", false),
                fields.flag("strictColor", false));
    }

    /** The simple rules, wrapped in each rule that changes them. A later rule has the last word. */
    Rulebook rulebook() {
        Rulebook book = new SimpleRules();
        book = drawUntilPlayable ? new DrawUntilPlayable(book) : book;
        book = rules == Preset.OFFICIAL ? official(book) : book;
        book = stacking ? new Stacking(book) : book;
        book = sevenZero ? new SevenZero(book) : book;
        return strictColor ? new StrictColor(book) : book;
    }

    private static Rulebook official(Rulebook simple) {
        Rulebook book = new TurnedCardActs(simple);
        book = new FreeDraw(book);
        book = new ReverseSkips(book);
        book = new TopCardStays(book);
        return new Challenge(book);
    }
}
