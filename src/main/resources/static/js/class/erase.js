import { t } from "../base/text.js";
import { ask } from "../ui/dialog.js";

/**
 * Asks before all that is kept about one pupil is deleted.
 * @param {string} name
 */
export const askToErase = (name) =>
  ask({ title: t("class.erase"), text: t("class.erase.text", name), yes: t("class.erase.yes"), danger: true });
