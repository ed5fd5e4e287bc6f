export { board } from "./board.js";
export { describe, localize, options } from "./options.js";

export const solo = { options: {}, bots: 0 };
