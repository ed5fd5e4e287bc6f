package dev.recess.store;

import static dev.recess.store.SceneSteps.hand;

import dev.recess.support.Api;
import dev.recess.support.Classmate;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The {@link SavedScenes} of an evening among friends. */
record GameNightScenes(Api api, ManualTimers time, SavedFormat fixture) {
    /** This one turns the clock. */
    void aWinnerWhoMissesARound() {
        Guest mia = api.createRoom("Mia");
        List<Guest> friends = List.of(mia, mia.invite("Leo"), mia.invite("Ada"));
        JsonNode options = Json.of("rules", "official", "target", 1000, "jumpIn", true, "hints", false);
        mia.command("start", "game", "uno", "options", options).ok();
        while (!mia.tableView().hasNonNull("result")) {
            for (Guest friend : friends) {
                JsonNode view = friend.tableView();
                Classmate.moveFor(view)
                        .ifPresent(move -> friend.move(view, move).ok());
            }
        }
        Guest winner = friends.stream()
                .filter(friend ->
                        friend.tableView().get("seat").equals(mia.tableView().at("/result/winners/0")))
                .findFirst()
                .orElseThrow();
        List<Guest> others =
                friends.stream().filter(friend -> !friend.equals(winner)).toList();
        for (int second = 0; second < 60; second++) {
            others.forEach(Guest::roomView);
            time.advanceSeconds(1);
        }
        others.forEach(friend -> friend.command("ready", "table", "t1").ok());
        fixture.watch(others);
        fixture.afterRestart(() -> {
            fixture.keep(winner, "", null);
            fixture.keepCommand(mia, "stop");
            fixture.keepCommand(mia, "again", "table", "t1");
            fixture.keepPart(
                    winner,
                    "/api/rooms/" + mia.room() + "/tables/t1",
                    null,
                    "\"scores\":" + winner.tableView().at("/state/scores"));
        });
    }

    void aTournamentInItsSecondRound() {
        Guest mia = api.createRoom("Mia");
        Guest leo = mia.invite("Leo");
        JsonNode options = Json.of("opponent", "person", "countdown", 0, "wins", 1);
        mia.command("start", "game", "rps", "options", options, "tournament", Json.of("rounds", 2))
                .ok();
        mia.move(mia.tableView(), hand("paper")).ok();
        leo.move(leo.tableView(), hand("rock")).ok();
        mia.command("again", "table", mia.tableView().get("id")).ok();
        leo.move(leo.tableView(), hand("rock")).ok();
        JsonNode seatCode =
                mia.post("/seat-codes", Json.of("member", leo.member())).ok().get("seatCode");
        fixture.watch(List.of(mia));
        fixture.afterRestart(() -> {
            fixture.keepMove(mia, hand("paper"));
            fixture.keepPart(leo, "/api/join/" + mia.code(), Json.of("seatCode", seatCode), "\"member\":\"m2\"");
            fixture.keep(mia, "", null);
        });
    }
}
