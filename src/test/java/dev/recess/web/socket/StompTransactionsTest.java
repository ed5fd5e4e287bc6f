package dev.recess.web.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.web.memory.Budget;
import dev.recess.web.memory.Budgets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** BEGIN, COMMIT and ABORT on real sockets. */
class StompTransactionsTest {

    private final Guest mia = Server.shared().api().createRoom("Mia");

    @Test
    void actionsWaitForTheirCommitAndAreThenAnsweredInOrderBeforeItsReceipt() {
        try (Stomp socket = mia.connect()) {
            socket.drain();
            socket.raw(frame("BEGIN", "t")
                    + send("t", "one", "lock")
                    + send("t", "two", "nonsense")
                    + send("t", "three", "pause"));
            assertThat(socket.drain()).isEmpty();
            assertThat(locked()).isFalse();

            socket.raw("COMMIT\ntransaction:t\nreceipt:done\n\n\0");

            assertThat(socket.next().json().get("ack").asString()).isEqualTo("one");
            assertThat(socket.next().json().get("id").asString()).isEqualTo("two");
            assertThat(socket.next().json().get("ack").asString()).isEqualTo("three");
            assertThat(socket.next().headers()).containsEntry("receipt-id", "done");
            assertThat(locked()).isTrue();
        }
    }

    @Test
    void anAbortDropsOnlyItsOwnTransactionAndFreesItsName() {
        try (Stomp socket = mia.connect()) {
            socket.drain();
            socket.raw(frame("BEGIN", "a")
                    + frame("BEGIN", "b")
                    + send("a", "dropped", "lock")
                    + send("b", "kept", "pause")
                    + frame("ABORT", "a")
                    + frame("BEGIN", "a")
                    + frame("COMMIT", "a"));
            assertThat(socket.command("new-code").get("paused").asBoolean()).isFalse();

            List<JsonNode> answers = socket.raw(frame("COMMIT", "b")).drain();

            assertThat(answers).extracting(view -> view.get("ack").asString()).containsExactly("kept");
            assertThat(locked()).isFalse();
        }
    }

    @Test
    void anOpenTransactionCountsAgainstMemoryAndEndsWithItsSocket() {
        Budget budget = Server.shared().bean(Budgets.class).unfinishedInput();
        try (Stomp socket = mia.connect()) {
            socket.raw(frame("BEGIN", "t") + send("t", "one", "lock") + send("t", "x".repeat(60_000), "lock"))
                    .drain();
            assertThat(budget.used()).isGreaterThan(60_000);

            assertThat(socket.raw("DISCONNECT\n\n\0").closeStatus()).isEqualTo(1000);
        }
        await().until(() -> budget.used() < 60_000);
        assertThat(locked()).isFalse();
    }

    @Test
    void theLargestTransactionIsCommittedWhole() {
        try (Stomp socket = mia.connect()) {
            socket.drain();
            String sends = IntStream.range(0, 16)
                    .mapToObj(id -> send("t", "n" + id, "lock"))
                    .collect(Collectors.joining());

            assertThat(socket.raw(frame("BEGIN", "t") + sends + frame("COMMIT", "t"))
                            .drain())
                    .hasSize(16)
                    .allMatch(view -> view.has("ack"));
        }
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of("invalid-request", frame("BEGIN", "t")),
                Arguments.of("invalid-request", "BEGIN\n\n\0"),
                Arguments.of("invalid-request", frame("COMMIT", "other")),
                Arguments.of("invalid-request", frame("ABORT", "other")),
                Arguments.of("invalid-request", send("other", "two", "lock")),
                Arguments.of("forbidden", "SEND\ntransaction:t\ndestination:/topic/all\n\n{}\0"),
                Arguments.of("too-large", send("t", "two", "lock").repeat(16)),
                Arguments.of(
                        "too-large",
                        IntStream.range(0, 8)
                                .mapToObj(name -> frame("BEGIN", "n" + name))
                                .collect(Collectors.joining())));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void aMistakeEndsTheSessionAndNothingOfTheTransactionRuns(String code, String mistake) {
        try (Stomp socket = mia.connect()) {
            socket.raw(frame("BEGIN", "t") + send("t", "one", "lock") + mistake + frame("COMMIT", "t"));

            assertThat(socket.error()).isEqualTo(code);
        }
        assertThat(locked()).isFalse();
    }

    @Test
    void transactionsHoldNoMoreBytesThanOneFrameMay() {
        try (Stomp socket = mia.connect()) {
            String large = send("t", "x".repeat(50_000), "lock");
            socket.raw(frame("BEGIN", "t") + large + large).drain();

            assertThat(socket.raw(large).error()).isEqualTo("too-large");
        }
    }

    private boolean locked() {
        return mia.roomView().get("locked").asBoolean();
    }

    private static String frame(String command, String transaction) {
        return command + "\ntransaction:" + transaction + "\n\n\0";
    }

    private static String send(String transaction, String id, String type) {
        return "SEND\ndestination:/app/commands\ntransaction:" + transaction + "\n\n" + Json.of("id", id, "type", type)
                + "\0";
    }
}
