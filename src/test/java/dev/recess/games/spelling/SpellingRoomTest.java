package dev.recess.games.spelling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Spelling in a room of friends, over REST. */
class SpellingRoomTest {

    private final Guest mia = Server.shared().api().createRoom("Mia");

    @Test
    void eachFriendGetsATableAndOnlyTheirOwnWord() {
        Guest leo = mia.invite("Leo");
        mia.command("start", "game", "spelling").ok();

        JsonNode leos = leo.tableView();
        assertThat(leos.get("seats")).hasSize(1);
        assertThat(leos.at("/state/say").isString()).isTrue();
        assertThat(mia.get("/tables/" + leos.get("id").asString())
                        .ok()
                        .at("/state/say")
                        .isNull())
                .isTrue();
    }

    @Test
    void theNextSittingHasTheWordThatSheStillMissedAndGoesOnThroughTheList() {
        mia.command("start", "game", "spelling", "options", Json.of("length", 2))
                .ok();
        String missed = mia.tableView().at("/state/say").asString();
        spell("zqx");
        spell(missed);
        spell(mia.tableView().at("/state/say").asString());
        spell("zqx");
        assertThat(finishSitting()).hasSize(3).containsOnly("cat", "dog");

        mia.command("again", "table", mia.tableView().get("id").asString()).ok();

        assertThat(finishSitting()).containsExactlyInAnyOrder(missed, "pig");
        assertThat(mia.roomView().at("/members/0/played").asInt()).isEqualTo(2);
        assertThat(mia.roomView().at("/members/0/won").asInt()).isZero();
    }

    private List<String> finishSitting() {
        while (!mia.tableView().hasNonNull("result")) {
            spell(mia.tableView().at("/state/say").asString());
        }
        return Json.each(mia.tableView().at("/state/words"), "word");
    }

    private void spell(String word) {
        mia.move(mia.tableView(), Json.of("type", "spell", "word", word)).ok();
    }
}
