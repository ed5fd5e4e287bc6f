package dev.recess.web.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.RegisteredGames;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Party;
import dev.recess.support.Redis;
import dev.recess.support.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** After every step of seeded random play, each member's partial views add up to the whole ones that REST gives. */
class PartialViewsPropertyTest {

    private static final int STEPS = 150;

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void partialViewsAddUpThroughReconnects(String game) {
        new Play(game, List.of(Server.shared().api()), 1).run();
    }

    @Test
    void theyAddUpOnTwoNodes() {
        try (Redis redis = Redis.single();
                Server first = Server.with(redis.settings());
                Server second = Server.with(redis.settings())) {
            RegisteredGames.IDS.forEach(game -> new Play(game, List.of(first.api(), second.api()), 2).run());
        }
    }

    /** Two members, each of whose sockets and actions goes to any node. */
    private static final class Play {

        private final List<Api> nodes;
        private final Random random;
        private final Party party;
        private final List<Guest> guests;
        private final List<PartialSubscriber> sockets = new ArrayList<>();
        private int partials;

        Play(String game, List<Api> nodes, long seed) {
            this.nodes = nodes;
            random = new Random(seed);
            party = new Party(nodes.get(0), game, seed);
            guests = party.guests();
            guests.forEach(guest -> sockets.add(new PartialSubscriber(onAnyNode(guest))));
        }

        void run() {
            try {
                for (int step = 0; step < STEPS; step++) {
                    step(step);
                    check();
                }
                assertThat(partials
                                + sockets.stream()
                                        .mapToInt(PartialSubscriber::partials)
                                        .sum())
                        .isGreaterThan(STEPS);
            } finally {
                sockets.forEach(PartialSubscriber::close);
            }
        }

        private void step(int number) {
            Guest host = onAnyNode(party.host());
            int someone = random.nextInt(guests.size());
            switch (random.nextInt(30)) {
                case 0 -> reconnect(someone);
                case 1 -> sockets.get(someone).subscribeAgain();
                case 2 -> {
                    host.command("pause").ok();
                    check();
                    host.command("resume").ok();
                }
                case 3 ->
                    host.command("rename", "name", "Mia " + (char) ('A' + number % 26))
                            .ok();
                case 4 -> endRound(host);
                // Several steps may reach another node as one.
                case 5 ->
                    Stream.generate(party::next)
                            .limit(8)
                            .forEach(action -> action.post().ok());
                default -> act(party.next());
            }
        }

        private void endRound(Guest host) {
            host.command("end", "table", party.table()).ok();
            check();

            host.command("again", "table", party.table()).ok();
        }

        private void reconnect(int index) {
            partials += sockets.get(index).partials();
            sockets.get(index).close();
            act(party.next(), false);
            sockets.set(index, new PartialSubscriber(onAnyNode(guests.get(index))));
        }

        private void act(Party.Action action) {
            act(action, random.nextBoolean());
        }

        private void act(Party.Action action, boolean onSocket) {
            if (onSocket) {
                PartialSubscriber own = sockets.get(guests.indexOf(action.by()));
                own.socket().send("/app" + action.path(), action.body());
                own.awaitAnswer(action.body().get("id").asString());
            } else {
                onAnyNode(action.by()).post(action.path(), action.body()).ok();
            }
        }

        private void check() {
            for (int index = 0; index < guests.size(); index++) {
                for (JsonNode whole :
                        onAnyNode(guests.get(index)).get("/views").ok().get("views")) {
                    assertThat(sockets.get(index).caughtUpWith(whole)).isEqualTo(whole);
                }
            }
        }

        private Guest onAnyNode(Guest guest) {
            return guest.on(nodes.get(random.nextInt(nodes.size())));
        }
    }
}
