import { html } from "../lib/lit.js";

const PATHS = {
  aloud:
    "M3 20v-2.5Q1.5 15 1.5 11a7 7 0 0 1 13.5-2l1.5 4H14v1.5l-3 1 3 1q0 2-4 1.5v2M18.5 14q1 1.5 0 3M21.2 12q2.3 3.5 0 7",
  arrow: "M4 12h16M13 5l7 7-7 7",
  bin: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  book: "M12 6.5Q8 3.5 3 5v13q5-1.5 9 1.5q4-3 9-1.5V5q-5-1.5-9 1.5v13",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  erase: "M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6",
  eye: "M2 12q10-13 20 0q-10 13-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  games: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  help: "M8 8.5a4 4 0 1 1 5.5 3.7Q12 13 12 15M12 19.5v.1",
  leave: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2.5 20a6.5 5.5 0 0 1 13 0M16.5 4.5a3.5 3.5 0 0 1 0 6M18.5 15q3 1.5 3 5",
  play: "M7 4.5v15L20 12z",
  plus: "M5 12h14M12 5v14",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8.5 14.5q3.5 3.5 7 0M9 9.5v.1M15 9.5v.1",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
};

/**
 * A line drawing in the text's colour. It is decoration: its button needs a name of its own.
 * @param {keyof typeof PATHS} name
 */
export function icon(name) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
