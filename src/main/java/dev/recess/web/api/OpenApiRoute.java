package dev.recess.web.api;

import dev.recess.base.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.ResponseEntity;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Serves the OpenAPI description, merged from the files in {@code openapi/}. It is written rather than generated,
 * because routes read their bodies as {@link Fields}; a test holds it to the routes that exist.
 */
@RestController
class OpenApiRoute {

    private final Supplier<byte[]> description;

    OpenApiRoute(JsonMapper json) {
        description = SingletonSupplier.of(() -> json.writeValueAsBytes(merged(json)));
    }

    @GetMapping("/api/openapi.json")
    ResponseEntity<byte[]> description() {
        return Replies.ok(description.get());
    }

    private static ObjectNode merged(JsonMapper json) {
        try {
            // The parser's limit on aliases is meant for strangers' files.
            LoaderOptions trusting = new LoaderOptions();
            trusting.setMaxAliasesForCollections(Integer.MAX_VALUE);
            ObjectNode whole = json.createObjectNode();
            for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath:openapi/*.yaml")) {
                Object part = new Yaml(trusting).load(file.getContentAsString(StandardCharsets.UTF_8));
                json.readerForUpdating(whole).readValue(json.writeValueAsString(part));
            }
            return whole;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
