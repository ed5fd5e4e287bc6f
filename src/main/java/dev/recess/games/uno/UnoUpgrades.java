package dev.recess.games.uno;

import dev.recess.game.Upgrade;
import java.util.List;
import java.util.function.UnaryOperator;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps from each saved version of UNO to the next. See {@code docs/saved-data.md}. */
final class UnoUpgrades {

    static final List<Upgrade> ALL = List.of(
            new Upgrade(UnoUpgrades::optionsToVersion2, UnoUpgrades::stateToVersion2, UnaryOperator.identity()));

    private UnoUpgrades() {}

    private static void optionsToVersion2(ObjectNode options) {
        options.put("jumpIn", false).put("target", 500).put("hints", true);
    }

    /** The scores stay. The score sheet and the counts start here. */
    private static void stateToVersion2(ObjectNode state) {
        optionsToVersion2(state.withObjectProperty("options"));
        ArrayNode sheet = state.putArray("sheet");
        ArrayNode feats = state.putArray("feats");
        for (int seat = 0; seat < state.path("scores").size(); seat++) {
            sheet.addArray();
            ObjectNode counts = feats.addObject();
            List.of("drawn", "wilds", "penalties", "catches", "jumpIns").forEach(name -> counts.put(name, 0));
        }
    }
}
