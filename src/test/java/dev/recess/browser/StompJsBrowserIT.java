package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** stompjs, with its default settings and none of the pages' code, plays a match against the computer. */
class StompJsBrowserIT extends BrowserTest {

    private static final String MATCH = """
            ({ token, binary }) => new Promise((resolve, reject) => {
              setTimeout(() => reject(new Error("The match did not finish")), 20000);
              const client = new StompJs.Client({
                brokerURL: `ws://${location.host}/ws`,
                connectHeaders: { Authorization: `Bearer ${token}` },
                onStompError: (frame) => reject(new Error(frame.body)),
              });
              const send = (destination, action, headers) => {
                const body = JSON.stringify(action);
                client.publish({ destination, headers, ...(binary ? { binaryBody: new TextEncoder().encode(body) } : { body }) });
              };
              const play = (message) => {
                message.ack();
                const view = JSON.parse(message.body);
                if (view.type === "refusal") reject(new Error(message.body));
                else if (view.result) resolve(message.body);
                else if (view.moves?.length) send(`/app/tables/${view.id}/moves`, { id: `m${view.turn}`, turn: view.turn, ...view.moves[0] });
              };
              client.onConnect = () => {
                client.subscribe("/user/queue/views", play, { ack: "client" });
                client.subscribe("/user/queue/views", () => {});
                const transaction = client.begin();
                const options = { opponent: "random", wins: 2, countdown: 0 };
                send("/app/commands", { id: "start", type: "start", game: "rps", options }, { transaction: transaction.id });
                transaction.commit();
              };
              client.activate();
            })""";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playsAMatchWithTwoSubscriptionsAndATransaction(boolean binary) {
        Guest mia = Server.shared().api().createRoom("Mia");
        Player page = player().open("/rules/rps");
        page.page().evaluate("""
                async () => {
                  await import(new URL("../lib/stomp.js", document.querySelector("script[src*='/js/pages/']").src));
                }""");

        JsonNode table = Json.MAPPER.readTree(
                (String) page.page().evaluate(MATCH, Map.of("token", mia.token(), "binary", binary)));

        assertThat(table.at("/result/scores").valueStream().map(JsonNode::asInt))
                .contains(2);
        assertThat(table).isEqualTo(mia.tableView());
    }
}
