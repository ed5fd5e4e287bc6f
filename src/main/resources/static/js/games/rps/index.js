export { board } from "./board.js";
export { brief, describe, options } from "./options.js";

export const solo = { options: {}, bots: 0 };

export const tournament = { opponent: "person" };
export const company = { opponent: "person" };
export const together = { countdown: 0 };
