// A pattern of the computer's, drawn in pictures.

import { t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { icon } from "../../ui/icons.js";
import { along, arrow, HANDS, nameOf, picture } from "./hands.js";

/** @import { Hand, Pattern } from "./types.js" */

const OUTCOMES = ["win", "tie", "loss"];

/** @param {Pattern} pattern */
export function drawPattern(pattern) {
  return html`<p class="rps-rule">${t(`rps.pattern.${pattern.kind}`)}</p>
    <div class="rps-pattern" data-kind=${pattern.kind} role="img" aria-label=${partsInWords(pattern)}>
      ${pattern.hands.map(
        (hand, index) => html`<span class="rps-part ${index === pattern.next ? "next" : ""}">
            ${part(pattern.kind, hand, index)}
          </span>
          ${pattern.kind === "cycle" ? (index < pattern.hands.length - 1 ? arrow : icon("again")) : ""}`,
      )}
    </div>`;
}

/** @param {Pattern} pattern */
export const patternInWords = (pattern) => `${t(`rps.pattern.${pattern.kind}`)} ${partsInWords(pattern)}`;

/**
 * @param {Pattern["kind"]} kind
 * @param {Hand | null} hand
 * @param {number} index
 */
function part(kind, hand, index) {
  const answer = kind === "outcome-step" && hand ? joined(chain(hand)) : picture(hand ?? "unknown");
  if (kind === "cycle") return answer;
  if (kind === "last-hand")
    return html`<span class="rps-yours">${picture(along("rock", index))}</span>${arrow}${answer}`;
  return html`<span class="rps-when">${t(`rps.after.${OUTCOMES[index]}`)}</span><span class="rps-chain">${answer}</span>`;
}

/**
 * A step is sent as what follows rock, and drawn as the cycle that it makes.
 * @param {Hand} afterRock
 */
const chain = (afterRock) => [0, 1, 2].map((steps) => along("rock", steps * HANDS.indexOf(afterRock)));

/** @param {Hand[]} hands */
const joined = (hands) => hands.map((hand, index) => [index ? arrow : "", picture(hand)]);

/** @param {Pattern} pattern */
function partsInWords({ kind, hands, next }) {
  const parts = hands.map((hand, index) => {
    const named = kind === "outcome-step" && hand ? chain(hand).map(nameOf).join(", ") : hand && nameOf(hand);
    const answer = named ?? t("rps.pattern.unseen");
    const when = kind === "last-hand" ? nameOf(HANDS[index]) : t(`rps.after.${OUTCOMES[index % OUTCOMES.length]}`);
    const said = kind === "cycle" ? answer : t("rps.pattern.part", when, answer);
    return index === next ? t("rps.pattern.next", said) : said;
  });
  return `${parts.join("; ")}.`;
}
