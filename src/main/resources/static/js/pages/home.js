import "./site.js";
import { spaced, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { admit, join, roomUrl, saveAdmission } from "../entry/admission.js";
import { codeForm } from "../entry/code-form.js";
import { ensureFamily } from "../entry/family-credentials.js";
import { forgetMembership, recentMemberships } from "../entry/memberships.js";
import { html, nothing, render } from "../lib/lit.js";
import { keptCards } from "../practice/cards.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";

const MOST_ROOMS_LISTED = 3;

const element = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

const busyButton = () => document.querySelector("[aria-busy]");

/**
 * Creates a room, gets it ready and goes there. A second tap meanwhile does nothing.
 * @param {Element} button
 * @param {(admission: any) => Promise<string | undefined>} [prepare] May give a second member's token.
 */
async function create(button, prepare) {
  if (busyButton()) return;
  button.setAttribute("aria-busy", "true");
  const { answer, refusal } = await admit("api/rooms", {
    kind: "friends",
    name: element("name").value.trim() || undefined,
    passcode: element("passcode")?.value || undefined,
  });
  if (refusal) {
    button.removeAttribute("aria-busy");
    explain(refusal);
  } else {
    location.assign(saveAdmission(answer, await prepare?.(answer)));
  }
}

/** @param {import("../net/api.js").Refusal} refusal */
function explain({ code, detail }) {
  const aboutName = code === "invalid-name";
  Object.assign(element("problem"), { hidden: !aboutName, textContent: aboutName ? detail : "" });
  if (aboutName) {
    element("name").focus();
  } else if (code === "forbidden" && element("passcode")) {
    notice(t("entry.passcode"));
    element("passcode").focus();
  } else {
    notice(detail);
  }
}

/**
 * Playing alone is done in this device's family, which the first such tap makes.
 * @param {HTMLElement} button
 * @param {string} query
 */
async function openFamily(button, query) {
  if (busyButton()) return;
  button.setAttribute("aria-busy", "true");
  const refusal = await ensureFamily(element("passcode")?.value || undefined);
  if (!refusal) return location.assign(urlOf(`family${query}`));
  button.removeAttribute("aria-busy");
  explain(refusal);
}

async function loadChosenClass() {
  const file = element("class-file").files?.[0];
  if (!file || busyButton()) return;
  const problem = element("class-file-problem");
  problem.hidden = true;
  element("load-class").setAttribute("aria-busy", "true");
  const refusal = await import("../entry/class-file.js").then(
    ({ loadClass }) => loadClass(file, element("passcode")?.value ?? ""),
    () => ({ code: "offline", detail: t("ui.offline") }),
  );
  // Or choosing the same file again would be no change.
  element("class-file").value = "";
  if (!refusal) return;
  element("load-class").removeAttribute("aria-busy");
  if (refusal.code === "forbidden") explain(refusal);
  else Object.assign(problem, { hidden: false, textContent: refusal.detail });
}

function listRooms() {
  const forget = (/** @type {string} */ room) => {
    forgetMembership(room);
    listRooms();
  };
  const entries = recentMemberships()
    .slice(0, MOST_ROOMS_LISTED)
    .map(
      ({ room, code, name = "", avatar }) => html`<li class="home-room">
        <a class="button" href=${roomUrl(room)}>
          <span aria-hidden="true">${avatar}</span>
          <span>${t("entry.rooms.back", spaced(code))} <bdi class="muted">${name}</bdi></span>
        </a>
        <button type="button" class="button quiet circle" aria-label=${t("entry.rooms.forget", spaced(code))}
          @click=${() => forget(room)}>${icon("close")}</button>
      </li>`,
    );
  const animals = keptCards().map(({ avatar }) => avatar);
  if (animals.length > 0) {
    entries.unshift(html`<li><a class="button sunny" href=${urlOf("card")}>
      <span aria-hidden="true">${animals.join(" ")}</span> ${t("practice.home")}
    </a></li>`);
  }
  const list = html`<ul class="row centered plain-list" aria-label=${t("entry.rooms")}>${entries}</ul>`;
  render(entries.length > 0 ? list : nothing, element("rooms"));
}

render(codeForm(), element("code"));
listRooms();

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-solo]"))) {
  button.addEventListener("click", () => openFamily(button, `?play=${button.dataset.solo}`));
}
element("little").addEventListener("click", () => openFamily(element("little"), "?little"));
element("family").addEventListener("click", () => openFamily(element("family"), ""));
element("load-class").addEventListener("click", () => busyButton() || element("class-file").click());
element("class-file").addEventListener("change", loadChosenClass);
element("create").addEventListener("submit", (event) => {
  event.preventDefault();
  create(/** @type {Element} */ (element("create").querySelector("button")));
});
element("together").addEventListener("click", () => {
  create(element("together"), async ({ code }) => (await join(code, {})).answer?.token);
});

// The back button may bring this page back just as it was left.
window.addEventListener("pageshow", (event) => {
  if (!event.persisted) return;
  busyButton()?.removeAttribute("aria-busy");
  listRooms();
});
