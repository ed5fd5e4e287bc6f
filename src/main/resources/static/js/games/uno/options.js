// The host's choices, and the same in plain words for everyone.

import { t } from "../../base/text.js";
import { html, nothing } from "../../lib/lit.js";
import { choice, toggle } from "../../ui/controls.js";

/** @typedef {import("./types.js").Options} Options */

const HOUSE_RULES = /** @type {const} */ (["stacking", "drawUntilPlayable", "sevenZero", "strictColor", "jumpIn"]);
const BOT_PICTURES = { easy: "🐣", normal: "🤖", expert: "🧠" };
const TARGETS = [100, 200, 300, 500];
const TURN_SECONDS = [0, 15, 30, 60];

/**
 * @param {Options} chosen
 * @param {import("../contract.js").Setup} setup
 */
export function options(chosen, { change, bots }) {
  return html`<div class="stack">
    ${choice({
      label: t("uno.option.rules"),
      value: chosen.rules,
      options: ["simple", "official"].map((value) => ({
        value,
        label: t(`uno.preset.${value}`),
        description: t(`uno.preset-description.${value}`, chosen.target),
      })),
      change: (rules) => change({ rules }),
    })}
    ${chosen.rules === "official" ? matchLength(chosen, change) : nothing} ${bots ? botLevel(chosen, change) : nothing}
    ${choice({
      label: t("uno.option.timer"),
      value: chosen.turnSeconds,
      options: TURN_SECONDS.map((value) => ({
        value,
        label: value ? t("uno.option.seconds", value) : t("uno.option.no-timer"),
        description: value ? t("uno.describe.timer", value) : undefined,
      })),
      change: (turnSeconds) => change({ turnSeconds }),
    })}
    ${toggle({
      label: t("uno.option.hints"),
      description: t("uno.option.hints.description"),
      checked: chosen.hints,
      change: (hints) => change({ hints }),
    })}
    <fieldset class="uno-house">
      <legend class="label">${t("uno.option.house")}</legend>
      <div class="stack tight">
        ${HOUSE_RULES.map((rule) =>
          toggle({
            label: t(`uno.house.${rule}`),
            description: t(`uno.house-description.${rule}`),
            checked: chosen[rule],
            change: (on) => change({ [rule]: on }),
          }),
        )}
      </div>
    </fieldset>
  </div>`;
}

/**
 * @param {Options} chosen
 * @param {import("../contract.js").Setup["change"]} change
 */
function matchLength({ target }, change) {
  // A program may have started the last match with another target.
  const targets = [...new Set([...TARGETS, target])].sort((a, b) => a - b);
  return choice({
    label: t("uno.option.target"),
    value: target,
    options: targets.map((value) => ({ value, label: String(value) })),
    change: (next) => change({ target: next }),
  });
}

/**
 * @param {Options} chosen
 * @param {import("../contract.js").Setup["change"]} change
 */
function botLevel(chosen, change) {
  return choice({
    label: t("uno.option.bots"),
    value: chosen.botLevel,
    options: Object.entries(BOT_PICTURES).map(([value, picture]) => ({ value, picture, label: t(`uno.bot.${value}`) })),
    change: (level) => change({ botLevel: level }),
  });
}

/** @param {Options} chosen */
export function describe(chosen) {
  return [
    t(`uno.preset-description.${chosen.rules}`, chosen.target),
    ...HOUSE_RULES.filter((rule) => chosen[rule]).map((rule) => t(`uno.house-description.${rule}`)),
    ...(chosen.turnSeconds ? [t("uno.describe.timer", chosen.turnSeconds)] : []),
    ...(chosen.hints ? [] : [t("uno.describe.no-hints")]),
  ];
}

/** @param {Options} chosen */
export const brief = (chosen) => [
  t(`uno.preset.${chosen.rules}`),
  ...(chosen.rules === "official" ? [t("uno.match-open", chosen.target)] : []),
  ...HOUSE_RULES.filter((rule) => chosen[rule]).map((rule) => t(`uno.house.${rule}`)),
  ...(chosen.turnSeconds ? [t("uno.option.seconds", chosen.turnSeconds)] : []),
];
