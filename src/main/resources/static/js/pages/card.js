import "./site.js";
import { t } from "../base/text.js";
import { isRetryable, redeemKey, takeKeyFromAddress } from "../entry/class-credentials.js";
import { render } from "../lib/lit.js";
import { homeButton, message } from "../ui/message.js";

const RETRY_MS = 3000;

const main = /** @type {HTMLElement} */ (document.getElementById("card"));

const show = (/** @type {Parameters<typeof message>[0]} */ content) => render(message(content), main);

/**
 * The key is never stored, so a shared device cannot come back as this pupil once the lesson is over.
 * @param {string} key
 */
async function enter(key) {
  const { url, refusal } = await redeemKey(key);
  if (!refusal) return location.replace(url);
  if (refusal.code === "unauthenticated" || refusal.code === "no-such-room") {
    return show({ picture: "🎫", title: t("entry.card.old"), text: t("entry.card.old.text"), actions: homeButton() });
  }
  show({ picture: "⏳", title: t("entry.card.wait"), text: refusal.detail });
  if (isRetryable(refusal) || refusal.code === "room-locked" || refusal.code === "room-full") {
    setTimeout(() => enter(key), RETRY_MS * (1 + Math.random() / 2));
  }
}

const key = takeKeyFromAddress();

if (key) {
  show({ picture: "🚪", title: t("entry.looking-up") });
  enter(key);
} else {
  show({ picture: "🎫", title: t("entry.card.scan"), text: t("entry.card.scan.text"), actions: homeButton() });
}
