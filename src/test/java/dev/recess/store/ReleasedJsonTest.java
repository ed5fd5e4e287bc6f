package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** What is still written in format 1 is the JSON that 0.1.0 wrote, so a node of that version can share a store. */
class ReleasedJsonTest {

    @ParameterizedTest
    @ValueSource(strings = {"format-1", "format-1-own-list"})
    void aPartInFormatOneIsWrittenBackAsItWasRead(String fixture, @TempDir Path folder) throws Exception {
        Path copy = Files.copy(SavedFormat.file(fixture, "db"), folder.resolve("recess.db"));
        PartCodec codec = new PartCodec(Playground.GAMES);
        List<String> compared = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + copy);
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery("SELECT room, name, body FROM parts")) {
            while (rows.next()) {
                String name = rows.getString("name");
                byte[] body = rows.getBytes("body");
                PartCodec.Encoded written =
                        codec.write(codec.read(rows.getString("room"), name, 1, PartCodec.PLAIN, body));
                if (written.format() == PartCodec.PLAIN) {
                    assertThat(json(written.body())).as(name).isEqualTo(json(body));
                    compared.add(name);
                }
            }
        }
        assertThat(compared).isNotEmpty();
    }

    /** The room's switches are a set, in no fixed order. */
    private static JsonNode json(byte[] body) {
        JsonNode part = Json.MAPPER.readTree(body);
        if (part.get("switches") instanceof ArrayNode switches) {
            List<JsonNode> sorted = switches.valueStream()
                    .sorted(Comparator.comparing(JsonNode::asString))
                    .toList();
            switches.removeAll().addAll(sorted);
        }
        return part;
    }
}
