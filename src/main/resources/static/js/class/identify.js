// Correcting who is who: "This is really …", and merging two pupils.

import { language, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { player } from "../ui/player.js";

/** @typedef {import("./views.js").Pupil} Pupil */
/** @typedef {{id: string, name: string, avatar: string}} Someone */
/** @typedef {(type: string, fields: Record<string, unknown>) => Promise<{detail: string} | null | undefined>} Send Gives the refusal. */

const alphabet = new Intl.Collator(language, { numeric: true });

/**
 * @template {{name: string}} T
 * @param {T[]} pupils
 */
export const byName = (pupils) => [...pupils].sort((a, b) => alphabet.compare(a.name, b.name));

/** @param {Someone} someone With the animal, which tells namesakes apart. */
export const withAnimal = ({ avatar, name }) => `${avatar} ${name}`;

/**
 * @template {Someone} T
 * @param {T[]} pupils
 * @param {(pupil: T) => void} tap
 */
export function pupilButtons(pupils, tap) {
  return html`<ul class="pupil-buttons row plain-list">
    ${byName(pupils).map((pupil) => html`<li>${button(player(pupil), () => tap(pupil))}</li>`)}
  </ul>`;
}

/**
 * For a member of the running lesson. It asks no second time, since it can be corrected the same way.
 * @param {Someone} member
 * @param {Pupil[]} roster
 * @param {Send} send
 */
export function identifyMember(member, roster, send) {
  const taken = roster.find((pupil) => pupil.member === member.id);
  let failure = "";
  openDialog({
    title: t("class.identify"),
    body: ({ close, redraw }) => {
      const identify = async (/** @type {Record<string, unknown>} */ fields, /** @type {string} */ name) => {
        failure = (await send("identify", { member: member.id, ...fields }))?.detail ?? "";
        if (failure) return redraw();
        close();
        notice(t("class.identify.done", member.name, name));
      };
      const guest = t("class.identify.guest");
      return html`<p>${t(taken ? "class.identify.taken" : "class.identify.text", withAnimal(member), taken?.name ?? "")}</p>
        ${failure ? html`<p class="note bad" role="alert">${failure}</p>` : nothing}
        ${pupilButtons(
          roster.filter((pupil) => pupil !== taken),
          (pupil) => identify({ pupil: pupil.id }, pupil.name),
        )}
        ${taken ? button(t("class.identify.nobody"), () => identify({ name: guest }, guest)) : nothing}`;
    },
  });
}

/**
 * Gives all results of a pupil, or of a report's row, to a pupil on the roster.
 * @param {string} title
 * @param {Someone} from
 * @param {Pupil[]} roster
 * @param {Send} send
 */
export function mergeInto(title, from, roster, send) {
  const merge = async (/** @type {Pupil} */ into) => {
    dialog.close();
    const text = t("class.merge.confirm", withAnimal(from), withAnimal(into));
    if (!(await ask({ title, text, yes: t("class.merge.yes") }))) return;
    const refusal = await send("merge", { pupil: from.id, into: into.id });
    notice(refusal?.detail ?? t("class.identify.done", from.name, into.name));
  };
  const others = roster.filter(({ id }) => id !== from.id);
  const dialog = openDialog({
    title,
    body: () => html`<p>${t("class.merge.text", withAnimal(from))}</p>${pupilButtons(others, merge)}`,
  });
}
