// What the oldest supported browsers have, from MDN's compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 15, safari_ios: 15, chrome: 90, firefox: 90 };

/** @param {string} feature A path in the data, such as `api.Element.checkVisibility`. */
const entry = (feature) =>
  feature.split(".").reduce((node, name) => (Object.hasOwn(node ?? {}, name) ? node[name] : undefined), data)?.__compat;

export const isKnown = (feature) => entry(feature) !== undefined;

const number = (version) => Number.parseFloat(String(version).replace("≤", ""));

/**
 * The browsers whose oldest supported version lacks a feature. A partial implementation counts as having it.
 * @param {string} feature
 * @param {string[]} prefixes Those under which it is used as well, such as `-webkit-`.
 */
export function lacking(feature, prefixes = []) {
  const support = entry(feature)?.support ?? {};
  const has = (oldest, { version_added, version_removed, flags, prefix, alternative_name }) =>
    number(version_added) <= oldest &&
    !(number(version_removed) <= oldest) &&
    !flags &&
    !alternative_name &&
    (!prefix || prefixes.includes(prefix));
  return Object.entries(OLDEST)
    .filter(([browser, oldest]) => support[browser] && ![support[browser]].flat().some((it) => has(oldest, it)))
    .map(([browser, oldest]) => `${browser} ${oldest}`);
}

/** An event's target is seldom known, so it is looked up where it is best supported. */
export function eventFeature(name) {
  const features = [
    "Element",
    "HTMLElement",
    "HTMLDetailsElement",
    "HTMLFormElement",
    "HTMLInputElement",
    "Document",
    "Window",
  ]
    .map((target) => `api.${target}.${name}_event`)
    .filter(isKnown);
  return features.find((feature) => lacking(feature).length === 0) ?? features[0] ?? "";
}
