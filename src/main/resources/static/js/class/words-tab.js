import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { assignmentsPanel } from "./assignments.js";

/** The remote's place for word lists, and for what pupils practise between lessons. */
export class WordsTab {
  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
  }

  draw() {
    return html`<div class="starter stack">
      <h2 tabindex="-1">${t("class.tab.words")}</h2>
      ${assignmentsPanel(this.remote)}
    </div>`;
  }
}
