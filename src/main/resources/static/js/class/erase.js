import { t } from "../base/text.js";
import { ask } from "../ui/dialog.js";
import { withAnimal } from "./identify.js";

/**
 * Asks before all that is kept about one pupil is deleted. A pupil from the class list is named as that list has them,
 * whatever they were called in a lesson.
 * @param {import("./identify.js").Someone} whom
 * @param {Pick<import("./views.js").Lesson, "roster" | "former">} lesson
 */
export function askToErase(whom, { roster, former }) {
  const pupil = [...roster, ...former].find(({ id }) => id === whom.id);
  const text = t(pupil ? "class.erase.text" : "class.erase.guest", withAnimal(pupil ?? whom));
  return ask({ title: t("class.erase"), text, yes: t("class.erase.yes"), danger: true });
}
