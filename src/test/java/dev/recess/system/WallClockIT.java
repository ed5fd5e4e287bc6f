package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Programs;
import dev.recess.support.Stomp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real process, with libfaketime setting its wall clock and leaving the monotonic one alone. */
class WallClockIT {

    @TempDir
    Path folder;

    @Test
    void aLessonGoesOnWhenTheClockIsSetBackAnHourAndThenForwardTwo() throws IOException {
        String faketime = Programs.require("faketime").toString();
        String library =
                Jar.run(faketime, "-m", "-f", "+0", "printenv", "LD_PRELOAD").strip();
        setOffset("+0");
        try (Jar jar = Jar.with()
                .under(
                        "env",
                        "LD_PRELOAD=" + library,
                        "FAKETIME_TIMESTAMP_FILE=" + folder.resolve("offset"),
                        "FAKETIME_CACHE_DURATION=1",
                        "FAKETIME_DONT_FAKE_MONOTONIC=1",
                        // Timed waits on the monotonic clock are left alone too.
                        "FAKETIME_FORCE_MONOTONIC_FIX=0")
                .start()) {
            Guest teacher = jar.api().createClass();
            teacher.command("end-at", "minutes", 20).ok();

            for (int hours : new int[] {-1, 1}) {
                Stomp socket = teacher.connect();
                setOffset("%+dh".formatted(hours));
                assertThat(socket.error()).isEqualTo("unavailable");

                Instant now =
                        Instant.parse(teacher.get("/views").ok().get("now").asString());
                Instant endsAt =
                        Instant.parse(teacher.roomView().at("/lesson/endsAt").asString());
                assertThat(Math.round(Duration.between(Instant.now(), now).toMinutes() / 60.0))
                        .isEqualTo(hours);
                assertThat(Duration.between(now, endsAt)).isBetween(Duration.ofMinutes(10), Duration.ofMinutes(20));
                try (Stomp again = teacher.connect()) {
                    Guest pupil = jar.api().join(teacher.code());
                    again.until(view -> view.path("members").toString().contains('"' + pupil.member() + '"'));
                }
                // More than one second's allowance, which has to refill meanwhile.
                for (int sent = 0; sent < 45; sent++) {
                    await().pollDelay(Duration.ZERO)
                            .until(() -> teacher.command("unlock").status() == 200);
                }
            }
        }
    }

    private void setOffset(String offset) throws IOException {
        Path next = Files.writeString(folder.resolve("next"), offset);
        Files.move(next, folder.resolve("offset"), StandardCopyOption.ATOMIC_MOVE);
    }
}
