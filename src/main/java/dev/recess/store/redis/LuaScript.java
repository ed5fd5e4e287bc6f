package dev.recess.store.redis;

import io.lettuce.core.RedisNoScriptException;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.api.async.RedisScriptingAsyncCommands;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.script.RedisScript;

/** A Lua script, which Redis runs atomically. Each returns a list of numbers, bytes and further lists. */
enum LuaScript {
    SAVE("save"),
    CHANGES("changes"),
    READ("read"),
    DELETE("delete"),
    PRESENCE("presence"),
    CLOCK("clock"),
    CODE("code"),
    SIZE("size"),
    TOTAL("total"),
    SPEND("spend");

    private final String source;
    private final String digest;

    LuaScript(String name) {
        RedisScript<?> script =
                RedisScript.of(new ClassPathResource("redis/" + name + ".lua", LuaScript.class.getClassLoader()));
        source = script.getScriptAsString();
        digest = script.getSha1();
    }

    /** @param arguments bytes go as they are, and anything else as its text */
    CompletionStage<List<Object>> run(
            RedisScriptingAsyncCommands<String, byte[]> redis, List<String> keys, List<?> arguments) {
        String[] names = keys.toArray(String[]::new);
        byte[][] values = arguments.stream().map(LuaScript::bytes).toArray(byte[][]::new);
        return redis.<List<Object>>evalsha(digest, ScriptOutputType.MULTI, names, values)
                .toCompletableFuture()
                .exceptionallyCompose(failure -> failure instanceof RedisNoScriptException
                        ? redis.<List<Object>>eval(source, ScriptOutputType.MULTI, names, values)
                        : CompletableFuture.<List<Object>>failedFuture(failure));
    }

    static String text(Object reply) {
        return new String((byte[]) reply, StandardCharsets.UTF_8);
    }

    static byte[] bytes(Object value) {
        return value instanceof byte[] bytes ? bytes : value.toString().getBytes(StandardCharsets.UTF_8);
    }
}
