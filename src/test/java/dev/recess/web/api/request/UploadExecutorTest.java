package dev.recess.web.api.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.support.ManualTimers;
import dev.recess.web.memory.Budget;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;

class UploadExecutorTest {

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final ManualTimers time = new ManualTimers();
    private final Budget budget = new Budget(15);
    private final UploadExecutor uploads = new UploadExecutor(time, budget, 2);
    private final CompletableFuture<Integer> held = new CompletableFuture<>();

    @AfterEach
    void close() {
        held.complete(0);
        uploads.close();
    }

    @Test
    void oneAddressesSlowUploadsDelayNobodyElses() {
        List<CompletableFuture<Integer>> slow = Stream.generate(() -> read(from("198.51.100.1"), bytes -> held.join()))
                .limit(10)
                .toList();
        assertThat(read(from("198.51.100.2"), bytes -> bytes.length))
                .succeedsWithin(PATIENCE)
                .isEqualTo(3);
        held.complete(0);
        slow.forEach(upload -> assertThat(upload).succeedsWithin(PATIENCE));
    }

    @Test
    void anUploadThatWaitedTooLongIsRefusedUnread() {
        read(from("198.51.100.1"), bytes -> held.join());
        CompletableFuture<Integer> late = read(from("198.51.100.1"), bytes -> bytes.length);
        time.advanceSeconds(31);
        held.complete(0);
        assertThat(late.handle((read, failure) -> Futures.refusalFor(failure).code()))
                .succeedsWithin(PATIENCE)
                .isEqualTo(ErrorCode.UNAVAILABLE);
    }

    @Test
    void anUploadCountsUntilItIsSavedAndOneBeyondTheBudgetIsRefused() {
        List<CompletableFuture<Integer>> saving = Stream.of("198.51.100.1", "198.51.100.2")
                .map(address -> uploads.read(from(address), 10, bytes -> bytes.length, length -> held))
                .toList();

        assertThat(read(from("198.51.100.3"), bytes -> 0)
                        .handle((read, failure) -> Futures.refusalFor(failure).key()))
                .succeedsWithin(PATIENCE)
                .isEqualTo("refusal.server-busy");

        held.complete(0);
        saving.forEach(upload -> assertThat(upload).succeedsWithin(PATIENCE));
        assertThat(budget.used()).isZero();
    }

    private CompletableFuture<Integer> read(MockHttpServletRequest request, Function<byte[], Integer> reader) {
        return uploads.read(request, 10, reader, CompletableFuture::completedFuture);
    }

    private static MockHttpServletRequest from(String address) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setRemoteAddr(address);
        request.setContent(new byte[3]);
        return request;
    }
}
