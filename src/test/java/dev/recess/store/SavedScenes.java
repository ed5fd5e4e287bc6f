package dev.recess.store;

import static dev.recess.store.SceneSteps.crackPattern;
import static dev.recess.store.SceneSteps.dealAgain;
import static dev.recess.store.SceneSteps.guess;
import static dev.recess.store.SceneSteps.hand;
import static dev.recess.store.SceneSteps.newKey;
import static dev.recess.store.SceneSteps.offer;
import static dev.recess.store.SceneSteps.ownList;
import static dev.recess.store.SceneSteps.playUntil;
import static dev.recess.store.SceneSteps.setWord;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Party;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The rooms that {@link SavedFormat} saves. Between them they have every kind of part, and few fields at their default. */
record SavedScenes(Api api, ManualTimers time, SavedFormat fixture) {

    /** Gives the key of a teacher's private link. */
    String playAll() {
        GameNightScenes gameNight = new GameNightScenes(api, time, fixture);
        // These three turn the clock, which would send everyone in the other rooms away.
        gameNight.aWinnerWhoMissesARound();
        anOwnerWhoIsAway();
        aForgottenCall();
        for (String game : Party.GAMES) {
            Party party = new Party(api, game, 1);
            party.finishRound();
            Stream.generate(party::next)
                    .limit(4)
                    .forEach(action -> action.post().ok());
            fixture.watch(party.guests());
        }
        aChallengeUnderHouseRules();
        aLockedRoomWithOnlookers();
        aLadderHalfClimbed();
        aMasterThatRemembers();
        aMissedWordAmongFriends();
        gameNight.aTournamentInItsSecondRound();
        new ClassScenes(api, fixture).playAll();
        aClassBetweenLessons();
        return aPausedLessonOnTheTeachersList();
    }

    private void anOwnerWhoIsAway() {
        List<Guest> pair = pair("uno", Json.of("botLevel", "expert"));
        Guest leo = pair.get(1);
        turnClockUntil(() -> leo.tableView().at("/seats/0/covered").asBoolean()
                && leo.roomView().get("role").asString().equals("host"));
        fixture.watch(List.of(leo));
        fixture.afterRestart(() -> fixture.keep(pair.get(0), "/views", null));
    }

    private void aForgottenCall() {
        List<Guest> pair = pair("uno", Json.of("rules", "official"));
        Guest catcher = playUntil(
                pair,
                view -> view.at("/state/counts")
                                .get(1 - view.get("seat").asInt())
                                .asInt()
                        == 1);
        turnClockUntil(() -> offer(catcher.tableView(), "catch") != null);
        fixture.watch(pair);
        fixture.afterRestart(() -> fixture.keepMove(catcher, offer(catcher.tableView(), "catch")));
    }

    private void aChallengeUnderHouseRules() {
        ObjectNode options = Json.of("rules", "official", "turnSeconds", 45, "botLevel", "easy");
        Stream.of("stacking", "drawUntilPlayable", "sevenZero", "strictColor").forEach(rule -> options.put(rule, true));
        List<Guest> pair = pair("uno", options);
        Guest challenger = playUntil(pair, view -> view.get("round").asInt() > 1 && offer(view, "challenge") != null);
        fixture.watch(pair);
        fixture.afterRestart(() -> {
            // A move that was accepted before the restart still counts once.
            Guest accused = pair.get(1 - pair.indexOf(challenger));
            fixture.keep(
                    accused,
                    "/tables/t1/moves",
                    Json.of("id", accused.tableView().get("ack")));
            fixture.keepMove(challenger, Json.of("type", "challenge"));
        });
    }

    private void aLockedRoomWithOnlookers() {
        Guest mia = api.createRoom("Mia");
        Guest leo = mia.invite("Leo");
        Guest ada = api.join(mia.code(), "name", "Ada", "id", "ada-joins");
        Guest sam = mia.invite("Sam");
        mia.command("start", "game", "uno").ok();
        JsonNode people = Json.of("opponent", "person", "countdown", 0);
        mia.command("start", "game", "rps", "options", people, "members", List.of("m1", "m2"))
                .ok();
        mia.command("stop").ok();
        mia.command("start", "game", "rps", "options", people, "members", List.of("m1", "m2"))
                .ok();
        leo.move(leo.tableView(), hand("paper")).ok();
        leo.command("react", "emoji", "🤔").ok();
        ada.command("watch", "table", leo.roomView().get("watching")).ok();
        mia.command("settings", "typedNames", false, "preReader", true).ok();
        mia.command("lock").ok();
        JsonNode seatCode = sam.post("/seat-codes", Json.of()).ok().get("seatCode");
        fixture.watch(List.of(mia, leo, ada));
        fixture.afterRestart(() -> {
            fixture.keepMove(mia, hand("scissors"));
            fixture.keepPart(ada, "/api/join/" + mia.code(), Json.of("id", "ada-joins"), "\"member\":\"m3\"");
            fixture.keepPart(sam, "/api/join/" + mia.code(), Json.of("seatCode", seatCode), "\"member\":\"m4\"");
        });
    }

    private void aLadderHalfClimbed() {
        Guest mia = solo(Json.of("opponent", "pattern", "wins", 100));
        crackPattern(mia);
        dealAgain(mia);
        crackPattern(mia);
        mia.move(mia.tableView(), hand("rock")).ok();
        fixture.afterRestart(() -> {
            fixture.keep(mia, "/tables/t1/hint", null);
            fixture.keepMove(mia, hand("paper"));
        });
        Guest resting = solo(Json.of("opponent", "pattern", "wins", 100));
        crackPattern(resting);
        resting.command("stop").ok();
        fixture.afterRestart(() -> keepNextDeal(resting, "\"rung\":2"));
    }

    private void aMasterThatRemembers() {
        Guest mia = solo(Json.of("opponent", "master", "wins", 100));
        Stream.of("rock", "rock", "paper", "rock", "scissors", "rock")
                .forEach(hand -> mia.move(mia.tableView(), hand(hand)).ok());
        dealAgain(mia);
        mia.move(mia.tableView(), hand("rock")).ok();
        // The master's later picks are left out, so that it may become a better player.
        fixture.afterRestart(() -> fixture.keepPart(
                mia,
                "/api/rooms/" + mia.room() + "/tables/t1/moves",
                Guest.moveBody(mia.tableView(), hand("paper")),
                "\"seal\":" + mia.tableView().at("/state/seal")));
    }

    private void aMissedWordAmongFriends() {
        Guest mia = api.createRoom("Mia");
        Guest leo = mia.invite("Leo");
        mia.command("start", "game", "scramble", "options", ownList(mia)).ok();
        String missed = setWord(mia);
        guess(leo, "zzz");
        guess(leo, "zzzz");
        guess(mia, setWord(leo));
        fixture.watch(List.of(mia, leo));
        fixture.afterRestart(() -> keepNextDeal(mia, "\"word\":\"" + missed + "\""));
    }

    private void aClassBetweenLessons() {
        Guest teacher = api.createClass();
        api.join(teacher.code());
        teacher.command("start", "game", "rps").ok();
        teacher.command("end-lesson").ok();
        fixture.watch(List.of(teacher));
        fixture.afterRestart(() -> fixture.keepCommand(teacher, "open-lesson"));
    }

    private String aPausedLessonOnTheTeachersList() {
        Guest teacher = api.createClass();
        List<JsonNode> roster =
                List.of(Json.of("first", "Zoë", "last", "Adams"), Json.of("first", "Leo"), Json.of("first", "Ada"));
        teacher.command("roster", "students", roster).ok();
        JsonNode options = ownList(teacher);
        List<Guest> pupils = startLesson(teacher, options);
        guess(pupils.get(1), setWord(pupils.get(0)));
        setWord(pupils.get(1));
        guess(pupils.get(0), "zzz");
        guess(pupils.get(0), "zzzz");
        teacher.command("end-lesson").ok();
        teacher.command("open-lesson").ok();

        List<Guest> back = startLesson(teacher, options);
        String secret = setWord(back.get(0));
        guess(back.get(1), "zzz");
        Guest latecomer = api.join(teacher.code());
        teacher.command("remove", "member", back.get(3).member()).ok();
        teacher.command("end-at", "minutes", 30).ok();
        teacher.command("pause").ok();
        String key = newKey(teacher, "host");
        String projectorKey = newKey(teacher, "display");
        Guest projector = api.admitted(api.post("/api/keys", Json.of("key", projectorKey)));
        fixture.watch(List.of(teacher, projector, back.get(0), back.get(1), back.get(2), latecomer));
        fixture.afterRestart(() -> {
            fixture.keepPart(projector, "/api/keys", Json.of("key", projectorKey), "\"role\":\"display\"");
            fixture.keepPart(teacher, "/api/join/" + teacher.code(), null, "[{\"id\":\"p3\",\"name\":\"Ada\"");
            fixture.keepCommand(teacher, "restore", "member", back.get(3).member());
            fixture.keep(back.get(3), "", null);
            fixture.keepCommand(teacher, "resume");
            fixture.keepMove(back.get(1), Json.of("type", "guess", "word", secret));
            fixture.keepMove(back.get(1), back.get(1).tableView().at("/moves/0"));
            fixture.keep(back.get(0), "/views", null);
        });
        return key;
    }

    /** Two pupils from the roster at one table, and two animals at another. */
    private List<Guest> startLesson(Guest teacher, JsonNode options) {
        teacher.command("show-roster").ok();
        List<Guest> pupils = new ArrayList<>();
        Stream.of("p1", "p2").forEach(id -> pupils.add(api.join(teacher.code(), "pupil", id)));
        Stream.of("frog", "cat").forEach(animal -> pupils.add(api.join(teacher.code(), "animal", animal)));
        teacher.command("start", "game", "scramble", "options", options, "seating", "in-order")
                .ok();
        return pupils;
    }

    private List<Guest> pair(String game, JsonNode options) {
        Guest mia = api.createRoom("Mia");
        List<Guest> pair = List.of(mia, mia.invite("Leo"));
        mia.command("start", "game", game, "options", options).ok();
        return pair;
    }

    private Guest solo(JsonNode options) {
        Guest mia = api.createRoom("Mia");
        mia.command("start", "game", "rps", "options", options).ok();
        fixture.watch(List.of(mia));
        return mia;
    }

    private void turnClockUntil(BooleanSupplier done) {
        Awaitility.await().pollInSameThread().atMost(Duration.ofMinutes(1)).until(() -> {
            time.advanceSeconds(1);
            return done.getAsBoolean();
        });
    }

    /** The next deal is random, but for what a player's saved note decides. */
    private void keepNextDeal(Guest host, String part) {
        String table = host.roomView().get("watching").asString();
        fixture.keepCommand(host, "again", "table", table);
        fixture.keepPart(host, "/api/rooms/" + host.room() + "/tables/" + table, null, part);
    }
}
