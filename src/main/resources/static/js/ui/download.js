import { language } from "../base/text.js";

/** Excel splits at semicolons in the languages whose decimal sign is a comma. */
export const csvUsesSemicolons = () => (0.5).toLocaleString(language).includes(",");

export const csvQuery = () => `separator=${csvUsesSemicolons() ? "semicolon" : "comma"}`;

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
