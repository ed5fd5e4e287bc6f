import { listOf, t } from "../base/text.js";
import { askToErase } from "../class/erase.js";
import { mergeInto } from "../class/identify.js";
import { moveGames } from "../class/move-games.js";
import { chart, pupilTable, totals } from "../class/report.js";
import { listNames } from "../class/report-words.js";
import { noAccess, opening, refused } from "../class/screens.js";
import { dayOf, timeOfDay } from "../class/time.js";
import { credentialsFor, pageUrl, roomInAddress } from "../entry/class-credentials.js";
import { html, live, nothing, render } from "../lib/lit.js";
import { call, newId, request } from "../net/api.js";
import { button } from "../ui/controls.js";
import { downloadCsv } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";

/** @typedef {import("../class/report.js").Report} Report */

const root = /** @type {HTMLElement} */ (document.getElementById("report"));
const { room = "", token, name = "" } = credentialsFor("class", roomInAddress()) ?? {};
const path = `api/rooms/${room}`;

/** @type {Report | null} */
let shown = null;

/** @type {Pick<import("../class/views.js").Lesson, "roster" | "former">} */
let classList = { roster: [], former: [] };

/** @param {number} [lesson] By default the latest. */
async function load(lesson) {
  const [report, view] = await Promise.all([
    call(`${path}/report${lesson ? `?lesson=${lesson}` : ""}`, { token }),
    call(path, { token }),
  ]);
  // Without the class list, a deletion could not say whom it erases.
  const refusal = report.refusal ?? view.refusal;
  const answer = refusal ? null : report.answer;
  classList = view.answer?.lesson ?? classList;
  if (refusal?.code === "invalid-request" && lesson) return load();
  if (refusal?.code === "unauthenticated") return void render(noAccess(), root);
  if (refusal && shown) notice(refusal.detail);
  shown = answer ?? shown;
  render(shown ? page(shown) : refused(/** @type {NonNullable<typeof refusal>} */ (refusal), () => load(lesson)), root);
}

/** @param {Report} report */
function page({ lesson, lessons, pupils }) {
  const heading = lessons.find((each) => each.lesson === lesson);
  const until = heading?.endedAt ? timeOfDay(heading.endedAt) : t("class.report.running");
  const lists = listNames(pupils);
  const lessonFile = () => download(`report.csv?lesson=${lesson}&tries=true&`, t("class.lesson", lesson));
  return html`<div class="report-tools screen-only">
      <a class="button" href=${pageUrl("class", room)}><span aria-hidden="true">←</span> ${t("class.report.back")}</a>
      ${lessons.length > 1 ? lessonChoice(lesson, lessons) : nothing}
      ${button(t("class.report.print"), () => window.print())}
      ${button(t("class.report.csv"), lessonFile, "primary")}
    </div>
    <div>
      <h1 tabindex="-1"><bdi>${name}</bdi> · ${t("class.lesson", lesson)}</h1>
      ${heading ? html`<p class="muted">${dayOf(heading.openedAt)}, ${timeOfDay(heading.openedAt)} – ${until}</p>` : nothing}
      ${lists.length > 0 ? html`<p>${t("class.report.lists")} <strong><bdi>${listOf(lists)}</bdi></strong></p>` : nothing}
    </div>
    ${
      pupils.length > 0
        ? html`${totals(pupils)} ${chart(pupils)} ${pupilTable(pupils, erase, identifyButton)}
          <p class="muted">${t("class.report.counting")}</p>`
        : html`<p class="note">${t("class.report.empty")}</p>`
    }
    <p class="screen-only">${button(t("class.report.progress"), () => download("progress.csv?", t("class.report.all-lessons")))}</p>`;
}

/**
 * @param {number} chosen
 * @param {Report["lessons"]} lessons
 */
function lessonChoice(chosen, lessons) {
  const change = (/** @type {{target: HTMLSelectElement}} */ event) => load(Number(event.target.value));
  return html`<select class="field" aria-label=${t("class.report.which")} @change=${change}>
    ${lessons.map(
      ({ lesson, openedAt }) =>
        html`<option value=${lesson} .selected=${live(lesson === chosen)}>${t("class.lesson", lesson)} · ${dayOf(openedAt)}</option>`,
    )}
  </select>`;
}

/**
 * @param {string} route With its query so far.
 * @param {string} title
 */
const download = (route, title) => downloadCsv((rest) => request(`${path}/${rest}`, token), route, `${name} ${title}`);

/** @type {import("../class/identify.js").Send} */
async function command(type, fields) {
  const { refusal } = await call(`${path}/commands`, { token, body: { id: newId(), type, ...fields } });
  await load(shown?.lesson);
  return refusal;
}

/** @param {string} id */
const listed = (id) => [...classList.roster, ...classList.former].find((pupil) => pupil.id === id);

/** @param {import("../class/report.js").Pupil} pupil */
async function erase(pupil) {
  if (!(await askToErase(pupil, classList))) return;
  const { name } = listed(pupil.id) ?? pupil;
  notice((await command("forget", { pupil: pupil.id }))?.detail ?? t("class.erase.done", name));
}

/** @param {import("../class/report.js").Pupil} pupil */
function identifyButton(pupil) {
  if (classList.roster.length === 0) return nothing;
  if (listed(pupil.id)) return pupil.games.length > 0 ? moveButton(pupil) : nothing;
  const label = t("class.identify");
  return html`<button type="button" class="button screen-only" aria-label="${label} (${pupil.name})"
    @click=${() => mergeInto(label, pupil, classList.roster, command)}>${label}</button>`;
}

/** @param {import("../class/report.js").Pupil} pupil */
function moveButton(pupil) {
  return html`<button type="button" class="button quiet circle screen-only" title=${t("class.move")}
    aria-label="${t("class.move")} (${pupil.name})"
    @click=${() => moveGames(pupil, shown?.lesson ?? 0, classList.roster, command)}>${icon("people")}</button>`;
}

if (token) {
  render(opening(), root);
  load();
  // Refreshes a report that was left open during the lesson.
  document.addEventListener("visibilitychange", () => document.hidden || load(shown?.lesson));
} else {
  render(noAccess(), root);
}
