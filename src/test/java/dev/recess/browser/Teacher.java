package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * A teacher at the lesson remote.
 *
 * @param api the same teacher over REST, to arrange what a test is not about
 */
record Teacher(Player player, Guest api) {

    /** Creates a class over REST, and opens it by its private link, on the Pupils tab. */
    static Teacher of(Player player, Server server) {
        Guest api =
                server.api().admitted(server.api().post("/api/rooms", Json.of("kind", "class", "name", "Class 3b")));
        player.page().navigate(api.admission().path("privateLink").asString());
        return new Teacher(player, api).awaitScene("game").tab("pupils");
    }

    /** Whoever is shown this private link in their browser. */
    static Teacher holding(String link, Player player, Server server) {
        JsonNode key = Json.of("key", link.substring(link.indexOf("#key=") + "#key=".length()));
        return new Teacher(player, server.api().admitted(server.api().post("/api/keys", key)));
    }

    /** The link that an open dialog offers. */
    static String linkOnShow(Player player) {
        return player.page().locator(".dialog .invite-link .field").inputValue();
    }

    Page page() {
        return player.page();
    }

    String code() {
        return api.roomView().path("code").asString();
    }

    /** Pupils who join over REST, and are named after animals. */
    List<Guest> admit(int pupils) {
        String code = code();
        return IntStream.range(0, pupils)
                .mapToObj(pupil -> api.api().join(code))
                .toList();
    }

    Teacher awaitScene(String scene) {
        assertThat(page().locator(".remote[data-scene=" + scene + "]")).isAttached();
        return this;
    }

    /** @param tab {@code today}, {@code pupils}, {@code words} or {@code progress} */
    Teacher tab(String tab) {
        Locator button = page().locator("[data-tab=" + tab + "]");
        button.click();
        assertThat(button).hasAttribute("aria-current", "page");
        return this;
    }

    /** Goes to the game picker, which is behind a button while games run or there is a plan. */
    Teacher picker() {
        tab("today");
        if (api.roomView().at("/lesson/dealing").asBoolean()
                || !api.roomView().at("/lesson/plan").isEmpty()
                || !api.roomView().path("tables").isEmpty()) {
            page().locator("[data-pick-game]").click();
        }
        return awaitScene("game");
    }

    Teacher pick(String game) {
        picker().page()
                .locator("label:has(img[src*='/games/" + game + "/']) input")
                .check();
        return this;
    }

    Teacher unfold(String label) {
        page().locator("summary")
                .getByText(label, new Locator.GetByTextOptions().setExact(true))
                .click();
        return this;
    }

    /** Ticks a choice or a switch. */
    Teacher tick(String label) {
        page().locator("label", new Page.LocatorOptions().setHasText(label))
                .locator("input")
                .first()
                .click();
        return this;
    }

    /** @param answers the buttons to tap if the page asks first */
    Teacher start(String... answers) {
        page().locator("[data-start]").click();
        player.tap(answers);
        return awaitScene("tables");
    }

    Locator tables() {
        return page().locator(".glance");
    }

    Locator tableOf(Guest pupil) {
        return page().locator("[data-table=" + pupil.roomView().path("watching").asString() + "]");
    }

    /** How many pupils sit at each table, largest first. */
    List<Integer> tableSizes() {
        return api.roomView()
                .path("tables")
                .valueStream()
                .map(table -> table.path("members").size())
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Opens the projector in a new tab of her own browser. That tab is then this player's page. */
    Page switchToProjector() {
        String address = page().locator(".remote-links a").first().getAttribute("href");
        Page remote = player.newTab();
        page().navigate(address);
        assertThat(page().locator(".projector .stage")).isAttached();
        return remote;
    }
}
