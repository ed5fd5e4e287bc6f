package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import dev.recess.support.Admin;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Redis;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator helps a teacher who has lost her link, and a parent who asks about a child. */
class AdminBrowserIT extends BrowserTest {

    private static Server server;

    @BeforeAll
    static void start(@TempDir Path data) {
        server = Server.with(
                Admin.SETTING, "recess.store=sqlite", "recess.data-dir=" + data, "spring.application.version=7.8.9");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aLostClassIsFoundByItsPupilsAndOpenedWithANewLink() {
        Guest lost = Admin.classOf(server.api(), "Class 3b", "Ada", "Zoë");
        Admin.classOf(server.api(), "Class 3b", "Ada", "Leo");
        server.restart();
        Player operator = player(server.url()).expectNetworkErrors().open("/admin");
        Page page = operator.page();

        signIn(operator, "“" + Admin.TOKEN + "”").sees("a character that a token cannot have");
        signIn(operator, "a guess").sees("That is not the operator’s token.").look("admin-sign-in");
        signIn(operator, Admin.TOKEN)
                .sees("The server is running")
                .sees("7.8.9")
                .sees("Daily backups are off")
                .sees("found, the last used first")
                .look("admin");
        page.locator("#search").fill("Mrs Lee's 3b");
        operator.tap("Find").sees("Nothing was found. Every word must match.");
        page.locator("#search").fill("3b, zoe");
        operator.tap("Find")
                .sees("One found.")
                .tap("Manage (Class 3b)")
                .sees("Zoë")
                .look("admin-class");
        operator.tap("New private link", "Make the link")
                .sees("shown only once")
                .look("admin-link");

        Player teacher = player(server.url());
        teacher.page().navigate(Teacher.linkOnShow(operator));
        new Teacher(teacher, lost).tab("pupils");
        assertThat(teacher.page().locator(".remote")).containsText("Zoë");
        assertThat(lost.get("").status()).isEqualTo(401);
        assertThat(page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}, document.cookie])")
                        .toString())
                .doesNotContain(Admin.TOKEN);
    }

    @Test
    void inGermanAPupilIsExportedAndErasedABackupTakenAndTheClassDeleted() throws IOException {
        Guest teacher = Admin.classOf(server.api(), "<b>Igel</b>", "Ada", "Sam");
        Player operator = player(server.url(), phone -> phone.setLocale("de")).open("/admin");
        Page page = operator.page();
        signIn(operator, Admin.TOKEN).sees("<b>Igel</b>").look("admin-de");

        Download backup = page.waitForDownload(() -> operator.tap("Sicherung herunterladen"));
        assertThat(backup.suggestedFilename()).endsWith(".db");
        assertThat(new String(Files.readAllBytes(backup.path()), StandardCharsets.ISO_8859_1))
                .startsWith("SQLite format 3")
                .contains("Igel");

        operator.tap("Verwalten (<b>Igel</b>)");
        Download export = page.waitForDownload(() -> operator.tap("Exportieren (Ada)"));
        assertThat(Json.MAPPER.readTree(export.path()).at("/pupil/name").asString())
                .isEqualTo("Ada");

        operator.tap("Löschen (Ada)").sees("nicht rückgängig").tap("Endgültig löschen");
        assertThat(operator.button("Löschen (Ada)")).hasCount(0);
        assertThat(Json.each(teacher.roomView().at("/lesson/roster"), "name")).containsExactly("Sam");

        operator.tap("Klasse löschen", "Endgültig löschen");
        assertThat(page.locator("[data-room='" + teacher.room() + "']")).hasCount(0);
        assertThat(teacher.get("").status()).isEqualTo(404);
        operator.tap("Abmelden");
        assertThat(page.locator("[name=token]")).isEmpty();
    }

    @Test
    void aDailyBackupThatFailsIsShownWithTheLastGoodOne(@TempDir Path data, @TempDir Path backups) throws IOException {
        Files.createFile(backups.resolve("recess-2020-03-01.db"));
        // An expired backup that cannot be deleted
        Files.createDirectories(backups.resolve("recess-2020-02-01.db/obstacle"));
        try (Server failing = Server.with(
                Admin.SETTING, "recess.store=sqlite", "recess.data-dir=" + data, "recess.backup.dir=" + backups)) {
            Admin admin = new Admin(failing.api());
            await().until(() ->
                    admin.get("/status").ok().at("/dailyBackups/failing").asBoolean());
            LocalDate newest = LocalDate.parse(
                    admin.get("/status").ok().at("/dailyBackups/newest").asString());
            Player operator = player(failing.url(), phone -> phone.setTimezoneId("America/Denver"))
                    .open("/admin");

            signIn(operator, Admin.TOKEN)
                    .sees("The daily backup is failing")
                    .sees("Newest daily backup: "
                            + newest.format(DateTimeFormatter.ofPattern("MMM d, uuuu", Locale.US)))
                    .look("admin-backup-failing");
        }
    }

    @Test
    void onRedisThePageMakesALinkAndOffersNoBackup() {
        try (Redis redis = Redis.single();
                Server node = Server.with(redis.settings(Admin.SETTING))) {
            Guest lost = Admin.classOf(node.api(), "Frogs", "Ada");
            Player operator = player(node.url()).expectNetworkErrors().open("/admin");
            signIn(operator, Admin.TOKEN)
                    .sees("those of the node that answered")
                    .sees("Only a server on SQLite has a backup")
                    .look("admin-redis");
            assertThat(operator.button("Download a backup")).hasCount(0);

            operator.tap("Manage (Frogs)", "New private link", "Make the link");

            Guest teacher =
                    Teacher.holding(Teacher.linkOnShow(operator), null, node).api();
            assertThat(teacher.room()).isEqualTo(lost.room());
        }
    }

    private static Player signIn(Player operator, String token) {
        operator.page().locator("[name=token]").fill(token);
        operator.page().keyboard().press("Enter");
        return operator;
    }
}
