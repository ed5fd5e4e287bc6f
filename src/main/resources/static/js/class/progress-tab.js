import { t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html } from "../lib/lit.js";

/** The remote's place for what the pupils have done. */
export class ProgressTab {
  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
  }

  draw() {
    return html`<section class="panel stack starter">
      <h2 tabindex="-1">${t("class.tab.progress")}</h2>
      <a class="button" href=${pageUrl("report", this.remote.room.id)}>${t("class.report")}</a>
    </section>`;
  }
}
