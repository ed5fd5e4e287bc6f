package dev.recess.games.uno;

import dev.recess.game.Dice;
import dev.recess.games.uno.rules.BotLevel;
import dev.recess.games.uno.rules.Preset;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.UnoMove;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Both presets with all 32 sets of house rules, taking the bot levels, the timer, the targets and hints in turn. */
class VariantsConformanceTest extends UnoConformanceTest {

    private static final List<String> HOUSE_RULES =
            List.of("stacking", "drawUntilPlayable", "sevenZero", "strictColor", "jumpIn");
    private static final List<Map<String, Object>> OPTION_SETS = IntStream.range(0, 2 << HOUSE_RULES.size())
            .mapToObj(VariantsConformanceTest::optionSet)
            .toList();

    private static Map<String, Object> optionSet(int number) {
        Map<String, Object> options = new HashMap<>();
        options.put("rules", Preset.values()[number >> HOUSE_RULES.size()].id());
        options.put("botLevel", BotLevel.values()[number % 3].id());
        options.put("turnSeconds", number % 5 == 0 ? 10 : 0);
        options.put("target", List.of(1, 100, 500).get(number / 3 % 3));
        options.put("hints", number % 7 > 0);
        for (int rule = 0; rule < HOUSE_RULES.size(); rule++) {
            options.put(HOUSE_RULES.get(rule), (number >> rule & 1) == 1);
        }
        return options;
    }

    @Override
    protected List<Map<String, Object>> optionSets() {
        return OPTION_SETS;
    }

    @Override
    protected int playouts() {
        return 3 * OPTION_SETS.size();
    }

    /** Players who drew by choice as often as they played would take every round to the move limit. */
    @Override
    protected UnoMove complete(UnoState state, int seat, UnoMove offered, Dice dice) {
        boolean idles = offered.equals(UnoMove.DRAW) || offered.equals(UnoMove.KEEP);
        return idles && dice.nextInt(8) > 0 ? game().moves(state, seat).get(0) : offered;
    }
}
