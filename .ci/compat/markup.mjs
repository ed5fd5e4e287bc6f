// Finds the HTML elements, attributes and lit-html event bindings in a page or a template literal.

import { eventFeature } from "./support.mjs";

/** @returns {{feature: string, offset: number}[]} */
export function markupFeatures(text) {
  const uses = [];
  for (const tag of text.matchAll(/<([a-z][a-z0-9]*)\b((?:"[^"]*"|[^<>"])*)/g)) {
    const [, element, attributes] = tag;
    const features = [`html.elements.${element}`];
    for (const [, sign, name] of attributes.replace(/"[^"]*"/g, "").matchAll(/\s([?@]?)([a-z-]+)/g)) {
      if (sign === "@") features.push(eventFeature(name));
      else features.push(`html.global_attributes.${name}`, `html.elements.${element}.${name}`);
    }
    uses.push(...features.map((feature) => ({ feature, offset: tag.index })));
  }
  return uses;
}
