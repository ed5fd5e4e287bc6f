package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.support.Party;
import dev.recess.support.Server;
import dev.recess.web.Route;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The description is written by hand, so these hold it to the server. */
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
                .forEachEntry((path, item) -> assertThat(item.path("parameters")
                                .valueStream()
                                .map(parameter -> parameter.has("$ref")
                                        ? description.at(
                                                parameter.get("$ref").asString().substring(1))
                                        : parameter)
                                .filter(parameter ->
                                        parameter.get("in").asString().equals("path"))
                                .map(parameter -> parameter.get("name").asString()))
                        .as(path)
                        .containsExactlyElementsOf(Pattern.compile("\\{(\\w+)}")
                                .matcher(path)
                                .results()
                                .map(name -> name.group(1))
                                .toList()));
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
