// The remote's first tab: the invitation, the pupils who have joined, the roster and access control.

import { plural, t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { invite } from "../lobby/invite.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { player } from "../ui/player.js";
import { byName } from "./identify.js";
import { openProjectorLink } from "./private-link.js";
import { openMember } from "./pupil-dialog.js";
import { rosterPanel } from "./roster.js";
import { pupilsOf } from "./views.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("../net/views.js").Member} Member */

const NEWCOMER_MINUTES = [1, 5];
const MOST_REMOVED_IN_VIEW = 3;

/** @param {Remote} remote */
export function pupilsTab(remote) {
  const { room } = remote;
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
      ${next ? button(t("class.pick-game"), () => remote.show("game"), "sunny") : nothing}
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
function accessControls({ room, connection }) {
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
      ${button(t("lobby.tool.new-code"), newCode)} ${button(t("lobby.tool.clear"), () => openRemoveNewcomers(connection))}
    </div>`;
}

/**
 * Before the first game every pupil counts as a newcomer, so the teacher chooses a time span.
 * @param {import("../net/connection.js").Connection} connection
 */
function openRemoveNewcomers(connection) {
  openDialog({
    title: t("lobby.tool.clear"),
    body: ({ close }) => {
      const clear = async (/** @type {{seconds?: number}} */ fields) => {
        close();
        const before = connection.room?.members.length ?? 0;
        if (await connection.command("clear", fields)) return;
        notice(t("class.removed", Math.max(0, before - (connection.room?.members.length ?? 0))));
      };
      return html`<p>${t("class.clear.text")}</p>
        ${NEWCOMER_MINUTES.map((minutes) => button(plural("class.clear.since", minutes), () => clear({ seconds: minutes * 60 })))}
        ${button(t("class.clear.all"), () => clear({}), "danger")}`;
    },
  });
}
