// The CSV of what is in an editor. It is made here, so that unsaved work can be downloaded even with the server away.

import { csvUsesSemicolons } from "../ui/download.js";

/**
 * As the server's own downloads: Excel opens it with its accents intact, and no text can become a formula.
 * @param {string[][]} rows
 */
export function csvFile(rows) {
  const [separator, other] = csvUsesSemicolons() ? ";," : ",;";
  // A sign at the start of a cell, or after a separator that another country's Excel would split the cell at.
  const formula = new RegExp(`(^|[${other}\\t\\r\\n])(?=[\\s"]*[=+\\-@＝＋－＠])`, "g");
  const cell = (/** @type {string} */ text) => {
    const safe = text.replace(formula, "$1'");
    return safe.includes(separator) || /["\r\n]/.test(safe) ? `"${safe.replace(/"/g, '""')}"` : safe;
  };
  return new Blob(["\uFEFF", ...rows.map((row) => `${row.map(cell).join(separator)}\r\n`)], { type: "text/csv" });
}
