// The pattern ladder: where the player stands, the hint, and the celebration of a cracked pattern.

import { t } from "../../base/text.js";
import { html, keyed, nothing } from "../../lib/lit.js";
import { icon } from "../../ui/icons.js";
import { star } from "./hands.js";
import { drawPattern, patternInWords } from "./patterns.js";

/** @import { Ladder, Pattern, BoardContext, View } from "./types.js" */

/** After this many throws against one pattern, the hint button draws attention to itself. */
const STUCK_AFTER = 8;

/** @param {Ladder} ladder */
const lastCracked = ({ cracked }) => cracked[cracked.length - 1];

/**
 * The pattern that has just fallen. It stays on show until the player throws again, however long they look at it.
 * @param {View} view
 */
export function justCracked({ state }) {
  const last = state.ladder && lastCracked(state.ladder);
  if (!last) return null;
  const since = state.history.slice(state.history.length - (state.played - last.after));
  return state.played - last.after <= state.history.length && since.every((each) => !each.hands[0]) ? last : null;
}

/** @param {Ladder} ladder */
export function level({ rung, rungs, streak, goal }) {
  return html`<p class="rps-level">
    <strong>${t("rps.level", rung, rungs)}</strong>
    <span class="rps-streak" role="img" aria-label=${t("rps.streak", streak, goal)}>
      ${Array.from({ length: goal }, (_, index) => html`<span class=${index < streak ? "won" : ""}>${star}</span>`)}
    </span>
  </p>`;
}

/** @param {{pattern: Pattern, after: number}} cracked */
export function celebration({ pattern, after }) {
  return keyed(
    after,
    html`<div class="rps-card cracked">
      <p class="rps-cheer">${star}${t("rps.cracked")}${star}</p>
      ${drawPattern(pattern)}
    </div>`,
  );
}

/**
 * Once asked for, the hint stays up and fills itself in, until the pattern is cracked or the player puts it away.
 * @param {BoardContext} context
 */
export function hints(context) {
  let wanted = false;
  let asked = 0;
  /** @type {Pattern | null} */
  let hint = null;

  async function fetchHint() {
    const question = ++asked;
    const answer = /** @type {Pattern | null} */ (await context.hint());
    if (question !== asked) return;
    hint = answer;
    wanted = Boolean(hint);
    if (hint) context.announce(patternInWords(hint));
    context.redraw();
  }

  function putAway() {
    asked++;
    wanted = false;
    hint = null;
  }

  function toggle() {
    if (wanted) putAway();
    else {
      wanted = true;
      void fetchHint();
    }
    context.redraw();
  }

  return {
    /** @param {View} view A view with a newly revealed throw. */
    follow(view) {
      if (justCracked(view) || view.status === "finished") putAway();
      if (wanted) void fetchHint();
    },

    /** @param {View} view */
    button({ state, seat, status }) {
      if (!state.ladder || seat === null || status === "finished") return nothing;
      const stuck = !wanted && state.played - (lastCracked(state.ladder)?.after ?? 0) >= STUCK_AFTER;
      return html`<button type="button" class="button rps-hint ${wanted ? "primary" : ""} ${stuck ? "stuck" : ""}"
        aria-pressed=${wanted} @click=${toggle}>${icon("help")}${t("rps.hint")}</button>`;
    },

    open: () => wanted,
    card: () => hint && html`<div class="rps-card hint">${drawPattern(hint)}</div>`,
  };
}
