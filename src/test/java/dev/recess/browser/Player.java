package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.ConsoleMessage;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One person at one browser. Steps that every test takes work in any language; {@link #button} goes by the words. */
public final class Player {

    private static final String SAVED_SEAT = """
            () => {
              const stored = (name) => localStorage[Object.keys(localStorage).find((key) => key.endsWith(name))];
              const place = location.pathname.split("/").pop();
              if (place !== "family") return stored(":seat:" + place);
              const { room, cards, child } = JSON.parse(stored(":passes:family"));
              return JSON.stringify({ room, token: cards[child].token });
            }""";

    private static final int LAG_MILLIS = Integer.getInteger("recess.lag", 0);

    /** Late views show which tests count on a page being up to date. */
    private static final String LAG = """
            for (const name of ["onmessage", "onclose"]) {
              const later = setTimeout.bind(window);
              const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, name);
              const listeners = new WeakMap();
              Object.defineProperty(WebSocket.prototype, name, {
                get() { return listeners.get(this); },
                set(listener) {
                  listeners.set(this, listener);
                  set.call(this, (event) => later(() => listeners.get(this)?.(event), %d));
                },
              });
            }""";

    private final String home;
    private final List<String> errors = new ArrayList<>();
    private Page page;
    private boolean networkMayFail;

    private Player(BrowserContext context, String home) {
        this.home = home;
        context.setDefaultTimeout(Chromium.PATIENCE_MILLIS);
        context.onConsoleMessage(this::heard);
        context.onWebError(error -> errors.add(error.error()));
        context.onRequest(request -> {
            if (request.url().startsWith("http") && !request.url().startsWith(home + "/")) {
                errors.add("A request left the site: " + request.url());
            }
        });
        if (LAG_MILLIS > 0) {
            context.addInitScript(LAG.formatted(LAG_MILLIS));
        }
        page = context.newPage();
    }

    /** Someone with a browser profile of their own, on a phone in English unless {@code device} changes that. */
    static Player onPhone(String home, Consumer<Browser.NewContextOptions> device) {
        Browser.NewContextOptions options = new Browser.NewContextOptions()
                .setViewportSize(Screen.PHONE.width(), Screen.PHONE.height())
                .setLocale("en");
        device.accept(options);
        return new Player(Chromium.shared().newContext(options), home);
    }

    public Page page() {
        return page;
    }

    List<String> errors() {
        return errors;
    }

    /** For a test that cuts the connection, stops the server or asks for a missing page on purpose. */
    public Player expectNetworkErrors() {
        networkMayFail = true;
        return this;
    }

    /** @param path such as {@code /rules/uno} */
    public Player open(String path) {
        page.navigate(home + path);
        return this;
    }

    /** Goes on in a new tab of the same browser, and gives back the one before. */
    public Page newTab() {
        Page before = page;
        page = before.context().newPage();
        return before;
    }

    /** From the home page to the lobby of a new room. */
    public Player createRoom(String name) {
        open("/");
        page.locator("#name").fill(name);
        page.locator("#create .primary").click();
        return awaitScene("lobby");
    }

    /** From the home page to a table with the computer. */
    public Player playSolo(String game) {
        open("/");
        page.locator("[data-solo=" + game + "]").click();
        return awaitTable();
    }

    public Player join(Player host, String name) {
        return join(host.api().code(), name);
    }

    /** By the room's link. With no name, it taps the first animal. */
    public Player join(String code, String name) {
        open("/r/" + code);
        if (name == null) {
            Locator offList = page.locator(".names + button");
            page.locator(".animal").or(offList).first().waitFor();
            if (offList.isVisible()) {
                offList.click();
            }
            page.locator(".animal").first().click();
        } else {
            page.locator("#join .field").fill(name);
            page.locator("#join .primary").click();
        }
        return awaitConnection("live");
    }

    /** Picks a game in the lobby and starts it as the page offers it. */
    public Player start(String game) {
        page.locator(".picker > .choice label:has(img[src*='/games/" + game + "/']) input")
                .check();
        page.locator("[data-start]").click();
        return awaitTable();
    }

    /** Starts a game through the interface, with exactly these options. */
    public Player start(String game, JsonNode options, int bots) {
        api().command("start", "game", game, "options", options, "bots", bots).ok();
        return awaitTable();
    }

    /** The host, over REST, starts rock, paper, scissors between the two. */
    public Player duel(Guest host, int wins) {
        host.command("start", "game", "rps", "options", Json.of("opponent", "person", "wins", wins, "countdown", 0))
                .ok();
        return awaitTable();
    }

    public Player winAThrowAgainst(Guest rival) {
        JsonNode before = rival.tableView();
        page.locator("[data-hand=rock][aria-disabled=false]").click();
        rival.move(before, Json.of("type", "throw", "hand", "scissors")).ok();
        return this;
    }

    /** This page's member over REST: to read their views, or to arrange what a test is not about. */
    public Guest api() {
        return apiWith("token");
    }

    /** The second member on this device. */
    public Guest partnerApi() {
        return apiWith("partner");
    }

    private Guest apiWith(String token) {
        ObjectNode seat = (ObjectNode) Json.MAPPER.readTree((String) page.evaluate(SAVED_SEAT));
        seat.set("token", seat.get(token));
        Api api = new Api(home.replace(Chromium.PLAIN_HOST, "127.0.0.1"));
        return new Guest(api, seat.set("member", new Guest(api, seat).roomView().path("you")));
    }

    public Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    public Locator radio(String name) {
        return page.getByRole(
                AriaRole.RADIO, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    public Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    /** Taps the buttons with these names, one after the other. */
    public Player tap(String... names) {
        for (String name : names) {
            // A dialog's button comes after one of the same name behind it.
            button(name).last().click();
        }
        return this;
    }

    public Player tapLink(String name) {
        page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name)).click();
        page.waitForLoadState();
        return this;
    }

    public Player sees(String text) {
        assertThat(page.getByText(text)
                        .filter(new Locator.FilterOptions().setVisible(true))
                        .first())
                .isVisible();
        return this;
    }

    /** The line that says whose turn it is. */
    public Locator status() {
        return page.locator(".bar-status");
    }

    /** Waits until a game can be played or watched. */
    public Player awaitTable() {
        return await(".play-area:not([inert])");
    }

    public Player awaitMyTurn() {
        return await(".bar-status.mine");
    }

    /** Waits for the result panel, and gives its headline. */
    public String awaitResult() {
        return page.locator("#result-title").textContent();
    }

    /** @param scene {@code lobby}, {@code play}, {@code waiting}, {@code hand-over}, {@code eyes}, {@code removed}… */
    public Player awaitScene(String scene) {
        return await(".room[data-scene=" + scene + "] > main" + (scene.equals("lobby") ? ".lobby" : ""));
    }

    /** @param state {@code live}, {@code polling} or {@code offline} */
    public Player awaitConnection(String state) {
        return await(".connection[data-state=" + state + "]");
    }

    /**
     * Runs axe in both themes and checks at every size that nothing scrolls which should not. With
     * {@code -Drecess.screenshots=FOLDER} it also writes {@code NAME-phone.png} and the like there.
     */
    public Player look(String name) {
        PageAudit.of(page, name);
        return this;
    }

    /** Goes through the page or its dialog with Tab, and back. Gives the controls that had the focus under a bar. */
    public List<String> coveredStops() {
        return PageAudit.coveredStops(page);
    }

    private Player await(String selector) {
        assertThat(page.locator(selector)).isAttached();
        return this;
    }

    /** Chromium also reports a breach of the content security policy here, and any refusal over REST. */
    private void heard(ConsoleMessage message) {
        String text = message.text();
        boolean refusal = text.contains("responded with a status of 4")
                && message.location().contains("/api/");
        boolean network = text.startsWith("Failed to load resource") || text.startsWith("WebSocket");
        if (message.type().equals("error") && !refusal && !(network && networkMayFail)) {
            errors.add(text + " at " + message.location());
        }
    }
}
