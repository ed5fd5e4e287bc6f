// One room: a new private link, its pupils' data, and deleting it.

import { plural, t } from "../base/text.js";
import { advertisedBase } from "../base/urls.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { linkField, localhostWarning, shareable } from "../lobby/invite.js";
import { button } from "../ui/controls.js";
import { ask, openDialog, redrawDialogs } from "../ui/dialog.js";
import { saveFile } from "../ui/download.js";
import { notice } from "../ui/notice.js";
import { dateAndTime, today } from "./format.js";

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {"class" | "friends" | null} kind
 * @property {boolean} family
 * @property {string | null} name
 * @property {"ok" | "damaged" | "newer-version"} condition
 * @property {number | null} people
 * @property {string | null} lastUsedAt
 * @property {string} expiresAt
 */

/**
 * @typedef {object} Pupil
 * @property {string} id
 * @property {string} name
 * @property {string} avatar
 * @property {"listed" | "former" | "visitor"} enrolment
 * @property {string | null} lessonAt
 */

/** @param {Room} room */
export const nameOf = (room) => (room.family ? t("admin.kind.family") : room.name || room.id);

/** @param {Room} room */
export function kindOf({ kind, family, people }) {
  if (!kind) return "";
  const which = family ? "family" : kind;
  return people === null
    ? t(`admin.kind.${which}`)
    : `${t(`admin.kind.${which}`)} · ${plural(`admin.people.${which}`, people)}`;
}

export class RoomDialog {
  /** @type {Pupil[] | null} */
  pupils = null;
  problem = "";
  busy = false;

  /**
   * @param {import("./operator.js").Operator} operator
   * @param {Room} room
   * @param {(room: Room | null) => void} changed Is given null once the room is deleted.
   */
  constructor(operator, room, changed) {
    this.operator = operator;
    this.room = room;
    this.changed = changed;
    this.path = `rooms/${encodeURIComponent(room.id)}`;
    const what = room.family ? "admin.delete.family" : "admin.delete.class";
    this.deleteLabel = t(room.kind === "class" ? what : "admin.delete.room");
    this.readableClass = room.kind === "class" && room.condition === "ok";
  }

  open() {
    openDialog({ title: nameOf(this.room), wide: true, body: ({ close }) => this.draw(close) });
    if (this.readableClass) this.loadPupils();
  }

  async loadPupils() {
    const { content, refusal } = await this.operator.fetch(`${this.path}/pupils`);
    if (content) {
      /** @type {Pupil[]} */
      const pupils = JSON.parse(await content.text()).pupils;
      this.pupils = pupils;
      this.changed({ ...this.room, people: pupils.filter((pupil) => pupil.enrolment === "listed").length });
    }
    this.problem = refusal?.detail ?? "";
    redrawDialogs();
  }

  /**
   * Sends one request at a time, and tells of a refusal.
   * @param {string} path
   * @param {string} method
   */
  async send(path, method) {
    if (this.busy) return null;
    this.busy = true;
    const { content, refusal } = await this.operator.fetch(this.path + path, method);
    this.busy = false;
    if (refusal) notice(refusal.detail);
    return content;
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  confirm(title, text) {
    return ask({ title, text, yes: t("admin.for-good"), danger: true });
  }

  async replaceLink() {
    const title = t("admin.link");
    if (!(await ask({ title, text: t("admin.link.question", nameOf(this.room)), yes: t("admin.link.yes") }))) return;
    const content = await this.send("/link", "POST");
    if (!content) return;
    const link = shareable(JSON.parse(await content.text()).link.slice(`${advertisedBase}/`.length));
    openDialog({ title, body: () => html`<p>${t("admin.link.text")}</p> ${linkField(link)} ${localhostWarning()}` });
  }

  /** @param {Pupil} pupil */
  async export(pupil) {
    const content = await this.send(`/pupils/${pupil.id}`, "GET");
    if (!content) return;
    const data = JSON.parse(await content.text());
    saveFile(
      new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }),
      `recess-${pupil.id}-${today()}.json`,
    );
    notice(t(data.complete ? "admin.export.done" : "admin.export.partial", pupil.name));
  }

  /** @param {Pupil} pupil */
  async erase(pupil) {
    if (!(await this.confirm(t("admin.erase"), t("admin.erase.question", pupil.name, nameOf(this.room))))) return;
    if (await this.send(`/pupils/${pupil.id}`, "DELETE")) notice(t("admin.erase.done", pupil.name));
    await this.loadPupils();
    document.getElementById("pupils")?.focus();
  }

  /** @param {() => void} close */
  async delete(close) {
    if (!(await this.confirm(this.deleteLabel, t("admin.delete.question", nameOf(this.room))))) return;
    if (!(await this.send("", "DELETE"))) return;
    close();
    notice(t("admin.delete.done", nameOf(this.room)));
    this.changed(null);
  }

  /** @param {() => void} close */
  draw(close) {
    const { id, condition, lastUsedAt, expiresAt } = this.room;
    return html`<div class="muted">
        <p>${t("admin.id", id)}</p>
        ${lastUsedAt ? html`<p>${t("admin.last-used", dateAndTime(lastUsedAt))}</p>` : nothing}
        <p>${t("admin.expires", dateAndTime(expiresAt))}</p>
      </div>
      ${condition === "ok" ? nothing : html`<p class="note bad">${t(`admin.condition.${condition}.text`)}</p>`}
      <div class="row admin-spread">
        ${this.readableClass ? button(t("admin.link"), () => this.replaceLink(), "primary") : nothing}
        ${button(this.deleteLabel, () => this.delete(close), "danger")}
      </div>
      ${this.readableClass ? html`<h3 id="pupils" tabindex="-1">${t("admin.pupils")}</h3> ${this.pupilList()}` : nothing}`;
  }

  pupilList() {
    if (this.problem)
      return html`<p class="note bad" role="alert">${this.problem}</p> ${button(t("ui.retry"), () => this.loadPupils())}`;
    if (!this.pupils?.length)
      return html`<p class="muted">${t(this.pupils ? "admin.pupils.none" : "admin.looking")}</p>`;
    return html`<ul class="plain-list admin-rows">${repeat(
      this.pupils,
      ({ id }) => id,
      (pupil) => this.row(pupil),
    )}</ul>`;
  }

  /** @param {Pupil} pupil */
  row(pupil) {
    const action = (/** @type {string} */ label, /** @type {() => void} */ click) =>
      html`<button type="button" class="button" aria-label="${label} (${pupil.name})" @click=${click}>${label}</button>`;
    return html`<li class="row">
      <div class="admin-grow">
        <span aria-hidden="true">${pupil.avatar}</span> <bdi>${pupil.name}</bdi>
        ${pupil.enrolment === "former" ? html`<p class="muted">${t("admin.former")}</p>` : nothing}
        ${pupil.lessonAt ? html`<p class="muted">${t("admin.visitor", dateAndTime(pupil.lessonAt))}</p>` : nothing}
      </div>
      <div class="row">${action(t("admin.export"), () => this.export(pupil))} ${action(t("admin.erase"), () => this.erase(pupil))}</div>
    </li>`;
  }
}
