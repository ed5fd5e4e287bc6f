package dev.recess.web.fuzz;

import dev.recess.base.Timers;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.RoomStore;
import dev.recess.support.Guest;
import dev.recess.support.Party;
import dev.recess.support.Server;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A room in the middle of a game, with a host, players and a latecomer, for bad input to be thrown at. */
final class FuzzRoom {

    private final Server server;
    private final List<Guest> members;
    private final JsonNode table;
    private final JsonNode legalMove;
    private final Guest mover;

    /** @param kind a game's id, or {@code class} */
    FuzzRoom(Server server, String kind, long seed) {
        this.server = server;
        boolean classroom = kind.equals("class");
        Guest host = classroom ? server.api().createClass() : server.api().createRoom("Mia");
        if (classroom) {
            mover = server.api().join(host.code());
            server.api().join(host.code());
            host.command("start", "game", Party.GAMES.get(Math.floorMod(seed, Party.GAMES.size())))
                    .ok();
            table = mover.tableView();
            legalMove = table.at("/moves/0").isObject() ? Guest.moveBody(table, table.at("/moves/0")) : table;
        } else {
            Party party = new Party(host, kind, seed);
            for (int move = 0; move < Math.floorMod(seed, 3); move++) {
                party.next().post().ok();
            }
            Party.Action next = party.next();
            mover = next.by();
            legalMove = next.body();
            table = party.view(mover);
        }
        members = List.of(host, host, mover, mover, server.api().join(host.code()));
    }

    Guest host() {
        return members.get(0);
    }

    /** Those who can get furthest are listed twice. */
    List<Guest> members() {
        return members;
    }

    JsonNode table() {
        return table;
    }

    JsonNode legalMove() {
        return legalMove;
    }

    /** Texts that mean something in this room. */
    List<String> names() {
        return List.of(
                host().member(),
                mover.member(),
                table.get("id").asString(),
                table.get("game").asString(),
                "Ava",
                host().code());
    }

    /** All that is saved of the room, secrets and revisions included. */
    Set<Part> saved() {
        return Set.copyOf(server.bean(RoomStore.class)
                .load(host().room(), server.bean(Timers.class).now())
                .join());
    }
}
