package dev.recess;

import dev.recess.room.saving.RoomStore;
import dev.recess.store.PartCodec;
import dev.recess.store.redis.RedisStore;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.resource.Delay;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.data.redis.autoconfigure.ClientResourcesBuilderCustomizer;
import org.springframework.boot.data.redis.autoconfigure.DataRedisAutoConfiguration;
import org.springframework.boot.data.redis.autoconfigure.LettuceClientOptionsBuilderCustomizer;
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

    /** Lets {@link Wiring} ask for the store without naming a class of Redis. */
    interface Opener {
        RoomStore open(PartCodec codec, Executor callbacks);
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
        return (codec, callbacks) ->
                new RedisStore(((LettuceConnectionFactory) redis).getRequiredNativeClient(), codec, callbacks);
    }
}
