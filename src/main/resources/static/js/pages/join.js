import "./site.js";
import { t } from "../base/text.js";
import { join, roomUrl, saveAdmission } from "../entry/admission.js";
import { codeForm } from "../entry/code-form.js";
import { joinForm, seatCodeButton } from "../entry/join-form.js";
import { forgetMembership, membershipIn, recentMemberships } from "../entry/memberships.js";
import { html, nothing, render } from "../lib/lit.js";
import { call } from "../net/api.js";
import { ask } from "../ui/dialog.js";
import { message } from "../ui/message.js";
import { notice } from "../ui/notice.js";

const RETRY_MS = 3000;

const main = /** @type {HTMLElement} */ (document.getElementById("join"));
const code = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);

/** @type {import("../entry/join-form.js").JoinInfo} */
let info;

/** @type {number | undefined} */
let retry;

/** @type {import("../entry/join-form.js").JoinState} */
const state = {
  name: "",
  busy: false,
  refusal: null,
  async join(fields) {
    if (state.busy) return;
    state.busy = true;
    show(joinForm(info, state));
    state.refusal = await enter(fields);
    if (!state.refusal) return;
    state.busy = false;
    // The animal may just have been taken, or the room locked.
    await lookUp();
  },
};

/** @param {Parameters<typeof join>[1]} fields */
async function enter(fields) {
  const { answer, refusal } = await join(code, fields);
  // Replacing this page keeps the back button from landing on a form that has been used.
  if (answer) location.replace(saveAdmission({ ...answer, game: info?.game }));
  return refusal;
}

/** @param {unknown} content */
function show(content) {
  render(html`${content}${info ? seatCodeButton((seatCode) => enter({ seatCode })) : nothing}`, main);
}

/**
 * Shows why joining is not possible just now, and looks the code up again after a pause.
 * @param {Parameters<typeof message>[0]} content
 */
function wait(content) {
  show(message(content));
  retry = setTimeout(lookUp, RETRY_MS * (1 + Math.random() / 2));
}

/**
 * Moves a template's links into the page, which leaves nothing to fetch a second time.
 * @param {string} what `page`, or a game.
 */
function prefetch(what) {
  document.head.append(/** @type {HTMLTemplateElement} */ (document.getElementById(`next-${what}`)).content);
}

/** Looks the code up, and shows the join form or the reason why there is none. */
async function lookUp() {
  clearTimeout(retry);
  const { answer, refusal } = await call(`api/join/${code}`);
  info = answer ?? info;
  if (answer?.game) prefetch(answer.game);
  // A stored membership works without the code, which may have changed or be rate-limited.
  const membership = answer ? membershipIn(answer.room) : recentMemberships().find((it) => it.code === code);
  const held = membership && (await call(`api/rooms/${membership.room}`, { token: membership.token }));
  const damage = [held?.refusal, refusal].find((it) => it?.reason === "damaged");
  if (held?.answer) {
    welcomeBack(held.answer);
  } else if (damage && membership) {
    // The room's page lets its host delete it.
    location.replace(roomUrl(membership.room));
  } else if (damage) {
    show(message({ picture: "🩹", title: t("ui.damaged"), text: damage.detail }));
  } else if ([refusal, held?.refusal].some((it) => it?.code === "offline" || it?.code === "unavailable")) {
    wait({ picture: "🔌", title: t("entry.no-answer"), text: t("entry.no-answer.text") });
  } else if (refusal) {
    show(html`${message({ picture: "🔍", title: t("entry.not-found"), text: refusal.detail })}${codeForm()}`);
  } else if (info.locked) {
    state.refusal = null;
    wait({ picture: "🔒", title: t("entry.locked"), text: t("entry.locked.text") });
  } else {
    show(joinForm(info, state));
  }
}

/** @param {import("../net/views.js").RoomView} room */
function welcomeBack(room) {
  const me = room.members.find((member) => member.id === room.you);
  const notMe = async () => {
    const question = { title: t("entry.not-you"), text: t("entry.not-you.host"), yes: t("entry.not-you.yes") };
    if (room.role === "host" && !(await ask({ ...question, danger: true }))) return;
    forgetMembership(room.id);
    await lookUp();
    main.querySelector("h1")?.focus();
  };
  show(
    message({
      picture: me?.avatar ?? "👋",
      title: t("entry.back", me?.name ?? ""),
      actions: html`<a class="button primary big" href=${roomUrl(room.id)}>${t("entry.back.go")}</a>
        <button type="button" class="button" @click=${notMe}>${t("entry.not-you")}</button>`,
    }),
  );
}

/** Redeems the seat code of a link, after removing it from the address bar. */
async function arrive() {
  const seatCode = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (seatCode) {
    history.replaceState(null, "", location.pathname);
    const refusal = await enter({ seatCode });
    if (!refusal) return;
    notice(refusal.detail);
  }
  await lookUp();
}

show(message({ picture: "🚪", title: t("entry.looking-up") }));
window.addEventListener("hashchange", arrive);
arrive();
prefetch("page");
