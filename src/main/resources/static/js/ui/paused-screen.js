import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { message } from "./message.js";

/** What pupils and the projector show while the teacher has paused the class. */
export const eyesOnMe = () =>
  html`<main class="between eyes">${message({ picture: "👀", title: t("table.eyes"), text: t("table.eyes.text") })}</main>`;
