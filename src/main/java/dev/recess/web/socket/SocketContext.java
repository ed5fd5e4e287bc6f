package dev.recess.web.socket;

import dev.recess.base.Timers;
import dev.recess.game.Games;
import dev.recess.room.live.Rooms;
import dev.recess.web.error.Refusals;
import dev.recess.web.json.JsonBodies;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.MemberActions;
import dev.recess.web.memory.Budgets;
import java.util.concurrent.ExecutorService;
import org.springframework.stereotype.Component;

/** The beans that every {@link StompSession} needs. A session is not a bean itself. */
@Component
record SocketContext(
        Rooms rooms,
        Games games,
        MemberActions actions,
        JsonBodies bodies,
        Refusals refusals,
        ViewJson json,
        Limits limits,
        Budgets budgets,
        Timers timers,
        ExecutorService workers) {}
