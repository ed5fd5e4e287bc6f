package dev.recess.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFileRoutesTest {

    @Test
    void loadingNeedsThePasscodeAndBothWaysAreLimited(@TempDir Path data) throws Exception {
        try (Server server = Server.with(
                new ManualTimers(),
                "recess.store=sqlite",
                "recess.data-dir=" + data,
                "recess.passcode=grün 100%",
                "recess.limits.class-files-per-hour=2")) {
            Api api = server.api();
            assertThat(api.send("POST", "/api/class-files", ClassFiles.fixture())
                            .refusal())
                    .isEqualTo("403 forbidden");
            assertThat(load(api, new byte[1]).json().get("detail").asString()).startsWith("This is not a class file.");

            Guest teacher = api.admitted(load(api, ClassFiles.fixture()));
            assertThat(teacher.admission().get("privateLink").asString()).contains("#key=" + teacher.room());
            assertThat(api.get("/api/join/" + teacher.code()).ok().get("kind").asString())
                    .isEqualTo("class");
            assertThat(load(api, ClassFiles.fixture()).refusal()).isEqualTo("429 rate-limited");

            assertThat(ClassFiles.text(ClassFiles.download(teacher))).contains("Emma B.", "Week 1");
            ClassFiles.download(teacher);
            assertThat(teacher.get("/class-file").refusal()).isEqualTo("429 rate-limited");
        }
    }

    private static Api.Reply load(Api api, byte[] file) {
        return api.send("POST", "/api/class-files", file, "Recess-Passcode", "gr%C3%BCn%20100%25");
    }
}
