package dev.recess;

import dev.recess.room.saving.RoomStore;
import dev.recess.store.PartCodec;
import dev.recess.store.redis.RedisStore;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
import org.springframework.context.SmartLifecycle;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;

/** Sets up Redis from Spring's own {@code spring.data.redis} settings. With any other store, none of this happens. */
@Configuration(proxyBeanMethods = false)
@ConditionalOnProperty(name = "recess.store", havingValue = "redis")
@Import(DataRedisAutoConfiguration.class)
class RedisWiring {

    /**
     * Lets {@link Wiring} ask for the store without naming a class of Redis. It also closes the store before Spring stops
     * the Redis client, which the store's health check would otherwise report as an outage.
     */
    static final class Opener implements SmartLifecycle {

        private final LettuceConnectionFactory redis;
        private volatile @Nullable RoomStore store;

        Opener(LettuceConnectionFactory redis) {
            this.redis = redis;
        }

        RoomStore open(PartCodec codec, Executor callbacks) {
            RoomStore opened = new RedisStore(redis.getRequiredNativeClient(), codec, callbacks);
            store = opened;
            return opened;
        }

        @Override
        public void start() {}

        @Override
        public void stop() {
            RoomStore opened = store;
            store = null;
            if (opened != null) {
                opened.close();
            }
        }

        @Override
        public boolean isRunning() {
            return store != null;
        }

        /** After the web server, and just before the client. */
        @Override
        public int getPhase() {
            return redis.getPhase() + 1;
        }
    }

    /** A command that waited for a lost connection would only keep its player waiting. */
    @Bean
    LettuceClientOptionsBuilderCustomizer rejectWhileDisconnected() {
        return options -> options.disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS);
    }

    /** The default pause grows to half a minute. */
    @Bean
    ClientResourcesBuilderCustomizer reconnectPromptly() {
        return resources -> resources.reconnectDelay(Delay.constant(Duration.ofMillis(200)));
    }

    @Bean
    Opener redisOpener(RedisConnectionFactory redis) {
        return new Opener((LettuceConnectionFactory) redis);
    }
}
