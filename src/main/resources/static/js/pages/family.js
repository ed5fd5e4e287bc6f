import { keptFor } from "../base/retention.js";
import { t } from "../base/text.js";
import { admit } from "../entry/admission.js";
import { isRetryable, redeemKey, takeKeyFromAddress } from "../entry/class-credentials.js";
import { ensureFamily, forgetFamily, saveFamily, storedFamily } from "../entry/family-credentials.js";
import { FamilyPage } from "../family/family-page.js";
import { Household } from "../family/household.js";
import { html, render } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { homeButton, message } from "../ui/message.js";

/** @typedef {import("../net/api.js").Refusal} Refusal */

const root = /** @type {HTMLElement} */ (document.getElementById("family"));
const query = new URLSearchParams(location.search);

const show = (/** @type {Parameters<typeof message>[0]} */ content) =>
  render(html`<main class="between">${message(content)}</main>`, root);

const isGone = (/** @type {Refusal} */ { code }) => code === "unauthenticated" || code === "no-such-room";

/**
 * @param {Refusal} refusal
 * @param {() => void} retry
 */
function explain(refusal, retry) {
  const again = isRetryable(refusal) ? button(t("ui.retry"), retry, "primary") : "";
  show({ picture: "🔌", title: t("family.not-opened"), text: refusal.detail, actions: [again, homeButton()] });
}

/**
 * A device has one family, so a link to another asks first.
 * @param {string} key
 */
async function followLink(key) {
  const { answer, refusal } = await admit("api/keys", { key });
  if (refusal && isGone(refusal)) {
    return show({
      picture: "🔑",
      title: t("family.link.old"),
      text: t("family.gone.text", keptFor("class")),
      actions: homeButton(),
    });
  }
  if (refusal) return explain(refusal, () => followLink(key));
  const credentials = { room: answer.room, token: answer.token, key };
  const failure = await new Household(credentials).refresh();
  if (failure?.code === "forbidden") {
    // It is a teacher's link or a pupil's card.
    const { url } = await redeemKey(key);
    if (url) return location.replace(url);
  }
  if (failure) return explain(failure, () => followLink(key));
  const before = storedFamily();
  if (before && before.room !== answer.room) {
    const question = { title: t("family.move"), text: t("family.move.text"), yes: t("family.move.yes"), danger: true };
    if (!(await ask(question))) return start();
    forgetFamily();
  }
  saveFamily({ ...credentials, saved: true });
  return start();
}

async function start() {
  const refused = await ensureFamily();
  const credentials = storedFamily();
  if (refused || !credentials) return refused ? explain(refused, start) : undefined;
  const household = new Household(credentials);
  const refusal = await household.refresh();
  if (!refusal) return new FamilyPage(household, root, query.has("little")).open(query.get("play"));
  if (!isGone(refusal)) return explain(refusal, start);
  forgetFamily();
  const actions = [button(t("family.start-anew"), start, "primary"), homeButton()];
  return show({ picture: "🌙", title: t("family.gone"), text: t("family.gone.text", keptFor("class")), actions });
}

show({ picture: "🎈", title: t("lobby.arriving") });
const key = takeKeyFromAddress();
if (key) followLink(key);
else start();
