package dev.recess.web.actuator;

import dev.recess.base.Futures;
import dev.recess.room.live.Rooms;
import dev.recess.room.saving.RoomStore;
import dev.recess.web.error.ErrorStatus;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.BaseUnits;
import io.micrometer.core.instrument.binder.MeterBinder;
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
            Gauge.builder("recess.memory.open-rooms", rooms::roomBytes)
                    .description("The estimated heap of the rooms in memory")
                    .baseUnit(BaseUnits.BYTES)
                    .register(meters);
            Gauge.builder("recess.memory.open-rooms.limit", rooms::roomBytesLimit)
                    .description("The budget for the rooms in memory")
                    .baseUnit(BaseUnits.BYTES)
                    .register(meters);
            Gauge.builder("recess.memory.record-cache", rooms::cachedRecordBytes)
                    .description("The estimated heap of the cached word lists and reports")
                    .baseUnit(BaseUnits.BYTES)
                    .register(meters);
        };
    }

    @Bean
    RoomsEndpoint roomsEndpoint(Rooms rooms) {
        return new RoomsEndpoint(rooms);
    }

    @Endpoint(id = "rooms")
    public record RoomsEndpoint(Rooms rooms) {

        @DeleteOperation
        public WebEndpointResponse<Void> delete(@Selector String codeOrId) {
            int status = rooms.delete(codeOrId)
                    .handle((done, failure) -> failure == null
                            ? HttpStatus.NO_CONTENT.value()
                            : ErrorStatus.of(Futures.refusalFor(failure).code()).value())
                    .join();
            return new WebEndpointResponse<>(status);
        }
    }
}
