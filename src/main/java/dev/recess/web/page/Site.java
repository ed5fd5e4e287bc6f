package dev.recess.web.page;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What every template gets as {@code site}. Its URLs are relative to the page, so they hold under any sub-path. */
public final class Site {

    private final String root;
    private final String base;
    private final @Nullable String lan;
    private final List<String> games;
    private final Assets assets;
    private final ClientSettings settings;

    Site(String path, String base, @Nullable String lan, List<String> games, Assets assets, ClientSettings settings) {
        long depth = path.chars().skip(1).filter(letter -> letter == '/').count();
        this.root = depth == 0 ? "./" : "../".repeat((int) depth);
        this.base = base;
        this.lan = lan;
        this.games = games;
        this.assets = assets;
        this.settings = settings;
    }

    /** The way from this page to the home page. */
    public String root() {
        return root;
    }

    /** The home page's whole address, for links that people pass on. */
    public String base() {
        return base;
    }

    /** The same on the local network, for someone who sits at the server itself. */
    public @Nullable String lan() {
        return lan;
    }

    public List<String> games() {
        return games;
    }

    public ClientSettings settings() {
        return settings;
    }

    public String asset(String path) {
        return root + assets.folder() + path;
    }

    /** The scripts that hold the messages of the page whose own script has this name. */
    public List<String> texts(String language, String page) {
        return PageTexts.scripts(language, page).stream()
                .map(name -> asset("texts/" + name + ".js"))
                .toList();
    }

    public List<String> modules(String entry) {
        return assets.modules(entry).stream().map(this::asset).toList();
    }
}
