package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A name is the only text that a setter can show the guesser while a word is secret. */
class SecretNamesTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo");
    private Person setter;
    private Person guesser;

    @ParameterizedTest
    @CsvSource({
        "planet, planet",
        "planet, It is PLANET!",
        "planet, p l a n e t",
        "planet, pl4n3t",
        "planet, \u0440l\u0430n\u0435t",
        "planet, plánët",
        "planet, tenalp",
        "planet, pxlxaxnxext",
        "planet, Plan",
        "planet, ⓟⓛⓐⓝⓔⓣ",
        "moon, 🅼🅾🅾🅽",
        "moon, M00N",
        "ox, an o2x",
        "ice cream, IceCream",
        "cœur, coeur",
        "Bär, Baer",
        "Mrs., Mrs Mia",
        "שלום, שלומ",
        "小猫, 我的小猫"
    })
    void theSetterCannotTakeANameThatGivesTheWordAway(String word, String name) {
        start("typed");
        move(setter, "word", word);
        Object before = guesser.room();

        assertRefused(() -> setter.command("rename", "name", name));
        assertThat(guesser.room()).isEqualTo(before);
    }

    @Test
    void norGiveItToSomeoneElseAsHostAlsoWhilePausedOrAfterARestart() {
        start("typed");
        move(setter, "word", "planet");
        Person watcher = guesser.invite("name", "Zoe");
        friends.get(0).command("host", "member", setter.id());
        setter.command("pause");
        playground.restart();

        assertRefused(() -> setter.command("rename", "member", guesser.id(), "name", "planet"));
        assertRefused(() -> setter.command("rename", "member", watcher.id(), "name", "planet"));
    }

    @Test
    void norAWordThatIsOnOffer() {
        start("en-3");

        assertThat(setter.table().at("/state/offers").valueStream())
                .hasSize(3)
                .allSatisfy(offer -> assertRefused(
                        () -> setter.command("rename", "name", offer.get("word").asString())));
    }

    @Test
    void anyOtherNameIsFineAndSoIsTheWordOnceItIsShown() {
        start("typed");
        move(setter, "word", "planet");

        setter.command("rename", "name", "Amelia");
        assertThat(setter.self().get("name").asString()).isEqualTo("Amelia");
        move(guesser, "guess", "planet");
        move(guesser, "word", "comet");
        setter.command("rename", "name", "Planet");
        assertThat(setter.self().get("name").asString()).isEqualTo("Planet");
    }

    @Test
    void nobodyElseLearnsFromANameWhetherItIsTheWord() {
        start("typed");
        move(setter, "word", "planet");
        friends.get(0).command("host", "member", guesser.id());

        Person watcher = guesser.invite("name", "Planet 1");
        watcher.command("rename", "name", "Planet 2");
        guesser.command("rename", "name", "Planet 3");
        guesser.command("rename", "member", setter.id(), "name", "Planet 4");

        assertThat(guesser.room().get("members").findValuesAsString("name"))
                .containsExactlyInAnyOrder("Planet 2", "Planet 3", "Planet 4");
    }

    private void start(String words) {
        friends.get(0).command("start", "game", "scramble", "options", Json.of("words", words));
        int seat = friends.get(0).table().get("seat").asInt();
        setter = friends.get(seat);
        guesser = friends.get(1 - seat);
    }

    private static void move(Person by, String type, String word) {
        by.move(Json.of(
                "id", UUID.randomUUID().toString(), "turn", by.table().get("turn"), "type", type, "word", word));
    }

    private static void assertRefused(Runnable rename) {
        assertThatThrownBy(rename::run)
                .hasFieldOrPropertyWithValue("code", ErrorCode.INVALID_NAME)
                .hasFieldOrPropertyWithValue("key", "refusal.name.secret");
    }
}
