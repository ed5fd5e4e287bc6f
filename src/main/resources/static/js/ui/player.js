import { t } from "../base/text.js";
import { html, keyed, nothing } from "../lib/lit.js";

/**
 * An avatar and a name, sized by the font around them.
 * @param {{name: string, avatar: string, away?: boolean, covered?: boolean}} who
 * @param {{number: number, emoji: string} | null} [reaction]
 */
export function player({ name, avatar, away = false, covered = false }, reaction = null) {
  const mark = covered ? "🤖" : away && "💤";
  return html`<span class="player ${away ? "away" : ""}">
    <span class="avatar" aria-hidden="true">${avatar}${mark ? html`<span class="avatar-mark">${mark}</span>` : nothing}</span>
    <bdi class="player-name">${name}</bdi>
    ${mark ? html`<span class="sr-only">${covered ? t("ui.covered") : t("ui.away")}</span>` : nothing}
    ${reaction ? keyed(reaction.number, html`<span class="player-reaction" aria-hidden="true">${reaction.emoji}</span>`) : nothing}
  </span>`;
}
