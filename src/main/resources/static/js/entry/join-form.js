import { serverSettings } from "../base/server-settings.js";
import { language, t } from "../base/text.js";
import { html, live, nothing, repeat } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { speak, voiceFor } from "../ui/speech.js";

/** @typedef {{id: string, name: string, avatar: string, taken?: boolean}} Choice A name or an animal. */

/**
 * What the server says about a code.
 * @typedef {object} JoinInfo
 * @property {string} room
 * @property {"friends" | "class"} kind
 * @property {boolean} locked
 * @property {boolean} betweenLessons
 * @property {boolean} typedNames
 * @property {Choice[]} animals
 * @property {Choice[] | null} roster The unclaimed names, while the teacher shows them.
 * @property {string | null} game
 */

/**
 * @typedef {object} JoinState
 * @property {string} name As typed so far.
 * @property {boolean} busy
 * @property {boolean} offList The guest has said that they are not on the class list.
 * @property {(offList: boolean) => void} setOffList
 * @property {import("../net/api.js").Refusal | null} refusal
 * @property {(fields: {name?: string, animal?: string, pupil?: string}) => void} join
 */

/** Enough to choose from beside a name field. Where animals are the only names, all are shown. */
const ANIMALS_BESIDE_A_NAME = 8;

/**
 * The new answer with every choice where it was, and a gap for one that has been taken. If the rest closed up, a child
 * who is about to tap would get a neighbour's name.
 * @param {JoinInfo | undefined} before
 * @param {JoinInfo} now
 * @returns {JoinInfo}
 */
export function keepingPlaces(before, now) {
  /** @type {(old: Choice[], next: Choice[]) => Choice[]} */
  const merge = (old, next) => [
    ...old.map((choice) => next.find(({ id }) => id === choice.id) ?? { ...choice, taken: true }),
    ...next.filter((choice) => !old.some(({ id }) => id === choice.id)),
  ];
  if (!before || before.locked) return now;
  return {
    ...now,
    roster: now.roster && merge(before.roster ?? [], now.roster),
    animals: now.typedNames ? now.animals : merge(before.animals, now.animals),
  };
}

/**
 * A tap on the button, a name or an animal joins at once.
 * @param {JoinInfo} info
 * @param {JoinState} state
 */
export function joinForm(info, state) {
  const roster = info.roster ?? [];
  if (roster.length > 0 && !state.offList) return rosterForm(roster, state);
  const name = () => (info.typedNames && state.name.trim()) || undefined;
  const animals = info.typedNames ? info.animals.slice(0, ANIMALS_BESIDE_A_NAME) : info.animals;
  const onlyAnimals = !info.typedNames && animals.length > 0;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    state.join({ name: name() });
  };
  const invitation = onlyAnimals ? t("entry.pick-animal") : t("entry.welcome");
  return html`<form class="panel stack" @submit=${submit}>
    <h1 class="centered" tabindex="-1">${invitation}</h1>
    ${roster.length > 0 ? button(t("entry.on-list"), () => state.setOffList(false), "quiet link") : nothing}
    ${info.typedNames ? nameField(state) : nothing}
    ${problem(state)}
    ${onlyAnimals ? nothing : html`<button class="button primary big" aria-busy=${state.busy}>${t("entry.join")}</button>`}
    ${info.typedNames && animals.length > 0 ? html`<p class="muted centered">${t("entry.or-animal")}</p>` : nothing}
    <div class="animals ${onlyAnimals ? "large" : ""}">
      ${repeat(
        animals,
        (animal) => animal.id,
        (animal) => html`<button type="button" class="button animal ${animal.taken ? "taken" : ""}"
          @click=${() => state.join({ name: name(), animal: animal.id })}>
          <span class="animal-face" aria-hidden="true">${animal.avatar}</span>${animal.name}
        </button>`,
      )}
    </div>
  </form>`;
}

/**
 * @param {Choice[]} roster
 * @param {JoinState} state
 */
function rosterForm(roster, state) {
  const canSpeak = Boolean(voiceFor(language));
  const sayButton = (/** @type {string} */ name) =>
    html`<button type="button" class="button quiet circle" aria-label=${t("entry.say", name)} @click=${() => speak(name)}>
      ${icon("sound")}
    </button>`;
  const entry = (/** @type {Choice} */ { id, name, avatar, taken }) => html`<li class=${taken ? "taken" : ""}>
    <button type="button" class="button own-name" @click=${() => state.join({ pupil: id })}>
      <span class="animal-face" aria-hidden="true">${avatar}</span> <bdi>${name}</bdi>
    </button>
    ${canSpeak ? sayButton(name) : nothing}
  </li>`;
  return html`<div class="panel stack">
    <h1 class="centered" tabindex="-1">${t("entry.pick-name")}</h1>
    ${problem(state)}
    <ul class="names plain-list">${repeat(roster, ({ id }) => id, entry)}</ul>
    ${button(t("entry.off-list"), () => state.setOffList(true), "quiet link")}
  </div>`;
}

/** @param {JoinState} state */
function nameField(state) {
  const typed = (/** @type {{target: HTMLInputElement}} */ event) => {
    state.name = event.target.value;
  };
  return html`<label class="stack tight">
    <span>${t("entry.name")}</span>
    <input class="field" maxlength=${serverSettings.nameFieldLength} autocomplete="off" autocorrect="off"
      spellcheck="false" enterkeyhint="go" .value=${live(state.name)} @input=${typed} />
  </label>`;
}

/** @param {JoinState} state */
function problem({ refusal, join }) {
  if (!refusal) return nothing;
  const name = refusal.suggestion;
  const suggestion =
    name &&
    html`<button type="button" class="button" @click=${() => join({ name })}>${t("entry.join-as", name)}</button>`;
  return html`<div class="note stack tight" role="alert"><p>${refusal.detail}</p>${suggestion}</div>`;
}

/** @param {(seatCode: string) => Promise<import("../net/api.js").Refusal | null | undefined>} redeem */
export function seatCodeButton(redeem) {
  let error = "";
  /** @param {import("../ui/dialog.js").Dialog} dialog */
  const body = (dialog) => {
    const submit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("seat");
      error = (await redeem(String(typed).replace(/\s/g, "")))?.detail ?? "";
      dialog.redraw();
    };
    return html`<form class="stack" @submit=${submit}>
      <label class="stack tight">
        <span>${t("entry.seat-code.text")}</span>
        <input name="seat" class="field" required data-focus autocomplete="off" inputmode="numeric" />
      </label>
      ${error ? html`<p class="note" role="alert">${error}</p>` : nothing}
      <button class="button primary">${t("entry.seat-code.use")}</button>
    </form>`;
  };
  const title = t("entry.seat-code");
  return html`<button type="button" class="button quiet" @click=${() => openDialog({ title, body })}>${title}</button>`;
}
