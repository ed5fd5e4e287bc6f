import { t } from "../base/text.js";
import { notice } from "../ui/notice.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */

/** Tells a member what somebody else has changed for them. */
export class RoomNews {
  /** @type {RoomView | null} */
  before = null;

  /** @param {RoomView} room */
  tell(room) {
    const { before } = this;
    this.before = room;
    const nameOf = (/** @type {string} */ id) => room.members.find((member) => member.id === id)?.name ?? "";
    if (room.sittingOut && !before?.sittingOut && room.role !== "host") notice(t("lobby.left-out", nameOf(room.host)));
    if (!before) return;
    if (room.owner === room.you && before.owner !== room.you) notice(t("lobby.now-host"));
    else if (room.role === "host" && before.role !== "host") notice(t("lobby.standing-in"));
    if (room.movedSeat && room.movedSeat.number > (before.movedSeat?.number ?? 0)) {
      notice(t("lobby.seat-moved", nameOf(room.movedSeat.member)));
    }
  }
}
