export { board } from "./board.js";
export { describe, options } from "./options.js";

export const solo = { options: {}, bots: 0 };

export const tournament = { opponent: "person" };
