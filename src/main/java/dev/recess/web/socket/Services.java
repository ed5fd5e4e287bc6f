package dev.recess.web.socket;

import dev.recess.base.Timers;
import dev.recess.room.live.Rooms;
import dev.recess.web.Actions;
import dev.recess.web.JsonBodies;
import dev.recess.web.Limits;
import dev.recess.web.Refusals;
import java.util.concurrent.ExecutorService;
import org.springframework.stereotype.Component;

/** What every conversation works with. */
@Component
record Services(
        Rooms rooms,
        Actions actions,
        JsonBodies bodies,
        Refusals refusals,
        ViewJson json,
        Limits limits,
        Timers timers,
        ExecutorService workers) {}
