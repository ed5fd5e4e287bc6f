export { board } from "./board.js";
export { brief, describe, options } from "./options.js";

export const solo = { options: {}, bots: 2 };
