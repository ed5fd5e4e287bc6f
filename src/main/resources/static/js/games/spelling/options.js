import { language, plural, t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { listName, wordsPicker } from "../../lists/words-picker.js";
import { choice, stepper, toggle } from "../../ui/controls.js";

/** @typedef {import("./types.js").Options} Options */

const LEVELS = { auto: "🌱", look: "👀", listen: "👂", choose: "🧩", type: "⌨️" };

/**
 * Takes the first list of the page's language, and drops the name of the English one.
 * @param {Options} defaults
 * @returns {Options}
 */
export function localize({ listName, ...defaults }) {
  return { ...defaults, words: defaults.words.replace(/^en-/, `${language}-`), language };
}

/**
 * @param {Options} chosen
 * @param {import("../contract.js").Setup} setup
 */
export function options(chosen, setup) {
  return html`${wordsPicker(chosen.words, setup, { typed: false })}
    ${choice({
      label: t("spelling.option.level"),
      value: chosen.level,
      options: Object.entries(LEVELS).map(([value, picture]) => ({
        value,
        picture,
        label: t(`spelling.level.${value}`),
        description: t(`spelling.level.${value}.description`),
      })),
      change: (level) => setup.change({ level }),
    })}
    ${stepper({
      label: t("spelling.option.length"),
      value: chosen.length,
      ...setup.ranges.length,
      change: (length) => setup.change({ length }),
    })}
    ${toggle({
      label: t("spelling.option.review"),
      description: t("spelling.option.review.description"),
      checked: chosen.review,
      change: (review) => setup.change({ review }),
    })}`;
}

/** @param {Options} chosen */
export function describe(chosen) {
  const name = listName(chosen.words, chosen.listName ?? "");
  return [
    name ? t("spelling.describe.named", name) : t("spelling.describe.list"),
    t(`spelling.level.${chosen.level}`),
    plural("spelling.describe.length", chosen.length),
  ];
}
