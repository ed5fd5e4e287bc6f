import { join } from "../entry/admission.js";
import { forgetMembership, membershipIn, saveMembership } from "../entry/memberships.js";
import { newId } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { holdCountdown } from "../table/hold.js";
import { isMyTurn } from "../table/table-screen.js";
import { notice } from "../ui/notice.js";

/** Long enough to see one's own move land before the table is hidden. */
const HAND_OVER_MS = 900;

/** Long enough to see one's own result, while the other still plays at another table. */
const AFTER_RESULT_MS = 7000;

/** The one or two members who play on this device, and which of them is holding it. */
export class SharedDevice {
  /** @type {Connection | null} */
  second = null;

  /** @type {Connection | null} Null at the start of a round, when both are looking. */
  holder = null;

  round = "";
  saved = "";
  leaving = false;

  /** @type {number | undefined} */
  passing;

  /**
   * @param {import("../entry/memberships.js").Membership} membership
   * @param {() => void} changed
   */
  constructor(membership, changed) {
    this.membership = membership;
    this.changed = changed;
    this.own = new Connection(membership, changed, notice);
    if (membership.partner)
      this.second = new Connection({ room: membership.room, token: membership.partner }, changed, notice);
  }

  /** The second member, unless they have been removed or have moved to a device of their own. */
  get partner() {
    return this.second?.state === "removed" || this.second?.state === "closed" ? null : this.second;
  }

  /** Those on this device who are in a running game. */
  get playing() {
    return [this.own, ...(this.partner ? [this.partner] : [])].filter(
      ({ table }) => table?.status === "playing" && table.seat !== null,
    );
  }

  /** Whose view is on the screen. */
  get viewer() {
    return this.holder ?? this.playing[0] ?? this.own;
  }

  /** Who must take the device before anything secret is shown, if anyone. */
  get wanted() {
    // The two sockets deliver a new round at different times, so the room view's tables are checked as well.
    const dealtIn = this.own.room?.tables.flatMap((table) => (table.status === "playing" ? table.members : [])) ?? [];
    const both = [this.own, this.partner].every(
      (member) => member && (!member.room || dealtIn.includes(member.room.you)),
    );
    if (this.holder) return null;
    if (both || this.playing.length > 1) return this.due() ?? this.own;
    // One has finished at a table of their own. The other's countdown must wait until they have the device.
    const seated = [this.own, this.partner].every((member) => typeof member?.table?.seat === "number");
    return seated && this.own.table?.id !== this.partner?.table?.id ? (this.playing[0] ?? null) : null;
  }

  /** Call it after every change, before reading `viewer` and `wanted`. */
  update() {
    this.save();
    const round = `${this.own.table?.id}/${this.own.table?.round}`;
    if (round !== this.round || !this.partner) this.holder = null;
    this.round = round;
    if (this.mustPass() && this.passing === undefined) {
      this.passing = setTimeout(
        () => {
          this.passing = undefined;
          if (this.mustPass()) this.holder = null;
          this.changed();
        },
        this.holder?.table?.result ? AFTER_RESULT_MS : HAND_OVER_MS,
      );
    }
    const looking = this.wanted ? null : this.viewer;
    for (const member of this.partner ? this.playing : []) if (member !== looking) holdCountdown(member, true);
  }

  /** @param {Connection} taker */
  take(taker) {
    this.holder = taker;
    this.changed();
  }

  async addPartner() {
    const { answer, refusal } = await join(this.own.room?.code ?? this.membership.code, {});
    if (refusal) notice(refusal.detail);
    // A double tap is one join, answered twice.
    if (!answer || this.partner) return;
    this.second?.close();
    this.second = new Connection(answer, this.changed, notice);
    this.changed();
  }

  /** @returns {Promise<boolean>} Whether everyone on this device has left the room. */
  async leave() {
    this.leaving = true;
    for (const member of [this.partner, this.own]) {
      const refusal = (await member?.call("commands", { body: { id: newId(), type: "leave" } }))?.refusal;
      if (refusal && refusal.code !== "unauthenticated") {
        notice(refusal.detail);
        this.leaving = false;
        return false;
      }
    }
    this.forget();
    return true;
  }

  /** Deletes the stored membership, unless another tab has joined again and replaced it. */
  forget() {
    if (membershipIn(this.membership.room)?.token === this.membership.token) forgetMembership(this.membership.room);
  }

  /** @private */
  due() {
    return this.playing.find(({ table }) => table && isMyTurn(table));
  }

  /** @private */
  mustPass() {
    return Boolean(this.holder?.table && !isMyTurn(this.holder.table) && this.due());
  }

  /**
   * Keeps what the home and join pages show about this membership up to date.
   * @private
   */
  save() {
    const { room, me, state } = this.own;
    if (state === "closed") this.forget();
    // A scanned card opens a new tab and signs this one out, which then follows it.
    const stored = membershipIn(this.membership.room);
    if (state === "removed" && room?.kind === "class" && stored && stored.token !== this.membership.token)
      location.reload();
    if (state === "removed" && stored?.token === this.membership.token && this.lostOwnSeat(stored)) return;
    if (!room) return;
    const { code, kind } = room;
    const membership = {
      ...this.membership,
      code,
      kind,
      lesson: this.own.lesson,
      name: me?.name,
      avatar: me?.avatar,
      partner: this.partner?.token,
      gone: undefined,
    };
    if (JSON.stringify(membership) !== this.saved && stored?.token === membership.token) saveMembership(membership);
    this.saved = JSON.stringify(membership);
  }

  /**
   * The second member plays on as the device's first. With none, the home page stops offering the room.
   * @private
   * @param {import("../entry/memberships.js").Membership} stored
   * @returns {boolean} Whether that has settled what is stored.
   */
  lostOwnSeat(stored) {
    const { own, partner } = this;
    if (partner?.room && !this.leaving) {
      // An undo brings a removed member back, as the partner.
      saveMembership({ ...stored, token: partner.token, partner: own.removedByHost ? own.token : undefined });
      location.reload();
      return true;
    }
    if (partner || own.removedByHost) return false;
    if (!stored.gone) saveMembership({ ...stored, gone: true });
    this.saved = "";
    return true;
  }
}
