package dev.recess.friends;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** While the owner is away, a stand-in runs games, and nothing more. */
class StandInTest {

    private final Playground playground = new Playground();
    private final WordListService lists = new WordListService();
    private final List<Person> friends = playground.friends("Mia", "Leo", "Ava");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);
    private final Person ava = friends.get(2);
    private final WordList words = BuiltInLists.find("en-animals").orElseThrow();
    private String list;

    @BeforeEach
    void theOwnerPlaysHerListAndGoesAway() {
        list = get(lists.add(mia.visit(), words, null)).id();
        mia.command("start", "game", "scramble", "options", Json.of("words", list, "rounds", 2));
        playground.time.advanceSeconds(31);
        mia.tab().close();
        playground.time.advanceSeconds(30);
        assertThat(leo.room().get("role").asString()).isEqualTo("host");
    }

    @ParameterizedTest
    @ValueSource(strings = {"host", "remove", "restore", "clear", "lock", "unlock", "new-code", "settings", "rename"})
    void heCannotChangeTheRoomOrItsMembers(String type) {
        for (Person target : List.of(mia, ava)) {
            assertThat(refusalOf(() -> leo.command(type, "member", target.id(), "name", "Kai")))
                    .isEqualTo(ErrorCode.FORBIDDEN);
        }
    }

    @Test
    void heCannotKeepTheRoomOrDeleteItOrTakeASeat() {
        assertThat(List.<Runnable>of(
                        () -> leo.command("host", "member", leo.id()),
                        () -> get(leo.visit().deleteRoom()),
                        () -> get(leo.visit().newSeatCode(mia.id())),
                        () -> get(leo.visit().newSeatCode(ava.id()))))
                .allMatch(attempt -> refusalOf(attempt) == ErrorCode.FORBIDDEN);

        assertThat(leo.room().get("owner").asString()).isEqualTo(mia.id());
        assertThat(mia.connect().room().get("role").asString()).isEqualTo("host");
    }

    @Test
    void heSeesTheNamesOfHerListsAndNoWord() {
        assertThat(get(lists.all(leo.visit()))).singleElement().satisfies(summary -> {
            assertThat(summary.name()).isEqualTo(words.name());
            assertThat(summary.sample()).isEmpty();
        });
        assertThat(List.<Runnable>of(
                        () -> get(lists.read(leo.visit(), list)),
                        () -> get(lists.add(leo.visit(), words, null)),
                        () -> get(lists.replace(leo.visit(), words.withId(list), null)),
                        () -> get(lists.delete(leo.visit(), list, null))))
                .allMatch(attempt -> refusalOf(attempt) == ErrorCode.FORBIDDEN);
    }

    @Test
    void heIsOfferedWhatTheRoomLastPlayedAndRunsIt() {
        JsonNode last = leo.room().get("lastPlayed");
        assertThat(last.at("/options/listName").asString()).isEqualTo(words.name());
        assertThat(ava.room().get("lastPlayed").isNull()).isTrue();

        leo.command("pause");
        leo.command("start", "game", last.get("game"), "options", last.get("options"), "resume", true);

        assertThat(leo.table().get("options")).isEqualTo(last.get("options"));
        assertThat(leo.room().get("paused").asBoolean()).isFalse();
    }

    @Test
    void heGetsTheRoomOnceSheHasLeftIt() {
        mia.command("leave");

        assertThat(leo.command("lock").get("owner").asString()).isEqualTo(leo.id());
    }
}
