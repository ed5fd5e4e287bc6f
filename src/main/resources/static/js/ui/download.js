import { language, t } from "../base/text.js";
import { notice } from "./notice.js";

/** Excel splits at semicolons in the languages whose decimal sign is a comma. */
export const csvUsesSemicolons = () => (0.5).toLocaleString(language).includes(",");

const csvQuery = () => `separator=${csvUsesSemicolons() ? "semicolon" : "comma"}`;

/** Safari is still reading the file well after the click. */
const KEPT_MS = 60_000;

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * Saves what one of the room's `.csv` routes answers.
 * @param {(path: string) => Promise<Response>} request
 * @param {string} route With its query so far.
 * @param {string} name
 */
export async function downloadCsv(request, route, name) {
  const file = await request(`${route}${csvQuery()}`)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (file) saveFile(file, `${name}.csv`);
  else notice(t("ui.offline"));
}
