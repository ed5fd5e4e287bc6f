package dev.recess.web.openapi;

import dev.recess.room.command.RoomSettings;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.Schema;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springframework.context.annotation.Lazy;
import org.springframework.stereotype.Component;

/** Narrows the fields that are only a {@code String} or an {@code Object} to Java. */
@Component
@Lazy
class LooseFieldsCustomizer implements OpenApiCustomizer {

    private static final List<String> STATUSES = List.of("playing", "finished");

    private final RoomSettings settings;

    LooseFieldsCustomizer(RoomSettings settings) {
        this.settings = settings;
    }

    @Override
    public void customise(OpenAPI api) {
        field(api, "Command", "type")
                .setEnum(List.copyOf(settings.types().commands().keySet()));
        field(api, RoomView.class.getSimpleName(), "type").setConst("room");
        field(api, TableView.class.getSimpleName(), "type").setConst("table");
        field(api, LessonView.class.getSimpleName(), "type").setConst("lesson");
        for (Class<?> row : List.of(TableView.class, RoomView.TableRow.class, LessonView.TableSummary.class)) {
            field(api, row.getSimpleName(), "status").setEnum(STATUSES);
        }
        String table = TableView.class.getSimpleName();
        Stream.of(
                        field(api, table, "options"),
                        field(api, table, "state"),
                        field(api, table, "moves").getItems())
                .forEach(open -> open.types(Set.of("object")).description("In the game's own form"));
    }

    @SuppressWarnings("unchecked")
    private static Schema<String> field(OpenAPI api, String schema, String name) {
        Schema<?> owner =
                Objects.requireNonNull(api.getComponents().getSchemas().get(schema), schema);
        return Objects.requireNonNull(owner.getProperties().get(name), name);
    }
}
