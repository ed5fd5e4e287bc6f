package dev.recess.web.actuator;

import dev.recess.base.Futures;
import dev.recess.operator.OperatorService;
import dev.recess.room.live.Rooms;
import dev.recess.room.saving.RoomStore;
import dev.recess.web.error.ErrorStatus;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.BaseUnits;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.function.Supplier;
import org.springframework.boot.actuate.endpoint.annotation.DeleteOperation;
import org.springframework.boot.actuate.endpoint.annotation.Endpoint;
import org.springframework.boot.actuate.endpoint.annotation.Selector;
import org.springframework.boot.actuate.endpoint.web.WebEndpointResponse;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpStatus;

/** What the operator can see and do under {@code /actuator}. */
@Configuration(proxyBeanMethods = false)
class ActuatorConfiguration {

    @Bean
    HealthIndicator savingHealthIndicator(RoomStore store) {
        return () -> (store.healthy() ? Health.up() : Health.outOfService()).build();
    }

    @Bean
    MeterBinder roomGauges(Rooms rooms) {
        return meters -> {
            Gauge.builder("recess.rooms", rooms::roomsInMemory)
                    .description("Rooms in memory")
                    .register(meters);
            Gauge.builder("recess.players", rooms::membersPresent)
                    .description("Members who are present")
                    .register(meters);
            bytes(meters, "recess.memory.open-rooms", "The estimated heap of the rooms in memory", rooms::roomBytes);
            bytes(
                    meters,
                    "recess.memory.open-rooms.limit",
                    "The budget for the rooms in memory",
                    rooms::roomBytesLimit);
            bytes(
                    meters,
                    "recess.memory.record-cache",
                    "The estimated heap of the cached word lists and reports",
                    rooms::cachedRecordBytes);
            bytes(meters, "recess.storage.used", "What the store holds", rooms.storage()::used);
            bytes(meters, "recess.storage.budget", "What the store may hold", rooms.storage()::budget);
        };
    }

    private static void bytes(MeterRegistry meters, String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value)
                .description(description)
                .baseUnit(BaseUnits.BYTES)
                .register(meters);
    }

    @Bean
    RoomsEndpoint roomsEndpoint(OperatorService operator) {
        return new RoomsEndpoint(operator);
    }

    @Endpoint(id = "rooms")
    public record RoomsEndpoint(OperatorService operator) {

        @DeleteOperation
        public WebEndpointResponse<Void> delete(@Selector String codeOrId) {
            int status = operator.delete(codeOrId)
                    .handle((done, failure) -> failure == null
                            ? HttpStatus.NO_CONTENT.value()
                            : ErrorStatus.of(Futures.refusalFor(failure).code()).value())
                    .join();
            return new WebEndpointResponse<>(status);
        }
    }
}
