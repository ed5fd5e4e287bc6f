package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CardRoutesTest {

    private static final byte[] NO_BODY = new byte[0];

    private final Api api = Server.shared().api();
    private final Guest teacher = api.createClass();

    @BeforeEach
    void miaAndLeo() {
        teacher.command("roster", "students", List.of(Json.of("first", "Mia"), Json.of("first", "Leo")))
                .ok();
    }

    @Test
    void aCardIsMadeTradedAndCancelled() {
        Api.Reply card = teacher.send("POST", "/pupils/p1/cards", NO_BODY);
        assertThat(card.status()).isEqualTo(201);
        assertThat(card.json().get("link").asString()).startsWith(api.url() + "/card#key=");
        Api.Reply traded = trade(card.json());
        assertThat(traded.status()).isEqualTo(201);

        assertThat(teacher.send("DELETE", "/pupils/p1/cards", NO_BODY).status()).isEqualTo(204);

        assertThat(api.admitted(traded).get("").refusal()).isEqualTo("401 unauthenticated");
        assertThat(trade(card.json()).refusal()).isEqualTo("401 unauthenticated");
    }

    @Test
    void oneRequestMakesTheCardsOfTheWholeClass() {
        JsonNode cards = teacher.send("POST", "/cards", NO_BODY).ok().get("cards");

        assertThat(Json.each(cards, "name")).containsExactly("Mia", "Leo");
        assertThat(cards)
                .map(card -> api.admitted(trade(card))
                        .roomView()
                        .at("/members/0/name")
                        .asString())
                .containsExactly("Mia", "Leo");
    }

    @Test
    void onlyTheTeacherOfAClassMakesOrCancelsACardAndOnlyForAPupil() {
        Guest mia = api.admitted(
                trade(teacher.send("POST", "/pupils/p1/cards", NO_BODY).ok()));
        Guest friend = api.createRoom("Ada");

        for (String method : List.of("POST", "DELETE")) {
            assertThat(mia.send(method, "/pupils/p1/cards", NO_BODY).refusal()).isEqualTo("403 forbidden");
            assertThat(teacher.send(method, "/pupils/m2/cards", NO_BODY).refusal())
                    .isEqualTo("400 invalid-request");
            assertThat(friend.send(method, "/pupils/p1/cards", NO_BODY).text()).contains("Only a class");
        }
        assertThat(mia.send("POST", "/cards", NO_BODY).refusal()).isEqualTo("403 forbidden");
        assertThat(mia.send("POST", "/projectors", NO_BODY).refusal()).isEqualTo("403 forbidden");
    }

    @Test
    void aRepeatedRequestMakesNoSecondCardAndLeavesTheFirstWorking() {
        String path = "/api/rooms/" + teacher.room() + "/pupils/p1/cards";
        String[] headers = {"Authorization", "Bearer " + teacher.token(), "Idempotency-Key", "once"};
        JsonNode card = api.send("POST", path, NO_BODY, headers).ok();

        assertThat(api.send("POST", path, NO_BODY, headers).refusal()).isEqualTo("400 invalid-request");
        assertThat(trade(card).status()).isEqualTo(201);
    }

    @Test
    void signingOutOneOfTwoDevicesDoesNotBringAPractisingPupilIntoTheLesson() {
        teacher.command("end-lesson").ok();
        teacher.command("assign", "list", "en-1").ok();
        teacher.command("plan", "game", "rps").ok();
        JsonNode card = teacher.send("POST", "/pupils/p1/cards", NO_BODY).ok();
        Guest phone = api.admitted(trade(card));
        Guest tablet = api.admitted(trade(card));
        tablet.command("practice").ok();
        teacher.command("start-plan").ok();

        assertThat(tablet.send("DELETE", "/token", NO_BODY).status()).isEqualTo(204);

        assertThat(Json.each(teacher.roomView().get("members"), "id")).containsExactly(teacher.member());
        assertThat(phone.tableView().get("game").asString()).isEqualTo("rps");
    }

    @Test
    void aCardNeedsNoPasscode() {
        try (Server guarded = Server.with("recess.passcode=staffroom")) {
            Api door = guarded.api();
            Guest host = door.admitted(door.post("/api/rooms", Json.of("kind", "class", "passcode", "staffroom")));
            host.command("roster", "students", List.of(Json.of("first", "Mia"))).ok();
            JsonNode card = host.send("POST", "/pupils/p1/cards", NO_BODY).ok();

            assertThat(door.post("/api/keys", keyOf(card)).ok().get("role").asString())
                    .isEqualTo("player");
        }
    }

    private Api.Reply trade(JsonNode card) {
        return api.post("/api/keys", keyOf(card));
    }

    private static JsonNode keyOf(JsonNode card) {
        return Json.of("key", card.get("link").asString().split("#key=", 2)[1]);
    }
}
