package dev.recess.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.room.live.Playground;
import dev.recess.room.saving.Part;
import dev.recess.store.PartCodec.Encoded;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A kind of part through three versions, each with its own record. */
class PartUpgradeTest {

    record First(String title) {}

    record Second(String title, boolean shared) {}

    record Third(String name, boolean shared) {}

    private static final PartKind FIRST = PartKind.of("badge/", First.class);
    private static final PartKind SECOND =
            PartKind.of("badge/", Second.class).upgradedBy(badge -> badge.put("shared", false));
    private static final PartKind THIRD = new PartKind("badge/", Third.class, SECOND.upgrades())
            .upgradedBy(badge -> badge.set("name", badge.remove("title")));

    @Test
    void aFirstVersionIsTheBareRecordInFormatOne() {
        Encoded saved = write(FIRST, new First("Zoë"));

        assertThat(saved.format()).isEqualTo(1);
        assertThat(saved.body()).asString(UTF_8).isEqualTo("{\"title\":\"Zoë\"}");
    }

    @Test
    void aLaterVersionIsInAnEnvelopeInFormatTwo() {
        Encoded saved = write(SECOND, new Second("Zoë", true));

        assertThat(saved.format()).isEqualTo(2);
        assertThat(saved.body())
                .asString(UTF_8)
                .isEqualTo("{\"version\":2,\"value\":{\"title\":\"Zoë\",\"shared\":true},\"games\":{}}");
    }

    @Test
    void eachVersionGetsTheStepsThatItLacksAndNoOthers() {
        assertThat(read(SECOND, write(FIRST, new First("Zoë")))).isEqualTo(new Second("Zoë", false));
        assertThat(read(THIRD, write(FIRST, new First("Zoë")))).isEqualTo(new Third("Zoë", false));
        assertThat(read(THIRD, write(SECOND, new Second("Zoë", true)))).isEqualTo(new Third("Zoë", true));
        assertThat(read(THIRD, write(THIRD, new Third("Zoë", true)))).isEqualTo(new Third("Zoë", true));
    }

    @Test
    void aNewerVersionIsRefused() {
        assertThatThrownBy(() -> read(SECOND, write(THIRD, new Third("Zoë", true))))
                .hasMessageContaining("version 3 of badge, where this server has 2");
    }

    @Test
    void aStepThatFailsQuotesNothingOfTheRecord() {
        PartKind broken = FIRST.upgradedBy(badge -> {
            throw new IllegalArgumentException(badge.toString());
        });

        assertThatThrownBy(() -> read(broken, write(FIRST, new First("Zoë"))))
                .hasMessageContaining("badge/b1 is damaged")
                .hasMessageNotContaining("Zoë")
                .hasNoCause();
    }

    private static Encoded write(PartKind kind, Object value) {
        return new PartCodec(Playground.GAMES, List.of(kind)).write(new Part("badge/b1", 1, value));
    }

    private static Object read(PartKind kind, Encoded saved) {
        return new PartCodec(Playground.GAMES, List.of(kind))
                .read("r1", "badge/b1", 1, saved.format(), saved.body())
                .value();
    }
}
