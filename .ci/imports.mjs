// Which folder of the browser's scripts may import which: the rules for dependency-cruiser. JSDoc type imports count.

const JS = "^src/main/resources/static/js/";

/** Any game's folder. Games are not listed, and they may not import each other. */
const GAME = "games/*/";
const CONTRACT = "games/contract.js";

/** A row may name only rows above it, so the folders cannot form a cycle. A folder that has no row fails. */
const MAY_IMPORT = {
  "lib/": [],
  "base/": [],
  "net/": ["base/", "lib/"],
  "ui/": ["base/", "lib/"],
  [CONTRACT]: ["net/", "ui/"],
  "tiles/": ["base/", "lib/", "ui/", CONTRACT],
  "entry/": ["base/", "lib/", "net/", "ui/"],
  "lists/": ["base/", "lib/", "ui/", CONTRACT],
  [GAME]: ["base/", "lib/", "ui/", CONTRACT, "tiles/", "lists/"],
  "table/": ["base/", "lib/", "net/", "ui/", CONTRACT],
  "lobby/": ["base/", "lib/", "net/", "ui/", "entry/", "lists/", "table/"],
  "room/": ["base/", "lib/", "net/", "ui/", "entry/", "table/", "lobby/"],
  "practice/": ["base/", "lib/", "net/", "ui/", "entry/", "table/", "room/"],
  "together/": ["base/", "lib/", "net/", "ui/", "tiles/", "lists/", "table/"],
  "progress/": ["base/", "lib/", "ui/"],
  "class/": ["base/", "lib/", "net/", "ui/", CONTRACT, "entry/", "lists/", "table/", "lobby/", "together/", "progress/"],
  "family/": ["base/", "lib/", "net/", "ui/", CONTRACT, "entry/", "lists/", "table/", "lobby/"],
  "admin/": ["base/", "lib/", "net/", "ui/", "lobby/"],
  "sheets/": ["base/", "lib/", "ui/", "lists/"],
  "pages/": ["sheets/", "admin/", "base/", "lib/", "net/", "ui/", "entry/", "table/", "room/", "practice/", "class/", "family/"],
};

const rows = Object.keys(MAY_IMPORT);

for (const [row, imported] of Object.entries(MAY_IMPORT)) {
  const wrong = imported.find((other) => other === GAME || !rows.slice(0, rows.indexOf(row)).includes(other));
  if (wrong) throw new Error(`${row} may not import ${wrong}: a row names only rows above it, and never a game`);
}

/**
 * A row's own files. A subfolder needs a row of its own.
 * @param {string} row
 */
const filesOf = (row) => `${JS}${row.replace("*", "[^/]+")}[^/]*$`;

export default {
  allowedSeverity: "error",
  allowed: [
    { from: { path: `${JS}(.+/)[^/]+$` }, to: { path: `${JS}$1[^/]+$` } },
    ...Object.entries(MAY_IMPORT).flatMap(([row, imported]) =>
      imported.map((other) => ({ from: { path: filesOf(row) }, to: { path: filesOf(other) } })),
    ),
    // Libraries. lib/ wraps the shared ones, and a game may bring its own.
    { from: { path: ["lib/", GAME].map(filesOf) }, to: { path: ["/webjars/", "^@stomp/stompjs$"] } },
  ],
  forbidden: [
    {
      name: "folder-not-listed",
      severity: "error",
      from: {},
      // The count only makes this a rule about files, which also finds one that imports nothing.
      module: { path: JS, pathNot: rows.map(filesOf), numberOfDependentsLessThan: 100 },
    },
    {
      name: "cycle-between-files",
      comment: "Within a folder, two files may name each other's types, but not load each other.",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["jsdoc", "dynamic-import"] } },
    },
  ],
  options: { parser: "tsc", detectJSDocImports: true },
};
