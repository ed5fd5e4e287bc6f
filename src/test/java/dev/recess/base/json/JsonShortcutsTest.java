package dev.recess.base.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class JsonShortcutsTest {

    private final JsonMapper plain = JsonMapper.shared();
    private final JsonMapper quick =
            JsonMapper.builder().addModules(JsonShortcuts.modules()).build();

    @FewValues
    record Tile(String letter, int points) {}

    record View(@SameForAll List<Tile> board, Tile own) {}

    @Test
    void theTextIsTheSameWhateverWasWrittenBefore() {
        for (int points = 0; points < 5_000; points++) {
            List<Tile> board = points % 9 == 0 ? null : List.of(new Tile("ñ\"", points), new Tile("🦊", 1));
            for (String letter : List.of("a", "b")) {
                View view = new View(board, new Tile(letter, points % 3));
                assertThat(quick.writeValueAsString(view)).isEqualTo(plain.writeValueAsString(view));
                assertThat(plain.readValue(quick.writeValueAsBytes(view), View.class))
                        .isEqualTo(view);
            }
        }
    }
}
