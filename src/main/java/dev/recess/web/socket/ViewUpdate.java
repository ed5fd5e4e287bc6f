package dev.recess.web.socket;

import dev.recess.game.EventList;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonSerializable;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.jsontype.TypeSerializer;
import tools.jackson.databind.ser.BeanPropertyWriter;

/**
 * Writes a view for a subscriber who holds the one before it: only the fields whose values differ, at the top level and
 * directly inside a table's {@code state}. Where those would not add up to the view, it is written whole.
 */
final class ViewUpdate extends JacksonSerializable.Base {

    private static final Set<String> ALWAYS_SENT = Set.of("type", "id", "version");
    private static final String STATE = "state";

    private final View held;
    private final View view;
    private final @Nullable EventList events;

    /** @param held of the same type and id as the view, and for a table, of the same game */
    ViewUpdate(View held, View view, @Nullable EventList events) {
        this.held = held;
        this.view = view;
        this.events = events;
    }

    @Override
    public void serialize(JsonGenerator out, SerializationContext context) {
        FieldChanges top = FieldChanges.between(held, view, ALWAYS_SENT, context);
        FieldChanges state = held instanceof TableView before && view instanceof TableView table
                ? FieldChanges.between(before.state(), table.state(), Set.of(), context)
                : null;
        List<?> newEvents = state == null || events == null ? List.of() : newEvents(state, events);
        if (top.removesField() || (state != null && state.removesField()) || newEvents == null) {
            context.writeValue(out, view);
            return;
        }
        out.writeStartObject();
        for (BeanPropertyWriter field : top.fields()) {
            if (state != null && field.getName().equals(STATE)) {
                writeState(state, newEvents, out, context);
            } else {
                top.write(field, out, context);
            }
        }
        out.writeBooleanProperty("partial", true);
        out.writeEndObject();
    }

    @Override
    public void serializeWithType(JsonGenerator out, SerializationContext context, TypeSerializer type) {
        serialize(out, context);
    }

    private void writeState(FieldChanges state, List<?> newEvents, JsonGenerator out, SerializationContext context) {
        out.writeObjectPropertyStart(STATE);
        for (BeanPropertyWriter field : state.fields()) {
            if (events == null || !field.getName().equals(events.field())) {
                state.write(field, out, context);
            }
        }
        if (events != null && !newEvents.isEmpty()) {
            context.defaultSerializeProperty(events.field(), newEvents, out);
        }
        out.writeEndObject();
    }

    /** Null if the list does not carry on from the one that is held, as after a new deal or a rewind. */
    private static @Nullable List<?> newEvents(FieldChanges state, EventList events) {
        List<?> before = state.before(events.field(), List.class);
        List<?> after = state.after(events.field(), List.class);
        int added = state.after(events.countField(), Integer.class) - state.before(events.countField(), Integer.class);
        if (added < 0) {
            return null;
        }
        List<?> fresh = latest(after, added);
        List<Object> joined = new ArrayList<>(before);
        joined.addAll(fresh);
        return Objects.equals(latest(joined, events.kept()), after) ? fresh : null;
    }

    private static List<?> latest(List<?> items, int most) {
        return items.subList(Math.max(0, items.size() - most), items.size());
    }
}
