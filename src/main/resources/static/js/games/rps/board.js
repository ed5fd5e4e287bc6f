import { t } from "../../base/text.js";
import { html, nothing } from "../../lib/lit.js";
import { arena, history, scoreboard } from "./arena.js";
import { celebration, hints, justCracked, level } from "./ladder.js";
import { patternInWords } from "./patterns.js";
import { handFor, picks } from "./picks.js";
import { result } from "./result.js";
import { checkSeal, sealButton, sealVerdict } from "./seal.js";
import { bothHands, lastThrow, reason, status, verdict } from "./sentences.js";

/** @import { Hand, BoardContext, View } from "./types.js" */

/** Three beats of the fists, as long as the style sheet's `rps-shake` takes for them. */
const SHAKE_MILLIS = 540;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {BoardContext} context
 * @returns {import("../contract.js").Board<View>}
 */
export function board(context) {
  const hint = hints(context);
  /** @type {import("./seal.js").Check | null} */
  let check = null;
  let thrownAt = Number.NEGATIVE_INFINITY;

  /**
   * While the fists shake, the view from before the throw stays up, so that the score does not give the result away.
   * @type {{before: View, timer: number, land: () => void} | null}
   */
  let shake = null;

  const open = (/** @type {View} */ view) => view.moves.length > 0 && !context.pending && !shake;

  /**
   * @param {View} view
   * @param {Hand} hand
   */
  function pick(view, hand) {
    if (!open(view)) {
      if (view.state.chosen) context.notice(t("rps.final"));
      return;
    }
    thrownAt = performance.now();
    context.sound("tap");
    void context.send({ type: "throw", hand });
  }

  function endShake() {
    const ended = shake;
    shake = null;
    clearTimeout(ended?.timer);
    ended?.land();
  }

  /**
   * @param {View} view
   * @param {View} before
   */
  function reveal(view, before) {
    endShake();
    const land = () => {
      check = checkSeal(view, before);
      tell(context, view);
      if (check && !check.matches) context.notice(sealVerdict(check));
      hint.follow(view);
    };
    // The fists have been shaking since the tap, unless the player has had to wait for someone.
    const left = SHAKE_MILLIS - (before.state.chosen || view.seat === null ? 0 : performance.now() - thrownAt);
    if (left <= 0 || stillness.matches) return land();
    const timer = setTimeout(() => {
      endShake();
      context.redraw();
    }, left);
    shake = { before, timer, land };
  }

  return {
    status,
    result: (view) => result(view, context),
    reading: (view) => hint.open() || Boolean(justCracked(view)),
    readsTurn: (view, before) => before !== null && view.state.played > before.state.played,
    close: () => clearTimeout(shake?.timer),

    changed(view, before) {
      if (before && view.state.played > before.state.played) reveal(view, before);
    },

    key(event, view) {
      const typed = event.key.length === 1 && event.key !== " ";
      if (!typed || event.repeat || view.seat === null) return;
      const hand = handFor(event);
      if (hand) pick(view, hand);
      else context.notice(t("rps.other-key"));
    },

    draw(view) {
      const shown = shake?.before ?? view;
      const shaking = Boolean(shake || context.pending);
      const cracked = justCracked(shown);
      const thrown = shake && view.seat !== null ? lastThrow(view)?.hands[view.seat] : view.state.chosen;
      return html`<div class="rps ${view.seat === null ? "watching" : ""}">
        ${scoreboard(context, shown)}
        ${arena(shown, shaking, hint.card() ?? (cracked && celebration(cracked)))}
        <div class="rps-tools">
          ${shown.state.ladder ? level(shown.state.ladder) : nothing}
          ${shown.state.seal && !shown.state.ladder ? html`<p class="muted">${t("rps.seal.picked")}</p>` : nothing}
          ${sealButton(shown.state.seal, check)}${hint.button(view)}
        </div>
        ${history(shown)}
        ${view.seat === null ? nothing : picks(context.pending?.hand ?? thrown ?? null, open(view), (hand) => pick(view, hand))}
      </div>`;
    },
  };
}

/**
 * Plays a throw's sound, and says its outcome for a screen reader or a child who cannot read yet.
 * @param {BoardContext} context
 * @param {View} view
 */
function tell(context, view) {
  const reveal = lastThrow(view);
  if (!reveal) return;
  const cracked = view.state.ladder?.cracked.find((each) => each.after === view.state.played);
  const news = `${reason(reveal)} ${cracked ? t("rps.cracked") : verdict(view, reveal)}`;
  const [mine = 0, theirs = 0] = view.seat === 1 ? [...view.state.scores].reverse() : view.state.scores;
  const pattern = cracked ? patternInWords(cracked.pattern) : "";
  context.announce(`${bothHands(view, reveal)} ${news} ${t("rps.score", mine, theirs)} ${pattern}`);
  context.sound(cracked ? "win" : reveal.winner !== null && reveal.winner === view.seat ? "good" : "card");
  if (!context.preReader) return;
  context.speak(news);
  if (view.seat !== null && view.waitingFor.includes(view.seat)) context.readAloud();
}
