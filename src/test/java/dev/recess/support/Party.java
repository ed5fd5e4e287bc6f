package dev.recess.support;

import dev.recess.RegisteredGames;
import java.util.List;
import java.util.Random;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Two friends at one table with no bots and no timers, so that nothing changes there but by their own moves. In a game for one, it is the host's table. */
public final class Party {

    public static final List<String> GAMES = RegisteredGames.IDS;

    /** What is set in word scramble, which takes no word twice. */
    public static final List<String> WORDS =
            List.of("giraffe", "pumpkin", "dolphin", "rainbow", "penguin", "blanket", "volcano", "chicken", "biscuit");

    private final List<Guest> guests;
    private final GameDriver driver;
    private final String table;
    private final Random random;

    /**
     * A move or a command that is ready to be sent, as often as need be.
     *
     * @param path under the room's route over REST, and under {@code /app} over STOMP
     */
    public record Action(Guest by, String path, JsonNode body) {

        public Api.Reply post() {
            return by.post(path, body);
        }

        public JsonNode sendOn(Stomp socket) {
            return socket.ask("/app" + path, body);
        }
    }

    public Party(Api api, String game, long seed) {
        this(api.createRoom("Mia"), game, seed);
    }

    public Party(Guest host, String game, long seed) {
        guests = List.of(host, host.invite("Leo"));
        driver = RegisteredGames.driver(game);
        table = host.command("start", "game", game, "options", driver.untimedOptions())
                .ok()
                .path("watching")
                .asString();
        random = new Random(seed);
    }

    public Guest host() {
        return guests.get(0);
    }

    public List<Guest> guests() {
        return guests;
    }

    public String table() {
        return table;
    }

    public JsonNode view(Guest guest) {
        return guest.get("/tables/" + table).ok();
    }

    /** Any legal move, or the next round once this one is over. */
    public Action next() {
        for (Guest guest : guests) {
            JsonNode view = view(guest);
            JsonNode moves = view.get("moves");
            if (!moves.isEmpty()) {
                ObjectNode move = Guest.moveBody(view, moves.get(random.nextInt(moves.size())));
                driver.fillIn(view, move);
                return new Action(guest, "/tables/" + table + "/moves", move);
            }
        }
        return new Action(host(), "/commands", Json.of("id", Guest.newId(), "type", "again", "table", table));
    }

    /** Plays over REST, and gives the result. */
    public JsonNode finishRound() {
        JsonNode answer = next().post().ok();
        while (!answer.hasNonNull("result")) {
            answer = next().post().ok();
        }
        return answer.get("result");
    }
}
