// The server's health and budgets, and its backup.

import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { saveFile } from "../ui/download.js";
import { count, day, size, today } from "./format.js";

/** @typedef {{used: number, limit: number}} Usage */

/**
 * @typedef {object} Status
 * @property {string | null} version
 * @property {string} store
 * @property {boolean} healthy
 * @property {boolean} backup
 * @property {{newest: string | null, failing: boolean} | null} dailyBackups
 * @property {number} players
 * @property {number} openRooms
 * @property {Usage | null} rooms
 * @property {Usage} storage
 * @property {Usage} roomMemory
 * @property {Usage} connectionMemory
 */

const NEARLY_FULL = 0.8;

export class ServerPanel {
  /** Why the figures are old, if they are. */
  problem = "";
  copying = false;
  backupNews = "";

  /**
   * @param {import("./operator.js").Operator} operator
   * @param {Status} status
   * @param {() => void} redraw
   */
  constructor(operator, status, redraw) {
    this.operator = operator;
    this.status = status;
    this.redraw = redraw;
  }

  async refresh() {
    const { answer, refusal } = await this.operator.call("status");
    this.status = answer ?? this.status;
    this.problem = refusal?.detail ?? "";
    this.redraw();
  }

  async downloadBackup() {
    if (this.copying) return;
    this.copying = true;
    this.backupNews = t("admin.backup.copying");
    this.redraw();
    const { content, refusal } = await this.operator.fetch("backup");
    if (content) saveFile(content, `recess-${today()}.db`);
    this.copying = false;
    this.backupNews = refusal ? refusal.detail : t("admin.backup.done", size(content.size));
    this.redraw();
  }

  draw() {
    const { version, store, healthy, backup, players, openRooms, rooms, storage, roomMemory, connectionMemory } =
      this.status;
    return html`<section class="panel stack">
      <h2>${t("admin.server")}</h2>
      <p class="note ${healthy && !this.problem ? "good" : "bad"}" role="status">
        ${this.problem || t(healthy ? "admin.healthy" : "admin.unhealthy")}
      </p>
      <dl class="admin-figures">
        ${figure(t("admin.version"), version ?? t("admin.version.none"))} ${figure(t("admin.store"), store)}
        ${figure(t("admin.players"), count(players))} ${figure(t("admin.open-rooms"), count(openRooms))}
      </dl>
      <dl class="admin-figures admin-budgets">
        ${budget(t("admin.storage"), storage, size)} ${rooms ? budget(t("admin.rooms"), rooms, count) : nothing}
        ${budget(t("admin.memory.rooms"), roomMemory, size)} ${budget(t("admin.memory.connections"), connectionMemory, size)}
      </dl>
      ${store === "redis" ? html`<p class="muted">${t("admin.one-node")}</p>` : nothing}
      ${backup ? dailyBackups(this.status.dailyBackups) : nothing}
      <div class="row">
        ${backup ? button(t("admin.backup"), () => this.downloadBackup()) : nothing}
        <p class="muted admin-grow" role="status">${backup ? this.backupNews || t("admin.backup.text") : t("admin.backup.none")}</p>
      </div>
    </section>`;
  }
}

/** @param {Status["dailyBackups"]} daily */
function dailyBackups(daily) {
  if (!daily) return html`<p class="muted">${t("admin.daily.off")}</p>`;
  return html`${daily.failing ? html`<p class="note bad" role="alert">${t("admin.daily.failing")}</p>` : nothing}
    <p>${daily.newest ? t("admin.daily.newest", day(daily.newest)) : t("admin.daily.none")}</p>`;
}

/**
 * @param {string} label
 * @param {unknown} value
 */
const figure = (label, value) => html`<div><dt class="muted">${label}</dt><dd>${value}</dd></div>`;

/**
 * @param {string} label
 * @param {Usage} usage
 * @param {(amount: number) => string} format
 */
function budget(label, { used, limit }, format) {
  const warning = used >= NEARLY_FULL * limit ? t(used >= limit ? "admin.full" : "admin.nearly-full") : "";
  return figure(
    label,
    html`${t("admin.used", format(used), format(limit))}
      ${warning ? html`<span class="chip admin-warning">${warning}</span>` : nothing}
      <meter aria-label=${label} max=${limit} high=${NEARLY_FULL * limit} optimum="0" value=${used}></meter>`,
  );
}
