package dev.recess.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One room with all of its players connected and playing. */
record LoadRoom(Guest host, List<LoadClient> clients, List<LoadTable> tables) {

    static final int FRIENDS = 4;
    static final int PUPILS = 30;

    /** The players are spread over the nodes, and the first of those takes the other requests. */
    static LoadRoom open(List<Api> nodes, boolean classroom, Measurements measurements, Consumer<LoadTable> ready) {
        Api api = nodes.get(0);
        Guest host = classroom ? api.createClass() : api.createRoom("Host");
        Map<String, LoadClient> clients = new LinkedHashMap<>();
        Stream.concat(
                        Stream.of(host),
                        Stream.generate(() -> api.join(host.code())).limit(classroom ? PUPILS : FRIENDS - 1))
                .forEach(guest -> clients.put(
                        guest.member(),
                        new LoadClient(guest.on(nodes.get(clients.size() % nodes.size())), measurements).subscribed()));
        List<LoadTable> tables = host.command("start", "game", "uno")
                .ok()
                .get("tables")
                .valueStream()
                .map(table -> new LoadTable(
                        table.get("id").asString(),
                        table.get("members")
                                .valueStream()
                                .map(member -> clients.get(member.asString()))
                                .toList(),
                        measurements,
                        ready))
                .toList();
        return new LoadRoom(host, List.copyOf(clients.values()), tables);
    }

    /** Everyone closes their tab. The room stays. */
    void disconnect() {
        tables.forEach(LoadTable::retire);
        clients.forEach(LoadClient::close);
    }

    void delete() {
        assertThat(host.send("DELETE", "", new byte[0]).status()).isEqualTo(204);
    }
}
