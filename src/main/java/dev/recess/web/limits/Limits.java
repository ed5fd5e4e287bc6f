package dev.recess.web.limits;

import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/** Every limit, as set under {@code recess.limits}. docs/settings.md says what happens at each. */
@ConfigurationProperties("recess.limits")
public record Limits(
        @DefaultValue("64KB") DataSize requestSize,
        @DefaultValue("136KB") DataSize frameSize,
        @DefaultValue("16") int jsonDepth,
        @DefaultValue("24") int nameLength,
        @DefaultValue("200") int membersPerRoom,
        @DefaultValue("8") int socketsPerMember,
        @DefaultValue("10s") Duration connectTimeout,
        @DefaultValue("4096") int unconnectedSockets,
        @DefaultValue("1MB") DataSize unsentPerSocket,
        @DefaultValue("8MB") DataSize waitingFrames,
        @DefaultValue("20000") int rooms,
        @DefaultValue("20") int actionsPerSecond,
        @DefaultValue("300") int roomsPerHour,
        @DefaultValue("60") int classFilesPerHour,
        @DefaultValue("400") int wrongCodesPerHour,
        @DefaultValue("30") int wrongOperatorTokensPerHour) {

    public Limits {
        boolean positive = IntStream.of(
                                jsonDepth,
                                nameLength,
                                membersPerRoom,
                                socketsPerMember,
                                unconnectedSockets,
                                rooms,
                                actionsPerSecond,
                                roomsPerHour,
                                classFilesPerHour,
                                wrongCodesPerHour,
                                wrongOperatorTokensPerHour)
                        .allMatch(limit -> limit > 0)
                && Stream.of(requestSize, frameSize, unsentPerSocket, waitingFrames)
                        .allMatch(size -> size.toBytes() > 0)
                && connectTimeout.toMillis() > 0;
        if (!positive) {
            throw new IllegalArgumentException("Every setting under recess.limits must be more than zero");
        }
    }
}
