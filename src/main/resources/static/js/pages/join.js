import "./site.js";
import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { join, roomUrl, saveAdmission, signOut } from "../entry/admission.js";
import { codeForm } from "../entry/code-form.js";
import { joinForm, keepingPlaces, seatCodeButton } from "../entry/join-form.js";
import { forgetMembership, membershipIn, recentMemberships } from "../entry/memberships.js";
import { html, nothing, render } from "../lib/lit.js";
import { call } from "../net/api.js";
import { ask } from "../ui/dialog.js";
import { message } from "../ui/message.js";
import { notice } from "../ui/notice.js";

const POLL_MS = 2000;

const main = /** @type {HTMLElement} */ (document.getElementById("join"));
const code = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);

/** @type {import("../entry/join-form.js").JoinInfo} */
let info;

/** @type {number | undefined} */
let nextPoll;

/** Only the newest look-up may draw. */
let lookUps = 0;

/** @type {string | undefined} This device's token while the host can still undo its removal. */
let removedToken;

/** @type {string | undefined} A stored token that need not be tried again. */
let deadToken;

/** @type {import("../entry/join-form.js").JoinState} */
const state = {
  name: "",
  busy: false,
  refusal: null,
  offList: false,
  setOffList(offList) {
    state.offList = offList;
    state.refusal = null;
    show(joinForm(info, state));
    main.querySelector("h1")?.focus();
  },
  async join(fields) {
    if (state.busy) return;
    state.busy = true;
    show(joinForm(info, state));
    state.refusal = await enter({ ...fields, previousToken: removedToken });
    if (!state.refusal) return;
    state.busy = false;
    // The animal may just have been taken, or the room locked.
    await lookUp();
    main.querySelector("[role=alert]")?.scrollIntoView({ block: "nearest" });
  },
};

/** @param {Parameters<typeof join>[1]} fields */
async function enter(fields) {
  const { answer, refusal } = await join(code, fields);
  // Replacing this page keeps the back button from landing on a form that has been used.
  if (answer) location.replace(saveAdmission({ ...answer, game: info?.game }));
  return refusal;
}

/**
 * A device holds one seat in a room, so one that has a seat is asked first.
 * @param {string} seatCode
 * @returns {Promise<import("../net/api.js").Refusal | null | undefined>} Undefined if it keeps its own.
 */
async function takeSeat(seatCode) {
  const { answer } = await call(`api/join/${code}`);
  /** @type {import("../net/views.js").RoomView | undefined} */
  const room = (await tryToken(answer && membershipIn(answer.room)))?.answer;
  if (!room) return enter({ seatCode });
  const name = room.members.find((member) => member.id === room.you)?.name ?? "";
  const text = `${t("entry.seat-code.swap.text", name)} ${room.owner === room.you ? t("entry.seat-code.swap.host") : ""}`;
  const question = { title: t("entry.seat-code.swap.title"), text, yes: t("entry.seat-code.swap"), danger: true };
  return (await ask(question)) ? enter({ seatCode }) : undefined;
}

/** @param {unknown} content */
function show(content) {
  render(html`${content}${info ? seatCodeButton(takeSeat) : nothing}`, main);
  main.classList.toggle("with-names", Boolean(main.querySelector(".names")));
}

/**
 * Shows why joining is not possible just now, until it is.
 * @param {Parameters<typeof message>[0]} content
 */
function wait(content) {
  show(message(content));
  pollLater();
}

/** With jitter, so that a class does not ask at once. A hidden tab does not ask at all. */
function pollLater() {
  nextPoll = setTimeout(() => (document.hidden ? pollLater() : lookUp(true)), POLL_MS * (1 + Math.random() / 2));
}

/**
 * Moves a template's links into the page, which leaves nothing to fetch a second time.
 * @param {string} what `page`, or a game.
 */
function prefetch(what) {
  document.head.append(/** @type {HTMLTemplateElement} */ (document.getElementById(`next-${what}`)).content);
}

/**
 * Whether a stored membership still works, and if not, why.
 * @param {import("../entry/memberships.js").Membership | null | undefined} membership
 */
async function tryToken(membership) {
  if (!membership || membership.token === deadToken) return null;
  const outcome = await call(`api/rooms/${membership.room}`, { token: membership.token });
  if (outcome.refusal?.code === "unauthenticated") {
    const removed = outcome.refusal.reason === "removed";
    removedToken = removed ? membership.token : undefined;
    deadToken = removed ? undefined : membership.token;
  }
  return outcome;
}

/**
 * Looks the code up, and shows the join form or the reason why there is none.
 * @param {boolean} [polling] Nobody asked for this look-up, so a passing failure leaves the screen as it is.
 */
async function lookUp(polling = false) {
  clearTimeout(nextPoll);
  const number = ++lookUps;
  const { answer, refusal } = await call(`api/join/${code}`);
  // A stored membership works without the code, which may have changed or be rate-limited.
  const membership = answer ? membershipIn(answer.room) : recentMemberships().find((it) => it.code === code);
  const held = await tryToken(membership);
  if (number !== lookUps || state.busy) return;
  if (answer) info = keepingPlaces(info, answer);
  if (answer?.game) prefetch(answer.game);
  const damage = [held?.refusal, refusal].find((it) => it?.reason === "damaged");
  if (held?.answer && membership?.token === removedToken) {
    // The host has undone the removal.
    location.replace(roomUrl(held.answer.id));
  } else if (held?.answer) {
    welcomeBack(held.answer);
  } else if (refusal?.seatIn) {
    location.replace(urlOf(`r/${refusal.seatIn}#seat=${code}`));
  } else if (damage && membership) {
    // The room's page lets its host delete it.
    location.replace(roomUrl(membership.room));
  } else if (damage) {
    show(message({ picture: "🩹", title: t("ui.damaged"), text: damage.detail }));
  } else if (polling && refusal && refusal.code !== "no-such-room") {
    pollLater();
  } else if ([refusal, held?.refusal].some((it) => it?.code === "offline" || it?.code === "unavailable")) {
    wait({ picture: "🔌", title: t("entry.no-answer"), text: t("entry.no-answer.text") });
  } else if (refusal) {
    show(html`${message({ picture: "🔍", title: t("entry.not-found"), text: refusal.detail })}${codeForm()}`);
  } else if (info.locked) {
    state.refusal = null;
    state.offList = false;
    wait(
      info.betweenLessons
        ? { picture: "🌙", title: t("entry.no-lesson"), text: t("entry.no-lesson.text") }
        : { picture: "🔒", title: t("entry.locked"), text: t("entry.locked.text") },
    );
  } else {
    show(joinForm(info, state));
    pollLater();
  }
}

/** @param {import("../net/views.js").RoomView} room */
function welcomeBack(room) {
  const me = room.members.find((member) => member.id === room.you);
  const notMe = async () => {
    const question = { title: t("entry.not-you"), text: t("entry.not-you.host"), yes: t("entry.not-you.yes") };
    if (room.role === "host" && !(await ask({ ...question, danger: true }))) return;
    const membership = membershipIn(room.id);
    const refusal = membership && room.kind === "class" && room.role === "player" && (await signOut(membership));
    if (refusal) return notice(refusal.detail);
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
    const refusal = await takeSeat(seatCode);
    if (refusal === null) return;
    if (refusal) notice(refusal.detail);
  }
  await lookUp();
}

show(message({ picture: "🚪", title: t("entry.looking-up") }));
window.addEventListener("hashchange", arrive);
arrive();
prefetch("page");
