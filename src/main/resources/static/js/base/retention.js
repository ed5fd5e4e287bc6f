// How long this server keeps rooms, in words.

import { serverSettings } from "./server-settings.js";
import { language } from "./text.js";

/**
 * "24 hours" or "270 days".
 * @param {"friends" | "class"} kind
 */
export function keptFor(kind) {
  const hours = serverSettings.retentionHours[kind];
  const [count, unit] = hours > 24 && hours % 24 === 0 ? [hours / 24, "day"] : [hours, "hour"];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(count);
}
