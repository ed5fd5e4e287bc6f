package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.SavedParts;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What people see of saved data that is damaged, and how its host deletes it. */
class DamagedRoomBrowserIT extends BrowserTest {

    private static Server server;
    private static SavedParts saved;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = Server.with("recess.store=sqlite", "recess.data-dir=" + data);
        saved = new SavedParts(data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void openPagesSayThatTheRoomIsDamagedAndOnlyTheHostCanDeleteIt() {
        Player mia = player(server.url()).expectNetworkErrors().createRoom("Mia");
        Player leo = player(server.url()).expectNetworkErrors().join(mia, "Leo");
        Guest host = mia.api();
        host.command("start", "game", "uno").ok();
        damage(host, "table/t1");

        leo.awaitScene("damaged").sees("is damaged");
        assertThat(leo.button("Delete it for good")).hasCount(0);
        player(server.url()).expectNetworkErrors().open("/r/" + host.code()).sees("is damaged");
        mia.awaitScene("damaged").look("damaged-room").tap("Delete it for good");
        mia.sees("It cannot be undone").look("damaged-room-question");
        assertThat(saved.names(host)).isNotEmpty();
        mia.tap("Delete everything");

        leo.awaitScene("closed");
        assertThat(saved.names(host)).isEmpty();
    }

    @Test
    void aTeacherSeesItOnHerRemoteAndDeletesTheClassByItsPrivateLink() {
        Teacher teacher =
                Teacher.of(player(server.url(), phone -> phone.setLocale("de")).expectNetworkErrors(), server);
        Guest api = teacher.api();
        api.command("roster", "students", List.of(Json.of("first", "Ada"))).ok();
        damage(api, "roster");
        teacher.awaitScene("damaged").player().sees("Endgültig löschen").look("damaged-class-de");

        Player elsewhere = player(server.url(), phone -> phone.setLocale("fr")).expectNetworkErrors();
        elsewhere.page().navigate(api.admission().path("privateLink").asString());
        elsewhere.sees("endommagé").look("damaged-link-fr").tap("Supprimer définitivement", "Tout supprimer");

        teacher.awaitScene("no-access");
        assertThat(saved.names(api)).isEmpty();
    }

    @Test
    void aDamagedListIsShownAmongTheOthersAndDeleted() {
        Teacher teacher = Teacher.of(player(server.url()).expectNetworkErrors(), server);
        for (String name : List.of("Spring", "Autumn")) {
            List<?> words = Stream.of("planet", "garden")
                    .map(word -> Json.of("word", word))
                    .toList();
            teacher.api()
                    .post("/word-lists", Json.of("name", name, "language", "en", "entries", words))
                    .ok();
        }
        damage(teacher.api(), "list/l1");
        teacher.page().reload();

        teacher.pick("scramble")
                .unfold("Rules and options")
                .tick("Your own list")
                .tick("Damaged list");
        teacher.player().sees("Autumn").look("damaged-list").tap("Delete the list");
        teacher.player().sees("will be gone for good").tap("Delete the list");

        assertThat(teacher.page().getByText("Damaged list")).hasCount(0);
        assertThat(saved.names(teacher.api())).contains("list/l2").doesNotContain("list/l1");
    }

    private static void damage(Guest member, String part) {
        server.close();
        saved.damage(member, part);
        server.start();
    }
}
