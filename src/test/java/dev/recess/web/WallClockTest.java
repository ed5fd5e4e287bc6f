package dev.recess.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole server when its wall clock is set back or forward, by so many seconds. */
class WallClockTest {

    @ParameterizedTest
    @ValueSource(ints = {-3_600, 3_600})
    void membersGoOnActingAndTheTeacherGoesOnSeeingThem(int seconds) {
        ManualTimers time = new ManualTimers();
        try (Server server = Server.with(time, "recess.limits.actions-per-second=1")) {
            Guest teacher = server.api().createClass();
            Stomp socket = teacher.connect();
            teacher.command("lock").ok();
            time.advanceSeconds(1);
            socket.drain();

            time.stepWallClock(Duration.ofSeconds(seconds));
            teacher.command("unlock").ok();
            assertThat(socket.nextOfType("lesson")).isNotNull();
            assertThat(teacher.command("unlock").refusal()).isEqualTo("429 rate-limited");
            time.advanceSeconds(1);

            assertThat(socket.error()).isEqualTo("unavailable");
            teacher.command("unlock").ok();
            assertThat(Instant.parse(teacher.get("/views").ok().get("now").asString()))
                    .isEqualTo(Instant.ofEpochMilli(time.now()));
            try (Stomp again = Stomp.open(server.api())) {
                again.raw("CONNECT\naccept-version:1.2\nAuthorization:Bearer " + teacher.token() + "\n\n\0");
                assertThat(again.next().headers()).containsEntry("server-time", String.valueOf(time.now()));
            }
        }
    }
}
