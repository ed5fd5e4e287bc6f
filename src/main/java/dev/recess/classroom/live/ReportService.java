package dev.recess.classroom.live;

import dev.recess.classroom.view.ReportView;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import org.jspecify.annotations.Nullable;

/** A class's reports, for its teacher alone. */
public final class ReportService {

    /** @param lesson null for the latest */
    public ReportView report(MemberSession session, @Nullable Integer lesson) {
        return ReportView.of(HostAccess.of(session).room(), lesson);
    }
}
