// The parent's dialog: the family's words, its children, its private link, and deleting it.

import { language, plural, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { forgetFamily, keyIn, saveFamily } from "../entry/family-credentials.js";
import { html } from "../lib/lit.js";
import { wordsPicker } from "../lists/words-picker.js";
import { letterKeys, readToMe } from "../table/preferences.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { ask, openDialog, redrawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { notice } from "../ui/notice.js";
import { choose } from "./choices.js";
import { linkToSave } from "./family-link.js";
import { keptUntil, tile } from "./scenes.js";

/** @typedef {import("./family-page.js").FamilyPage} FamilyPage */
/** @typedef {import("./household.js").Child} Child */

/** A family shares this device's preferences with friends' rooms. */
const AT_HOME = /** @type {import("../net/views.js").RoomView} */ ({ kind: "friends" });

/** @param {FamilyPage} page */
export function openGrownUps(page) {
  const { household } = page;
  const setup = household.setup({
    game: "spelling",
    ranges: {},
    change: (changes) => choose(household, "spelling", changes),
    redraw: redrawDialogs,
  });
  openDialog({
    title: t("family.grown-ups"),
    closed: page.redraw,
    body: () => html`<p class="note">${keptUntil(page)}</p>
      <ul class="plain-list stack tight">${household.view.children.map((child) => childRow(page, child))}</ul>
      ${disclosure({
        label: t("family.words"),
        description: t("family.words.description"),
        content: wordsPicker(household.view.list ?? `${language}-1`, setup, { typed: false }),
      })}
      ${disclosure({ label: t("family.link"), description: t("family.link.description"), content: privateLink(page) })}
      ${disclosure({ label: t("family.device"), content: device(page) })}`,
  });
}

/**
 * @param {FamilyPage} page
 * @param {Child} child
 */
function childRow(page, child) {
  const erase = async () => {
    const title = t("family.erase", child.name);
    if (!(await ask({ title, text: t("family.erase.text"), yes: title, danger: true }))) return;
    settle(page, await page.household.command("forget", { pupil: child.id }));
  };
  const known = child.stickers.filter((sticker) => sticker.known).length;
  return html`<li class="family-child">
    <button type="button" class="button circle family-round" aria-label=${t("family.other-animal", child.name)}
      title=${t("family.other-animal", child.name)} @click=${() => changeAnimal(page, child)}>${child.avatar}</button>
    <span class="control-text">
      <bdi class="label">${child.name}</bdi>
      <span class="muted">${plural("family.stickers", child.stickers.length, known)}</span>
    </span>
    <button type="button" class="button quiet circle" aria-label=${t("family.erase", child.name)} @click=${erase}>
      ${icon("bin")}
    </button>
  </li>`;
}

/**
 * @param {FamilyPage} page
 * @param {Child} child
 */
function changeAnimal(page, child) {
  openDialog({
    title: t("family.other-animal", child.name),
    body: ({ close }) => {
      const take = async (/** @type {string} */ animal) => {
        close();
        settle(page, (await page.household.takeAnimal(animal, child.id)).refusal);
      };
      return html`<div class="family-tiles small">
        ${page.household.view.animals.map(({ id, avatar }) =>
          tile({ name: id, picture: avatar, label: t(`animal.${id}`), click: () => take(id) }),
        )}
      </div>`;
    },
  });
}

/** @param {FamilyPage} page */
function privateLink(page) {
  const replace = async () => {
    const title = t("class.link.replace");
    if (!(await ask({ title, text: t("family.link.replace.text"), yes: title, danger: true }))) return;
    const { answer, refusal } = await page.household.call("/keys", { body: { role: "host" } });
    if (refusal) return settle(page, refusal);
    saveFamily({ key: keyIn(answer.link), saved: false });
    // The other devices hold the children's cards as well. This one makes new ones when it needs them.
    const cancelled = await Promise.all(
      page.household.view.children.map(({ id }) => page.household.call(`/pupils/${id}/cards`, { method: "DELETE" })),
    );
    settle(page, cancelled.find((each) => each.refusal)?.refusal ?? null);
  };
  return html`${linkToSave(redrawDialogs)} ${button(t("class.link.replace"), replace, "danger")}`;
}

/** @param {FamilyPage} page */
function device(page) {
  /** @type {(preference: typeof readToMe, label: string) => unknown} */
  const setting = (preference, label) =>
    toggle({
      label,
      checked: preference.on(AT_HOME),
      change(on) {
        preference.set(AT_HOME, on);
        redrawDialogs();
      },
    });
  /** @type {(title: string, text: string, everywhere: boolean) => unknown} */
  const ending = (title, text, everywhere) => {
    const end = async () => {
      if (!(await ask({ title, text, yes: title, danger: true }))) return;
      const refusal = everywhere ? (await page.household.call("", { method: "DELETE" })).refusal : null;
      if (refusal) return notice(refusal.detail);
      forgetFamily();
      location.replace(urlOf(""));
    };
    return button(title, end, "danger");
  };
  return html`${setting(readToMe, t("table.read-to-me"))} ${setting(letterKeys, t("table.letter-keys"))} ${languageSwitch()}
    <div class="button-wall">
      ${ending(t("family.forget"), t("family.forget.text"), false)}
      ${ending(t("family.delete"), t("family.delete.text"), true)}
    </div>`;
}

/**
 * @param {FamilyPage} page
 * @param {import("../net/api.js").Refusal | null} refusal
 */
function settle(page, refusal) {
  notice(refusal?.detail ?? t("lobby.done"));
  page.redraw();
}
