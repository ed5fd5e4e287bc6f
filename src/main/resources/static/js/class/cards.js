// The pupils' cards: printing them, and cancelling one that is lost.

import { t } from "../base/text.js";
import { lanBase } from "../base/urls.js";
import { keyOf } from "../entry/class-credentials.js";
import { html, nothing, render, repeat } from "../lib/lit.js";
import { onlyHere, qrPicture, shareable } from "../lobby/invite.js";
import { button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { player } from "../ui/player.js";
import { nameOf } from "./views.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {{id: string, name: string}} Pupil */
/** @typedef {{name: string, avatar: string, link: string}} Card */

const sheet = document.createElement("div");
sheet.className = "card-sheet";

let busy = false;

/** @param {Remote} remote */
export function cardsPanel(remote) {
  if (remote.room.lesson.roster.length === 0) return nothing;
  return html`<section class="panel stack">
    <h2>${t("class.cards")}</h2>
    <p class="muted">${t("class.cards.text")}</p>
    ${onlyHere ? html`<p class="note">${lanBase ? t("class.cards.lan") : t("class.cards.localhost")}</p>` : nothing}
    <div class="button-wall">
      <button type="button" class="button" aria-busy=${busy} @click=${() => print(remote)}>${t("class.cards.print")}</button>
      ${button(t("class.cards.one"), () => openCardList(remote), "quiet link")}
    </div>
  </section>`;
}

/** @param {Remote} remote */
function openCardList(remote) {
  /** @type {(pupil: Pupil, label: string, act: typeof cancel, classes?: string) => unknown} */
  const action = (pupil, label, act, classes = "") =>
    html`<button type="button" class="button ${classes}" aria-label="${label}: ${pupil.name}"
      @click=${() => act(remote, pupil)}>${label}</button>`;
  openDialog({
    title: t("class.cards.one"),
    body: () => html`<p>${t("class.cards.one.text")}</p>
      <ul class="card-rows plain-list">
        ${repeat(
          remote.room.lesson.roster,
          (pupil) => pupil.id,
          (pupil) => html`<li class="row">
            ${player(pupil)}
            <span class="row">
              ${action(pupil, t("class.cards.reprint"), print)} ${action(pupil, t("class.cards.cancel"), cancel, "danger")}
            </span>
          </li>`,
        )}
      </ul>`,
  });
}

/**
 * @param {Remote} remote
 * @param {Pupil} [pupil] By default the whole class, which is one request and so meets no rate limit.
 */
async function print(remote, pupil) {
  if (busy) return;
  busy = true;
  remote.redraw();
  const { answer, refusal } = await remote.connection.call(pupil ? pathOf(pupil) : "cards", { method: "POST" });
  const drawn = !refusal && (await drawSheet(pupil ? [answer] : answer.cards, nameOf(remote.room)));
  busy = false;
  remote.redraw();
  if (drawn) window.print();
  else notice(refusal?.detail ?? t("ui.offline"));
}

/**
 * @param {Card[]} cards
 * @param {string} className
 * @returns {Promise<boolean>} Whether every card has its QR code. A sheet with a gap must not be printed.
 */
async function drawSheet(cards, className) {
  const pictures = await Promise.all(cards.map(({ link }) => qrPicture(shareable(`card#key=${keyOf(link)}`))));
  if (pictures.includes(null)) return false;
  const card = (/** @type {Card} */ { name, avatar }, /** @type {number} */ index) => html`<article class="pupil-card">
    <div>
      <p class="pupil-card-animal">${avatar}</p>
      <h2><bdi>${name}</bdi></h2>
      <p><strong><bdi>${className}</bdi></strong></p>
      <p>${t("class.cards.scan")}</p>
    </div>
    ${pictures[index]}
  </article>`;
  render(cards.map(card), sheet);
  // The sheet stays after printing: some browsers lay the page out again whenever a print option changes.
  document.body.append(sheet);
  document.documentElement.classList.add("printing-cards");
  return true;
}

/**
 * @param {Remote} remote
 * @param {Pupil} pupil
 */
async function cancel({ connection }, pupil) {
  const yes = t("class.cards.cancel.yes");
  if (!(await ask({ title: yes, text: t("class.cards.cancel.text", pupil.name), yes, danger: true }))) return;
  const { refusal } = await connection.call(pathOf(pupil), { method: "DELETE" });
  notice(refusal?.detail ?? t("class.cards.cancel.done", pupil.name));
  dropCardSheet();
}

/** Lets the page print as itself again. */
export function dropCardSheet() {
  sheet.remove();
  document.documentElement.classList.remove("printing-cards");
}

/** @param {Pupil} pupil */
const pathOf = ({ id }) => `pupils/${encodeURIComponent(id)}/cards`;
