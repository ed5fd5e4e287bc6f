package dev.recess.system;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The teacher of a class from {@link SchoolData}, over REST. */
record Teacher(Guest guest) {

    /** Opens a lesson, in which every pupil picks their name from the roster. */
    List<Guest> admitPupils() {
        guest.command("open-lesson").ok();
        JsonNode roster = guest.command("show-roster").ok().at("/lesson/roster");
        return Json.each(roster, "id").stream()
                .map(pupil -> guest.api().join(guest.code(), "pupil", pupil))
                .toList();
    }

    /** A third play UNO, a third play the master, and a third play scramble on the teacher's latest list. */
    void startThreeGames(List<Guest> pupils) {
        List<String> lists = listIds();
        List<String> ids = pupils.stream().map(Guest::member).toList();
        int third = ids.size() / 3;
        start("uno", Json.of(), ids.subList(0, third));
        start("rps", Json.of("opponent", "master", "countdown", 0), ids.subList(third, 2 * third));
        start("scramble", Json.of("words", lists.get(lists.size() - 1)), ids.subList(2 * third, ids.size()));
    }

    List<String> listIds() {
        return Json.each(guest.get("/word-lists").ok().get("own"), "id");
    }

    JsonNode report(int lesson) {
        return guest.get("/report?lesson=" + lesson).ok();
    }

    private void start(String game, JsonNode options, List<String> members) {
        guest.command("start", "game", game, "options", options, "members", members)
                .ok();
    }
}
