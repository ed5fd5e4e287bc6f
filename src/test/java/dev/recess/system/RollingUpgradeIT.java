package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Upgrade;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.store.NextVersion;
import dev.recess.store.PartCodec;
import dev.recess.store.redis.RedisStore;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Logs;
import dev.recess.support.ManualTimers;
import dev.recess.support.Redis;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import io.lettuce.core.AbstractRedisClient;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** This version as the old node, on one Redis with a node that has a later version of one game. */
class RollingUpgradeIT {

    @AutoClose
    private final Redis redis = Redis.single();

    @AutoClose("shutdown")
    private final AbstractRedisClient client = redis.client();

    private final ManualTimers time = new ManualTimers();

    @Test
    void theOldNodeLetsGoOfARoomOnceTheNewOneHasSavedItsGameAndServesTheRest() {
        PartCodec newer = new PartCodec(NextVersion.of("rps", Upgrade.ofState(state -> {})));
        try (Server old = Server.with(time, redis.settings());
                RedisStore store = new RedisStore(client, newer, ForkJoinPool.commonPool());
                Logs logs = new Logs()) {
            Playground upgraded = new Playground(store, Runnable::run);
            Person mia = upgraded.create("kind", "friends", "name", "Mia");
            Person leo = upgraded.create("kind", "friends", "name", "Leo");
            Guest miaOnOld = new Guest(old.api(), Json.MAPPER.valueToTree(mia.admission()));
            Guest leoOnOld = new Guest(old.api(), Json.MAPPER.valueToTree(leo.admission()));
            miaOnOld.command("start", "game", "rps", "options", Json.of("countdown", 0))
                    .ok();
            leo.command("start", "game", "uno", "bots", 1);
            JsonNode before = miaOnOld.tableView();

            try (Stomp socket = miaOnOld.connect()) {
                socket.nextOfType("table");

                JsonNode after = mia.playAnyMove();

                assertThat(socket.error()).isEqualTo("unavailable");
                List<String> saved = partsOf(miaOnOld);
                assertThat(miaOnOld.move(after, before.at("/moves/0")).refusal())
                        .isEqualTo("503 unavailable");
                // By now the room has left the old node's memory, and is loaded afresh.
                time.advanceSeconds(6);
                assertThat(miaOnOld.command("lock").text()).contains("needs a newer version");
                assertThat(partsOf(miaOnOld)).isEqualTo(saved).anyMatch(part -> part.contains("\"games\":{\"rps\":"));
            }
            assertThat(mia.playAnyMove().at("/state/history")).hasSize(2);
            assertThat(leoOnOld.tableView().get("game").asString()).isEqualTo("uno");
            assertThat(logs.faults()).singleElement().asString().contains(miaOnOld.room(), "needs a newer Recess");
        }
    }

    private List<String> partsOf(Guest member) {
        return redis.lines("HGETALL", "recess:{room:" + member.room() + "}:parts");
    }
}
