package dev.recess.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.RegisteredGames;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a page is told must be what the routes then do. */
class ClientSettingsTest {

    private static final Pattern META = Pattern.compile("name=\"recess-settings\" content=\"([^\"]+)\"");

    private final JsonNode settings = settingsOf(Server.shared());

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void theDefaultsAreTheOptionsOfATableStartedWithoutAny(String game) {
        int fewest = settings.path("games").path(game).at("/seats/fewest").asInt();
        Guest host = roomOf(fewest);
        Guest teacher = Server.shared().api().createClass();
        teacher.command("settings", "typedNames", true).ok();
        List<Guest> pupils = IntStream.range(0, fewest)
                .mapToObj(number -> teacher.invite("Pupil " + number))
                .toList();

        host.command("start", "game", game).ok();
        teacher.command("start", "game", game).ok();

        JsonNode defaults = settings.path("games").path(game).path("defaults");
        assertThat(defaults.path("friends")).isEqualTo(host.tableView().path("options"));
        assertThat(defaults.path("class")).isEqualTo(pupils.get(0).tableView().path("options"));
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void aSmallRoomGetsTheFewestSeatsAndACrowdTheMost(String game) {
        JsonNode seats = settings.path("games").path(game).path("seats");
        int fewest = seats.path("fewest").asInt();
        int most = seats.path("most").asInt();
        Guest few = roomOf(fewest);
        Guest crowd = roomOf(2 * most);

        few.command("start", "game", game).ok();
        crowd.command("start", "game", game).ok();

        assertThat(few.tableView().path("seats")).hasSize(fewest);
        assertThat(crowd.tableView().path("seats")).hasSize(most);
    }

    @Test
    void aRangeEndsWhereTheStartCommandBeginsToRefuse() {
        int checked = 0;
        for (String game : RegisteredGames.IDS) {
            Guest host =
                    roomOf(settings.path("games").path(game).at("/seats/fewest").asInt());
            for (Map.Entry<String, JsonNode> range :
                    settings.path("games").path(game).path("ranges").properties()) {
                int min = range.getValue().path("min").asInt();
                int max = range.getValue().path("max").asInt();
                assertThat(List.of(min - 1, min, max, max + 1))
                        .as(game + " " + range.getKey())
                        .map(value -> host.command("start", "game", game, "options", Json.of(range.getKey(), value))
                                        .status()
                                == 200)
                        .containsExactly(false, true, true, false);
                checked++;
            }
        }
        assertThat(checked).isPositive();
    }

    @Test
    void theOperatorsNameLengthReachesThePages() {
        try (Server server = Server.with("recess.limits.name-length=40")) {
            assertThat(settingsOf(server).path("nameLength").asInt()).isEqualTo(40);
            assertThat(server.api().get("/").text()).contains("maxlength=\"80\"");
        }
    }

    private static Guest roomOf(int people) {
        Guest host = Server.shared().api().createRoom("Mia");
        for (int guest = 1; guest < people; guest++) {
            host.invite("Guest " + guest);
        }
        return host;
    }

    private static JsonNode settingsOf(Server server) {
        Matcher meta = META.matcher(server.api().get("/").text());
        assertThat(meta.find()).isTrue();
        return JsonMapper.shared().readTree(HtmlUtils.htmlUnescape(meta.group(1)));
    }
}
