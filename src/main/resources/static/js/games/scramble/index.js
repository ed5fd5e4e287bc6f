import { language } from "../../base/text.js";

export { board } from "./board.js";
export { brief, describe, localize, options } from "./options.js";

/** A list needs no typing, so the youngest player can start with one tap. */
const starterList = language === "en" ? "en-2" : `${language}-1`;

export const solo = { options: { words: starterList }, bots: 1 };
export const together = { words: starterList };
