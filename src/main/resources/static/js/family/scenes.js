// The family page's screens without a board. For little ones, each has one instruction, which the robot says.

import { language, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { html, nothing } from "../lib/lit.js";
import { gameIcon, gameIds } from "../table/game-loader.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { LITTLE_GAMES, openOptions } from "./choices.js";
import { linkReminder } from "./family-link.js";
import { robot } from "./robot.js";
import { stickerSheet } from "./stickers.js";

/** @typedef {import("./family-page.js").FamilyPage} FamilyPage */
/** @typedef {{title: string, say?: string, body: unknown}} Scene */

/** As many as a small child can look through, and as a family can have children. */
const ANIMALS_SHOWN = 12;

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} click
 */
export const tool = (picture, label, click) =>
  html`<button type="button" class="button circle" aria-label=${label} title=${label} @click=${click}>${icon(picture)}</button>`;

/** @param {FamilyPage} page */
export const shelfButton = (page) =>
  html`<button type="button" class="button circle family-round" aria-label=${t("family.games")} title=${t("family.games")}
    @click=${() => page.show("shelf")}>🏠</button>`;

/** @param {FamilyPage} page */
export const avatarButton = (page) =>
  html`<button type="button" class="button circle family-round" aria-label=${t("family.switch", page.child?.name ?? "")}
    title=${t("family.switch", page.child?.name ?? "")} @click=${() => page.show("children")}>${page.child?.avatar}</button>`;

/** @param {{name: string, picture: unknown, label: string, click: () => void}} content */
export const tile = ({ name, picture, label, click }) =>
  html`<button type="button" class="button family-tile" data-tile-name=${name} @click=${click}>
    <span class="family-picture" aria-hidden="true">${picture}</span> <bdi>${label}</bdi>
  </button>`;

/** @param {FamilyPage} page */
export function keptUntil({ household }) {
  const date = new Date(household.view.keptUntil).toLocaleDateString(language, { dateStyle: "long" });
  return t("family.kept", date);
}

/** @type {Record<"children" | "animals" | "shelf" | "book", (page: FamilyPage) => Scene>} */
export const SCENES = {
  children: (page) => ({
    title: t("family.who"),
    say: t("family.say.who"),
    body: html`<div class="family-tiles">
      ${page.household.view.children.map(({ id, name, avatar }) =>
        tile({ name: id, picture: avatar, label: name, click: () => page.become(id) }),
      )}
      ${tile({ name: "new", picture: icon("plus"), label: t("family.new-child"), click: () => page.show("animals") })}
    </div>`,
  }),

  animals: (page) => ({
    title: t("family.pick"),
    say: t("family.say.pick"),
    body: html`<div class="family-tiles small">
      ${page.household.view.animals
        .slice(0, ANIMALS_SHOWN)
        .map(({ id, avatar }) =>
          tile({ name: id, picture: avatar, label: t(`animal.${id}`), click: () => page.addChild(id) }),
        )}
    </div>`,
  }),

  shelf: (page) => ({
    title: t("family.hello", page.child?.name ?? ""),
    say: t("family.say.shelf"),
    body: html`<div class="family-tiles">
      ${(page.little ? Object.keys(LITTLE_GAMES) : gameIds).map((game) => gameTile(page, game))}
      ${tile({ name: "book", picture: "📖", label: t("family.book"), click: () => page.show("book") })}
    </div>`,
  }),

  book(page) {
    const stickers = page.child?.stickers ?? [];
    const say = t(stickers.length > 0 ? "family.say.book" : "family.say.book-empty");
    const first = tile({
      name: "spelling",
      picture: html`<img alt="" src=${gameIcon("spelling")} />`,
      label: t("spelling.name"),
      click: () => page.play("spelling"),
    });
    return {
      title: t("family.book"),
      say,
      body: html`<div class="family-book">${stickerSheet(stickers, { spaces: true })}</div>
        ${stickers.length > 0 ? nothing : html`<p class="centered">${say}</p><div class="family-tiles small">${first}</div>`}`,
    };
  },
};

/**
 * @param {FamilyPage} page
 * @param {string} game
 */
function gameTile(page, game) {
  const label = t(`${game}.name`);
  const click = () => page.play(game);
  const face = tile({ name: game, picture: html`<img alt="" src=${gameIcon(game)} />`, label, click });
  if (page.little) return face;
  const options = () => openOptions(page.household, game, click);
  return html`<div class="family-game">${face} ${tool("menu", t("family.options", label), options)}</div>`;
}

/**
 * @param {FamilyPage} page
 * @param {keyof typeof SCENES} name
 */
export function drawScene(page, name) {
  const { title, body } = SCENES[name](page);
  const backToChildren = name === "animals" && page.household.view.children.length > 0;
  // A little one has no way out of her own screens but by way of the animals, where a grown-up takes over.
  const forGrownUps = !page.little || name === "children" || name === "animals";
  return html`<div class="family ${page.little ? "little" : ""}" data-scene=${name}>
    <header class="family-bar">
      ${name === "book" ? shelfButton(page) : nothing} ${name === "book" || name === "shelf" ? avatarButton(page) : nothing}
      ${backToChildren ? tool("close", t("ui.cancel"), () => page.show("children")) : nothing}
    </header>
    <main class="family-main">
      ${forGrownUps ? linkReminder(page) : nothing}
      <div class="family-talk">
        ${robot(name === "book" ? "cheer" : "hello", () => page.say(), name)}
        <h1 tabindex="-1">${title}</h1>
      </div>
      ${body}
    </main>
    ${
      forGrownUps
        ? html`<footer class="family-foot">
          <div class="row centered">
            ${button(t("family.grown-ups"), () => page.openGrownUps())}
            <a class="button quiet" href=${urlOf("")}>${t("ui.home")}</a>
          </div>
          <p class="muted">${keptUntil(page)}</p>
        </footer>`
        : nothing
    }
  </div>`;
}
