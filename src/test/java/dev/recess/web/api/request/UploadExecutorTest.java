package dev.recess.web.api.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.support.ManualTimers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;

class UploadExecutorTest {

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final ManualTimers time = new ManualTimers();
    private final UploadExecutor uploads = new UploadExecutor(time);
    private final CompletableFuture<Integer> held = new CompletableFuture<>();

    @AfterEach
    void close() {
        held.complete(0);
        uploads.close();
    }

    @Test
    void oneAddressesSlowUploadsDelayNobodyElses() {
        List<CompletableFuture<Integer>> slow = Stream.generate(
                        () -> uploads.read(from("198.51.100.1"), 10, bytes -> held.join()))
                .limit(10)
                .toList();
        assertThat(uploads.read(from("198.51.100.2"), 10, bytes -> bytes.length))
                .succeedsWithin(PATIENCE)
                .isEqualTo(3);
        held.complete(0);
        slow.forEach(upload -> assertThat(upload).succeedsWithin(PATIENCE));
    }

    @Test
    void anUploadThatWaitedTooLongIsRefusedUnread() {
        uploads.read(from("198.51.100.1"), 10, bytes -> held.join());
        CompletableFuture<Integer> late = uploads.read(from("198.51.100.1"), 10, bytes -> bytes.length);
        time.advanceSeconds(31);
        held.complete(0);
        assertThat(late.handle((read, failure) -> Futures.refusalFor(failure).code()))
                .succeedsWithin(PATIENCE)
                .isEqualTo(ErrorCode.UNAVAILABLE);
    }

    private static MockHttpServletRequest from(String address) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setRemoteAddr(address);
        request.setContent(new byte[3]);
        return request;
    }
}
