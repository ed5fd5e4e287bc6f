// What the remote, the projector and the report show when they cannot show a class.

import { keptFor } from "../base/retention.js";
import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { forgetClass, isRetryable } from "../entry/class-credentials.js";
import { damaged } from "../entry/damaged.js";
import { html } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { message } from "../ui/message.js";

const yourClasses = () => html`<a class="button primary" href=${urlOf("class")}>${t("class.yours")}</a>`;

export const opening = (offline = false) =>
  offline
    ? message({ picture: "🔌", title: t("entry.no-answer"), text: t("entry.no-answer.text") })
    : message({ picture: "🍎", title: t("class.opening") });

export const noAccess = () =>
  message({
    picture: "🔑",
    title: t("class.no-access"),
    text: t("class.no-access.text", keptFor("class")),
    actions: yourClasses(),
  });

export const noProjector = () =>
  message({ picture: "📽️", title: t("class.no-projector"), text: t("class.no-projector.text"), actions: yourClasses() });

/**
 * @param {import("../net/api.js").Refusal} refusal
 * @param {string} secret The teacher's token, or the key of the private link.
 */
export function damagedClass(refusal, secret) {
  const done = (/** @type {string} */ room) => {
    forgetClass(room);
    location.replace(urlOf("class"));
  };
  return damaged(refusal, { secret, done });
}

/**
 * @param {import("../net/api.js").Refusal} refusal
 * @param {() => void} retry
 */
export const refused = (refusal, retry) =>
  message({
    picture: isRetryable(refusal) ? "🔌" : "🔑",
    title: t("class.not-opened"),
    text: refusal.detail,
    actions: isRetryable(refusal) ? button(t("ui.retry"), retry, "primary") : yourClasses(),
  });
