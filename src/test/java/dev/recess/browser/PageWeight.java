package dev.recess.browser;

import dev.recess.support.Guest;
import dev.recess.support.Server;
import java.io.IOException;
import java.util.function.Function;

/** What a browser with an empty cache receives between a link and a playable table, by the heavier way of the lobby. */
final class PageWeight {

    private PageWeight() {}

    /** @param newPlayer gives a player for a home page's address */
    static long bytesToPlayable(String game, Function<String, Player> newPlayer) throws IOException {
        Guest host = Server.shared().api().createRoom("Leo");
        try (FaultyProxy proxy = new FaultyProxy(Server.shared())) {
            Player mia = newPlayer
                    .apply(proxy.url())
                    .expectNetworkErrors()
                    .join(host.code(), "Mia")
                    .awaitScene("lobby");
            host.command("start", "game", game).ok();
            mia.awaitTable().page().waitForFunction("() => [...document.images].every((image) => image.complete)");
            return proxy.bytesDelivered();
        }
    }
}
