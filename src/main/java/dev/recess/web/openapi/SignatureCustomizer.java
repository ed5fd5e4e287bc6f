package dev.recess.web.openapi;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.request.IdempotencyKey;
import dev.recess.web.api.request.Upload;
import io.swagger.v3.core.util.AnnotationsUtils;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.PathParameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springdoc.core.customizers.GlobalOperationComponentsCustomizer;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.method.HandlerMethod;

/** Describes what Recess's own parameter types say about an operation, and the refusal that any operation may answer. */
@Component
@Lazy
class SignatureCustomizer implements GlobalOperationComponentsCustomizer {

    @Override
    public Operation customize(Operation operation, Components components, HandlerMethod method) {
        if (parameter(method, MemberSession.class).isPresent()) {
            List<Parameter> parameters =
                    new ArrayList<>(Objects.requireNonNullElse(operation.getParameters(), List.of()));
            parameters.add(
                    0,
                    new PathParameter()
                            .name("room")
                            .description("The room's id")
                            .schema(new StringSchema()));
            parameters.stream()
                    .filter(parameter -> parameter.getName().equals(IdempotencyKey.HEADER))
                    .forEach(key -> key.description("Sent again, a request with the same key changes nothing")
                            .schema(new StringSchema().minLength(1).maxLength(64)));
            if (parameter(method, MultiValueMap.class).isPresent()) {
                // Springdoc takes a map of the whole query for one required parameter.
                parameters.stream()
                        .filter(parameter -> parameter.getIn().equals("query"))
                        .forEach(parameter -> parameter.setRequired(false));
            }
            operation.setParameters(parameters);
        } else if (operation.getSecurity() == null && !takesToken(method)) {
            operation.setSecurity(List.of());
        }
        parameter(method, Upload.class).ifPresent(upload -> operation.setRequestBody(body(upload, components)));
        operation
                .getResponses()
                .addApiResponse(
                        "default",
                        new ApiResponse()
                                .description("A refusal. Nothing was changed.")
                                .content(content("application/problem+json", schema(RefusalSchema.class, components))));
        return operation;
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod method) {
        return operation;
    }

    /** For a route that checks the token itself. */
    private static boolean takesToken(HandlerMethod method) {
        return Arrays.stream(method.getMethodParameters())
                .map(parameter -> parameter.getParameterAnnotation(RequestHeader.class))
                .anyMatch(header -> header != null && header.name().equals(HttpHeaders.AUTHORIZATION));
    }

    private static Optional<MethodParameter> parameter(HandlerMethod method, Class<?> type) {
        return Arrays.stream(method.getMethodParameters())
                .filter(parameter -> parameter.getParameterType() == type)
                .findFirst();
    }

    private static RequestBody body(MethodParameter upload, Components components) {
        Class<?> type = ResolvableType.forMethodParameter(upload).getGeneric().toClass();
        return new RequestBody()
                .required(true)
                .description("Up to " + (ListLimits.BYTES >> 20) + " MB")
                .content(
                        type == byte[].class
                                ? new Content().addMediaType("application/octet-stream", new MediaType())
                                : content("application/json", schema(type, components)));
    }

    private static Content content(String mediaType, Schema<?> schema) {
        return new Content().addMediaType(mediaType, new MediaType().schema(schema));
    }

    private static Schema<?> schema(Class<?> type, Components components) {
        return AnnotationsUtils.resolveSchemaFromType(type, components, null, true);
    }
}
