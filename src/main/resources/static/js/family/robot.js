import { t } from "../base/text.js";
import { html, keyed } from "../lib/lit.js";

/** @typedef {"calm" | "hello" | "cheer" | "think" | "giggle"} Mood */

const OPEN_EYES = "M37 46v7M63 46v7";
const SMILING_EYES = "M31 52q6-10 12 0M57 52q6-10 12 0";

/** @type {Record<Mood, {eyes: string, mouth: string}>} None is sad or cross: a miss only makes it think. */
const FACES = {
  calm: { eyes: OPEN_EYES, mouth: "M42 62q8 7 16 0" },
  hello: { eyes: OPEN_EYES, mouth: "M41 61q9 12 18 0z" },
  cheer: { eyes: SMILING_EYES, mouth: "M40 60q10 14 20 0z" },
  think: { eyes: "M40 43v6M66 43v6", mouth: "M45 65q5-2 11-2" },
  giggle: { eyes: "M37 46v7M57 51q6-6 12 0", mouth: "M42 61q10 10 17-1z" },
};

/**
 * The little ones' companion. A tap makes it say again what there is to do.
 * @param {Mood} mood
 * @param {() => void} click
 * @param {unknown} [occasion] A new one starts its movement again.
 */
export function robot(mood, click, occasion) {
  const { eyes, mouth } = FACES[mood];
  return html`<button type="button" class="robot" data-mood=${mood} aria-label=${t("family.robot")} @click=${click}>
    ${keyed(
      `${mood} ${occasion}`,
      html`<svg viewBox="0 0 100 110" aria-hidden="true">
        <path class="robot-arm left" d="M32 92L14 100" /><path class="robot-arm right" d="M68 92l18 8" />
        <rect class="robot-body" x="30" y="80" width="40" height="28" rx="11" />
        <path class="robot-heart" d="M50 103l-7-7a4.2 4.2 0 0 1 7-4.5 4.2 4.2 0 0 1 7 4.5z" />
        <g class="robot-head">
          <path class="robot-stalk" d="M50 26V12" /><circle class="robot-lamp" cx="50" cy="10" r="7" />
          <rect class="robot-ears" x="6" y="42" width="88" height="20" rx="8" />
          <rect class="robot-body" x="13" y="24" width="74" height="58" rx="22" />
          <rect class="robot-screen" x="21" y="33" width="58" height="41" rx="15" />
          <path class="robot-eyes" d=${eyes} /><path class="robot-mouth" d=${mouth} />
        </g>
      </svg>`,
    )}
  </button>`;
}
