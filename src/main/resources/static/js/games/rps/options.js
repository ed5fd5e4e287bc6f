import { plural, t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { choice, stepper } from "../../ui/controls.js";

/** @import { Options } from "./types.js" */

const PICTURES = { pattern: "🧩", random: "🎲", master: "🧠", person: "🙂" };
const COUNTDOWNS = [0, 5, 10, 20, 30];

/**
 * @param {Options} chosen
 * @param {import("../contract.js").Setup} setup
 */
export function options(chosen, setup) {
  const countdowns = [...new Set([...COUNTDOWNS, chosen.countdown])].sort((a, b) => a - b);
  const { person, ...robots } = PICTURES;
  const opponents = (setup.people ?? 0) > 1 && !setup.classroom ? { person, ...robots } : PICTURES;
  return html`<div class="stack rps-options">
    ${choice({
      label: t("rps.option.opponent"),
      value: /** @type {string} */ (chosen.opponent),
      options: Object.entries(opponents).map(([value, picture]) => ({
        value,
        picture,
        label: t(`rps.opponent.${value}`),
        description: t(`rps.about.${value}`),
      })),
      change: (opponent) => setup.change({ opponent }),
    })}
    ${stepper({
      label: t("rps.option.wins"),
      value: chosen.wins,
      ...setup.ranges.wins,
      change: (wins) => setup.change({ wins }),
    })}
    ${choice({
      label: t("rps.option.countdown"),
      value: chosen.countdown,
      options: countdowns.map((value) => ({ value, label: value ? String(value) : t("rps.option.off") })),
      change: (countdown) => setup.change({ countdown }),
    })}
  </div>`;
}

/** @param {Options} chosen */
export function describe({ opponent, wins, countdown }) {
  return [
    t(`rps.about.${opponent}`),
    plural("rps.goal", wins),
    countdown ? plural("rps.seconds", countdown) : t("rps.no-countdown"),
  ];
}

/** @param {Options} chosen */
export const brief = ({ opponent, wins, countdown }) => [
  t(`rps.opponent.${opponent}`),
  t("rps.brief.goal", wins),
  ...(countdown ? [t("rps.brief.seconds", countdown)] : []),
];
