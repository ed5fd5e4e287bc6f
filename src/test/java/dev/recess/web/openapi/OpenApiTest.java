package dev.recess.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.support.Json;
import dev.recess.support.Party;
import dev.recess.support.Server;
import dev.recess.web.Route;
import io.swagger.v3.oas.annotations.Operation;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import tools.jackson.databind.JsonNode;

/** What the generated description must have. {@link AnswersFitTest} holds its schemas to real answers. */
class OpenApiTest {

    private final Server server = Server.shared();
    private final JsonNode description = server.api().get("/api/openapi.json").ok();

    @Test
    void itDescribesExactlyTheRoutesThatExist() {
        List<Route> described = description
                .get("paths")
                .propertyStream()
                .flatMap(path -> path.getValue().propertyNames().stream()
                        .filter(key -> !key.equals("parameters"))
                        .map(method -> new Route(method.toUpperCase(Locale.ROOT), path.getKey())))
                .toList();
        assertThat(described)
                .containsExactlyInAnyOrderElementsOf(
                        Route.allOf(server).stream().filter(Route::underApi).toList());
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(description.findValuesAsString("$ref"))
                .isNotEmpty()
                .allMatch(reference -> description.at(reference.substring(1)).isObject());
    }

    @Test
    void everyPathsVariablesAreItsParameters() {
        description
                .get("paths")
                .forEachEntry((path, item) -> item.forEach(operation -> assertThat(operation
                                .path("parameters")
                                .valueStream()
                                .filter(parameter ->
                                        parameter.get("in").asString().equals("path"))
                                .map(parameter -> parameter.get("name").asString()))
                        .as(path)
                        .containsExactlyElementsOf(Pattern.compile("\\{(\\w+)}")
                                .matcher(path)
                                .results()
                                .map(name -> name.group(1))
                                .toList())));
    }

    /** Left to itself, springdoc would take a method's name, which a refactoring may change, and number any clash. */
    @Test
    void everyOperationHasAnIdOfItsOwnASummaryAndTheRefusal() {
        List<JsonNode> operations = description
                .get("paths")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .toList();
        List<String> declared = server
                .bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .values()
                .stream()
                .map(method -> method.getMethodAnnotation(Operation.class))
                .filter(Objects::nonNull)
                .map(Operation::operationId)
                .toList();

        assertThat(operations)
                .allMatch(operation ->
                        operation.has("summary") && operation.get("responses").has("default"))
                .extracting(operation -> operation.path("operationId").asString(""))
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    void aPreviewTakesOptionalAnswersInItsQuery() {
        assertThat(description
                        .at("/paths/~1api~1rooms~1{room}~1rosters~1preview/post/parameters")
                        .valueStream())
                .filteredOn(parameter -> parameter.get("in").asString().equals("query"))
                .singleElement()
                .satisfies(answers -> {
                    assertThat(answers.path("required").asBoolean(false)).isFalse();
                    assertThat(answers.at("/schema/additionalProperties/type").asString(""))
                            .isEqualTo("string");
                });
    }

    @Test
    void itIsTheSameAtAnyAddressAndInAnyLanguage() {
        assertThat(description.get("servers")).containsExactly(Json.of("url", ".."));
        assertThat(server.api()
                        .get("/api/openapi.json", "Accept-Language", "de")
                        .ok())
                .isEqualTo(description);
    }

    @Test
    void itHasEveryFieldOfTheViewsAndEveryRefusalCode() {
        Party party = new Party(server.api(), "uno", 1);
        assertThat(fieldsOf("Admission").propertyNames())
                .containsAll(party.host().admission().propertyNames());
        assertThat(fieldsOf("RoomView").propertyNames())
                .containsAll(party.host().roomView().propertyNames());
        assertThat(fieldsOf("TableView").propertyNames())
                .containsAll(party.host().tableView().propertyNames());
        assertThat(fieldsOf("Refusal").at("/code/enum").valueStream().map(JsonNode::asString))
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(ErrorCode.values()).map(ErrorCode::id).toList());
    }

    private JsonNode fieldsOf(String schema) {
        return description.at("/components/schemas/" + schema + "/properties");
    }
}
