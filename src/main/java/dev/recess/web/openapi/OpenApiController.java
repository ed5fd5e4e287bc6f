package dev.recess.web.openapi;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.function.Supplier;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Serves the description, which is generated once, at the first request for it. */
@RestController
@Tag(name = "Description")
class OpenApiController {

    private final Supplier<byte[]> description;

    OpenApiController(ObjectProvider<OpenApiGenerator> generator) {
        description = SingletonSupplier.of(() -> generator.getObject().json());
    }

    @GetMapping("/api/openapi.json")
    @Operation(operationId = "getOpenApi", summary = "This description")
    @ApiResponse(
            responseCode = "200",
            description = "An OpenAPI document",
            content = @Content(schema = @Schema(types = "object")))
    byte[] description() {
        return description.get();
    }
}
