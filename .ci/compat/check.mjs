// Fails if a page, script or style sheet needs something that the oldest supported browsers lack.

import { readdirSync, readFileSync } from "node:fs";
import { markupFeatures } from "./markup.mjs";
import { scriptFeatures } from "./scripts.mjs";
import { styleFeatures } from "./styles.mjs";
import { lacking } from "./support.mjs";

const PAGES = ["src/main/resources/static", "src/main/resources/templates"];

/** Each line there that ends in `needs FEATURE` must be reported, and no other. That tests this check. */
const OFFENDERS = ".ci/compat/offenders";

/** What the pages work without, with all that is under it in the data. */
const OPTIONAL = [
  // The scripts test for these.
  "api.Document.fullscreenElement",
  "api.Document.fullscreenEnabled",
  "api.Element.requestFullscreen",
  "api.Navigator.share",
  "api.Navigator.wakeLock",
  "api.PerformanceNavigationTiming.type",
  "api.WakeLock",
  "api.WakeLockSentinel",
  // An `@supports not` rule masks the secret word in another way.
  "css.properties.-webkit-text-security",
  // An overlay and `aria-hidden` stand in for it.
  "html.global_attributes.inert",
  // These are for one kind of device, or only polish.
  "css.at-rules.page",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.color-scheme",
  "css.properties.cursor",
  "css.properties.overscroll-behavior",
  "css.properties.print-color-adjust",
  "css.properties.resize",
  "css.properties.user-select.all",
  "html.elements.script.fetchpriority",
  "html.global_attributes.autocapitalize",
  "html.global_attributes.autocorrect",
  "html.global_attributes.enterkeyhint",
  "html.global_attributes.inputmode",
];

const read = (file) => readFileSync(file, "utf8");
const files = [...PAGES, OFFENDERS].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
);
const named = (ending) => files.filter((file) => file.endsWith(ending));
const usesIn = (ending, find) => named(ending).flatMap((file) => find(read(file)).map((use) => ({ file, ...use })));

const expected = new Set(
  files
    .filter((file) => file.startsWith(OFFENDERS))
    .flatMap((file) =>
      read(file)
        .split("\n")
        .flatMap((line, index) =>
          [...line.matchAll(/needs ([\w-]+\.[\w.-]+)/g)].map(([, feature]) => `${file}:${index + 1} ${feature}`),
        ),
    ),
);

const reported = new Map();
for (const { file, feature, offset, prefixes } of [
  ...scriptFeatures(named(".js"), ".ci/tsconfig.json"),
  ...usesIn(".css", styleFeatures),
  ...usesIn(".html", markupFeatures),
]) {
  const browsers = lacking(feature, prefixes);
  if (browsers.length === 0 || OPTIONAL.some((optional) => `${feature}.`.startsWith(`${optional}.`))) continue;
  reported.set(`${file}:${read(file).slice(0, offset).split("\n").length} ${feature}`, browsers);
}

const problems = [
  ...[...reported]
    .filter(([use]) => !expected.has(use))
    .map(([use, browsers]) => `${use} is not in ${browsers.join(", ")}`),
  ...[...expected].filter((use) => !reported.has(use)).map((use) => `${use} should have been reported`),
];
if (problems.length > 0) {
  console.error(`${problems.join("\n")}\nSee "Checks" in docs/pages.md for what counts as a fallback.`);
  process.exit(1);
}
console.log(`The pages keep to the oldest supported browsers, and all ${expected.size} known offenders were found.`);
