package dev.recess.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.compat.Script.Answer;
import dev.recess.compat.Script.Step;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * A program written against the release keeps working. The scripts in {@code src/test/resources/released} hold the
 * release's own answers, to which this build may only add headers and JSON keys. Mend the server, never the answers.
 */
class ReleasedInterfaceTest {
    private static Server server;

    @BeforeAll
    static void start() {
        server = ScriptClient.startServer();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @MethodSource("dev.recess.compat.Script#all")
    void everyRequestIsAnsweredAsTheReleaseAnsweredIt(Script script) throws InterruptedException {
        if (script.settings().length == 0) {
            replay(script, server);
        } else {
            try (Server own = ScriptClient.startServer(script.settings())) {
                replay(script, own);
            }
        }
    }

    @Test
    void theScriptsHoldASuccessAndARefusalOfEveryReleasedOperation() throws IOException {
        List<String> exchanges = Script.all().stream()
                .flatMap(script -> script.steps().stream())
                .filter(step -> !step.overSocket())
                .map(step -> step.request().head().replaceFirst("\\?.*", "") + " "
                        + step.answers().get(0).message().head())
                .toList();
        assertThat(releasedOperations()).isNotEmpty().allSatisfy(operation -> {
            String request = operation.replaceAll("\\{\\w+}", "[^/]+");
            assertThat(exchanges.stream().filter(each -> each.matches(request + " 2..")))
                    .as("successes")
                    .isNotEmpty();
            if (!operation.endsWith("/openapi.json")) {
                assertThat(exchanges.stream().filter(each -> each.matches(request + " 4..")))
                        .as("refusals")
                        .isNotEmpty();
            }
        });
    }

    @Test
    void theDescriptionStillHasEveryReleasedOperation() throws IOException {
        JsonNode paths = server.api().get("/api/openapi.json").ok().path("paths");
        assertThat(paths.propertyStream()
                        .flatMap(path -> path.getValue().propertyNames().stream()
                                .map(method -> method.toUpperCase(Locale.ROOT) + " " + path.getKey())))
                .containsAll(releasedOperations());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            true  | RECEIPT [id:1] [more:2] {"b":[{"c":1,"more":2}],"a":null,"more":3}
            false | ERROR [id:1] {"a":null,"b":[{"c":1}]}
            false | RECEIPT {"a":null,"b":[{"c":1}]}
            false | RECEIPT [id:2] {"a":null,"b":[{"c":1}]}
            false | RECEIPT [id:1] {"b":[{"c":1}]}
            false | RECEIPT [id:1] {"a":null,"b":[{"c":"1"}]}
            false | RECEIPT [id:1] {"a":null,"b":[{"c":1},{"c":1}]}
            false | RECEIPT [id:1]
            """)
    void anAnswerMayOnlyGainHeadersAndKeys(boolean kept, String later) {
        Message released = Message.parse("RECEIPT [id:1] {\"a\":null,\"b\":[{\"c\":1}]}", 1);
        assertThat(released.isKeptBy(Message.parse(later, 1))).isEqualTo(kept);
    }

    private static List<String> releasedOperations() throws IOException {
        return Files.readAllLines(Script.FOLDER.resolve("operations.txt"));
    }

    private static void replay(Script script, Server target) throws InterruptedException {
        List<String> differences = new ArrayList<>();
        try (ScriptClient client = new ScriptClient(script, target)) {
            for (Step step : script.steps()) {
                List<Answer> released = step.answers();
                String place = "%n%s:%d  %s".formatted(script, step.number(), step.text());
                List<Answer> actual;
                try {
                    actual = client.send(
                            step,
                            (name, socket) -> socket.take(released.stream()
                                    .filter(answer -> answer.socket().equals(name))
                                    .count()));
                } catch (RuntimeException failure) {
                    throw new AssertionError(String.join("", differences) + place + " failed", failure);
                }
                if (!kept(released, actual)) {
                    differences.add(place
                            + step.following().stream()
                                    .filter(Script.ANSWER.asMatchPredicate())
                                    .map(line -> "\n  released " + line)
                                    .collect(Collectors.joining())
                            + actual.stream()
                                    .map(answer -> "\n  now      " + answer.line())
                                    .collect(Collectors.joining()));
                }
                // A missing frame is found only by waiting for it, so the script stops at the first.
                if (actual.size() < released.size()) {
                    break;
                }
            }
        }
        assertThat(differences)
                .withFailMessage(() -> String.join("", differences))
                .isEmpty();
    }

    private static boolean kept(List<Answer> released, List<Answer> actual) {
        return released.size() == actual.size()
                && IntStream.range(0, released.size())
                        .allMatch(index -> released.get(index)
                                        .socket()
                                        .equals(actual.get(index).socket())
                                && released.get(index)
                                        .message()
                                        .isKeptBy(actual.get(index).message()));
    }
}
