package dev.recess.room.live;

import dev.recess.RegisteredGames;
import dev.recess.base.Refusal;
import dev.recess.room.view.Admission;
import dev.recess.room.view.View;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One member on one device in a {@link Playground}. */
public final class Person {

    private final Playground playground;
    private final Admission admission;
    private Tab tab;

    /** A connection that keeps what it is shown. */
    public static final class Tab implements Subscriber {
        public final List<View> shown = new CopyOnWriteArrayList<>();
        public volatile Refusal dismissal;

        /** A socket that looks open and carries nothing. */
        public volatile boolean dead;

        private final MemberSession session;

        Tab(MemberSession session) {
            this.session = session;
        }

        @Override
        public void send(View view) {
            shown.add(view);
        }

        @Override
        public void probe() {
            if (!dead) {
                session.heard();
            }
        }

        @Override
        public void close(Refusal reason) {
            dismissal = reason;
            close();
        }

        public void close() {
            session.disconnect(this);
        }
    }

    public Person(Playground playground, Admission admission) {
        this.playground = playground;
        this.admission = admission;
    }

    public Admission admission() {
        return admission;
    }

    public String id() {
        return admission.member();
    }

    public Person invite(Object... fields) {
        return playground.join(admission.code(), fields);
    }

    /** Access that does not count as a sign of life, so that a test can look without disturbing. */
    public MemberSession visit() {
        return Playground.get(playground.rooms().enter(admission.room(), admission.token()));
    }

    public Person connect() {
        tab = openTab();
        return this;
    }

    public Tab openTab() {
        MemberSession session = visit();
        Tab opened = new Tab(session);
        Playground.get(session.connect(opened));
        Playground.get(session.subscribe(opened));
        return opened;
    }

    public Tab tab() {
        return tab;
    }

    public JsonNode room() {
        return Json.MAPPER.valueToTree(visit().roomView());
    }

    /** This member's row in their own room view. */
    public JsonNode self() {
        return room().get("members")
                .valueStream()
                .filter(row -> row.get("id").asString().equals(id()))
                .findFirst()
                .orElseThrow();
    }

    /** The table that this member sits at or watches, or null. */
    public String tableId() {
        return visit().roomView().watching();
    }

    public JsonNode table() {
        return Json.MAPPER.valueToTree(visit().tableView(tableId()));
    }

    public JsonNode command(String type, Object... fields) {
        return send(Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields)));
    }

    public JsonNode send(JsonNode command) {
        return Json.MAPPER.valueToTree(Playground.get(visit().command(Playground.fields(command), null)));
    }

    public JsonNode move(JsonNode body) {
        return Json.MAPPER.valueToTree(Playground.get(visit().move(tableId(), Playground.fields(body), null)));
    }

    /** Makes the first move on offer. A guess is always wrong. */
    public JsonNode playAnyMove() {
        JsonNode table = table();
        ObjectNode move = Guest.moveBody(table, table.at("/moves/0"));
        RegisteredGames.driver(table.get("game").asString()).fillInWrongly(table, move);
        return move(move);
    }
}
