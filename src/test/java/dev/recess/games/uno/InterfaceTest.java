package dev.recess.games.uno;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.game.Dice;
import dev.recess.game.Moment;
import dev.recess.games.uno.rules.UnoOptions;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.UnoMove;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The JSON that programs rely on, and that saved rounds are made of. */
class InterfaceTest {

    private static final JsonMapper JSON = JsonMapper.builder().build();

    private static Fields fields(String json) {
        return new Fields(JSON.readValue(json.replace('\'', '"'), Map.class));
    }

    private static void assertJson(Object value, String expected) {
        assertThat(JSON.readTree(JSON.writeValueAsString(value))).isEqualTo(JSON.readTree(expected.replace('\'', '"')));
    }

    @Test
    void aViewAndItsMovesHaveTheDocumentedShape() {
        Scene scene = Scene.simple().hands("wC b1", "g1 bD").play("wC", Color.GREEN);
        assertJson(scene.round().view(1), """
                {'hand': [{'color': 'green', 'value': '1'}, {'color': 'blue', 'value': 'draw2'}],
                 'top': {'color': 'wild', 'value': 'change'}, 'color': 'green', 'direction': 1, 'counts': [1, 2],
                 'drawPile': 7, 'discardPile': 2, 'phase': 'play', 'owed': 0, 'scores': [0, 0], 'eventCount': 1,
                 'hands': null,
                 'events': [{'type': 'play', 'seat': 0, 'card': {'color': 'wild', 'value': 'change'}, 'color': 'green'}]}
                """);
        assertJson(scene.moves(), "[{'type': 'play', 'card': {'color': 'green', 'value': '1'}}]");
        assertJson(UnoMove.DRAW, "{'type': 'draw'}");
    }

    @Test
    void aViewKeepsOnlyTheLastSixEvents() {
        Scene scene = Scene.simple().hands("b1", "g1");
        IntStream.range(0, 7).forEach(move -> scene.draw());
        assertThat(scene.view().events()).hasSize(6).startsWith(Event.draw(1, 1));
        assertThat(scene.view().eventCount()).isEqualTo(7);
    }

    @Test
    void detailsThatAPlayHasNoUseForAreIgnored() {
        UnoMove move = UnoMove.read(fields(
                "{'type': 'play', 'card': {'color': 'red', 'value': '7'}, 'color': 'blue', 'target': 1, 'uno': true}"));
        Scene scene = Scene.simple().hands("r7 b1", "g1 g2").make(move);
        assertThat(scene.view().color()).isEqualTo(Color.RED);
        assertThat(scene.events()).containsExactly(Event.Type.PLAY);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'type': 'dance'}",
                "{'type': 'play'}",
                "{'type': 'play', 'card': 'r5'}",
                "{'type': 'play', 'card': {'color': 'red', 'value': 5}}",
                "{'type': 'play', 'card': {'color': 'red', 'value': 'draw4'}}",
                "{'type': 'play', 'card': {'color': 'wild', 'value': 'change'}, 'color': 'pink'}",
                "{'type': 'catch'}",
                "{'type': 'catch', 'target': -1}"
            })
    void aMalformedMoveIsAnInvalidRequest(String json) {
        assertThatThrownBy(() -> UnoMove.read(fields(json)))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'rules': 'wild'}",
                "{'turnSeconds': -1}",
                "{'botLevel': 9}",
                "{'stacking': 'yes'}",
                "{'target': 0}",
                "{'target': 10001}",
                "{'jumpIn': 1}",
                "{'hints': 'no'}"
            })
    void aBadOptionIsAnInvalidRequest(String json) {
        assertThatThrownBy(() -> UnoOptions.read(fields(json)))
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_REQUEST);
    }

    @Test
    void aRoundSavedInTheFirstFormatGoesOn() {
        ObjectNode saved = (ObjectNode) JSON.readTree("""
                {"options": {"rules": "official", "turnSeconds": 0, "botLevel": "expert", "stacking": false,
                             "drawUntilPlayable": false, "sevenZero": false, "strictColor": false},
                 "layout": {"hands": ["r1", "gSb0"], "clues": [[], [8191]], "deck": "y1y2y3yRyDwC", "discard": "r5wF",
                            "turn": {"seat": 1, "direction": 1, "color": "blue", "phase": "penalty", "owed": 4}, "bluff": true},
                 "moves": 9, "since": 100, "calls": {"owing": [{"seat": 0, "from": 2100, "catchable": false}]},
                 "history": {"recent": [{"type": "draw", "seat": 1, "count": 1}], "count": 12}, "scores": [0, 40], "result": null}
                """);
        Scene.UNO.upgrades().forEach(step -> step.state().accept(saved));
        UnoState state = JSON.treeToValue(saved, UnoState.class);
        assertThat(state.options()).isEqualTo(UnoOptions.read(fields("{'rules': 'official', 'botLevel': 'expert'}")));
        UnoState next = Scene.UNO.play(state, 1, UnoMove.CHALLENGE, new Moment(200, new Dice("saved")));
        assertThat(next.layout().hands()).containsExactly(Scene.cards("r1 wC yD yR y3"), Scene.cards("gS b0"));
    }
}
