// The remote's place for pupils: the invitation, the pupils who have joined, the roster and access control.

import { plural, t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { invite } from "../lobby/invite.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { player } from "../ui/player.js";
import { cardsPanel } from "./cards.js";
import { byName } from "./identify.js";
import { openRemoveNewcomers } from "./newcomers.js";
import { openProjectorLink } from "./private-link.js";
import { openMember } from "./pupil-dialog.js";
import { rosterPanel } from "./roster.js";
import { pupilsOf } from "./views.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("../net/views.js").Member} Member */

const MOST_REMOVED_IN_VIEW = 3;

/** @param {Remote} remote */
export function pupilsTab(remote) {
  const { room } = remote;
  if (!room.lesson.open) {
    return html`<div class="starter stack">
      <section class="panel stack">${rosterPanel(remote)}</section>${cardsPanel(remote)}
    </div>`;
  }
  return html`<div class="pupils-tab">
    <section class="panel stack pupils-tab-code">
      <h2 tabindex="-1">${t("class.let-in")}</h2>
      ${invite(room)}
      <div class="button-wall">
        <a class="button primary" href=${pageUrl("projector", room.id)} target="_blank">${t("class.projector.open")}</a>
        ${button(t("class.projector.elsewhere"), () => openProjectorLink(remote), "quiet link")}
      </div>
    </section>
    <section class="panel stack pupils-tab-arrivals">${arrivals(remote)}</section>
    <section class="panel stack pupils-tab-names">${rosterPanel(remote)}</section>
    ${cardsPanel(remote)}
    <section class="panel stack pupils-tab-access">${accessControls(remote)}</section>
  </div>`;
}

/** @param {Remote} remote */
function arrivals(remote) {
  const pupils = byName(pupilsOf(remote.room));
  const entry = (/** @type {Member} */ pupil) =>
    html`<li>${button(player(pupil), () => openMember(remote, pupil), "member")}</li>`;
  const next = pupils.length > 0 && remote.room.tables.length === 0;
  return html`<div class="pupils-tab-count">
      <h2>${pupils.length > 0 ? plural("class.here", pupils.length) : t("class.nobody")}</h2>
      ${next ? button(t("class.pick-game"), () => remote.today.pickGame(), "sunny") : nothing}
    </div>
    <p class="muted">${t(pupils.length > 0 ? "class.here.description" : "class.nobody.text")}</p>
    ${removed(remote)}
    ${pupils.length > 0 ? html`<ul class="members row plain-list">${repeat(pupils, (pupil) => pupil.id, entry)}</ul>` : nothing}`;
}

/** @param {Remote} remote */
function removed({ room, connection }) {
  const content = [...(room.removed ?? [])].reverse().map(
    ({ id, name }) => html`<p class="note removed">
      <span>${t("lobby.was-removed", name)}</span>
      ${button(t("lobby.undo"), () => connection.command("restore", { member: id }))}
    </p>`,
  );
  return content.length > MOST_REMOVED_IN_VIEW
    ? disclosure({ label: t("class.removed", content.length), content })
    : content;
}

/** @param {Remote} remote */
function accessControls(remote) {
  const { room, connection } = remote;
  const newCode = async () => {
    const yes = t("lobby.tool.new-code");
    if (await ask({ title: yes, text: t("lobby.warning.new-code"), yes })) connection.command("new-code");
  };
  return html`<h2>${t("class.access")}</h2>
    ${toggle({
      label: t("class.lock"),
      description: t("class.lock.description"),
      checked: room.locked,
      change: (on) => connection.command(on ? "lock" : "unlock"),
    })}
    <div class="button-wall">
      ${button(t("lobby.tool.new-code"), newCode)} ${button(t("lobby.tool.clear"), () => openRemoveNewcomers(remote))}
    </div>`;
}
