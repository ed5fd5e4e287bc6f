import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { TableScreen } from "../table/table-screen.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";

/** Shows one table to the teacher as a spectator, who sees no hands. */
export class TableWatcher {
  /** @type {string | null} Page state, so that watching on the phone does not change the laptop's screen. */
  table = null;

  /** @type {TableScreen | null} */
  screen = null;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
    this.connection = remote.connection;
  }

  /** @param {string} table */
  async start(table) {
    if (await this.connection.command("watch", { table })) return;
    this.table = table;
    this.remote.redraw();
  }

  stop() {
    if (this.table) this.connection.command("watch", {}, { quiet: true });
    this.table = null;
  }

  /** Call it before each draw. */
  update() {
    if (this.table && this.connection.room?.watching !== this.table) {
      this.table = null;
      notice(t("class.watch.gone"));
    }
    const view = this.table ? this.connection.table : null;
    if (!view || !this.screen?.leadsTo(view)) {
      this.screen?.close();
      this.screen = view && new TableScreen(this.connection, this.remote.redraw);
    }
    if (view) this.screen?.update(view);
  }

  draw() {
    const screen = /** @type {TableScreen} */ (this.screen);
    const playing = screen.view.status === "playing";
    return html`<div class="room" data-scene="watch">
      <header class="watch-bar">
        ${button(html`<span aria-hidden="true">←</span> ${t("class.watch.back")}`, () => this.remote.show("today"))}
        ${playing ? button(t("class.watch.end"), () => this.end(screen.view.id)) : nothing}
        ${this.remote.pauseButton()}
        <p class="bar-status" role="status">${screen.status}</p>
      </header>
      <main class="play">
        <h1 class="sr-only" tabindex="-1">${t(`${screen.view.game}.name`)}</h1>
        ${screen.draw({})}
      </main>
    </div>`;
  }

  /**
   * @private
   * @param {string} table
   */
  async end(table) {
    const yes = t("table.end");
    if (await ask({ title: yes, text: t("table.end.text"), yes, danger: true }))
      this.connection.command("end", { table });
  }
}
