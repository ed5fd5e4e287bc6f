// Finds the CSS features that a style sheet depends on. One that has a fallback is left out.

import { generate, parse, walk } from "css-tree";
import { data, isKnown } from "./support.mjs";

const UNITS = [
  [/^d(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_dynamic"],
  [/^s(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_small"],
  [/^l(vh|vw|vi|vb|vmin|vmax)$/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

const FUNCTION_GROUPS = ["", ...Object.keys(data.css.types).map((type) => `${type}.`)];

function featuresOf(node, declaration) {
  switch (node.type) {
    case "Atrule":
      return [`css.at-rules.${node.name}`];
    case "Feature":
      return [`css.at-rules.media.${node.name.replace(/^(min|max)-/, "")}`];
    case "FeatureRange":
      return ["css.at-rules.media.range_syntax"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return declaration ? [`css.properties.${declaration.property}.${node.name}`] : [];
    case "Dimension":
      return [`css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`];
    case "Function": {
      const paths = FUNCTION_GROUPS.flatMap((group) =>
        [node.name, `${node.name}-function`].map((name) => `css.types.${group}${name}`),
      );
      const relative = node.children.first?.name === "from" ? [`css.types.color.${node.name}.relative_syntax`] : [];
      return [paths.find(isKnown) ?? "", ...relative];
    }
    default:
      return [];
  }
}

/** An earlier declaration of the same property stays in force, unless `var()` puts off the later one's failure. */
function hasFallback(declaration, block) {
  const siblings = block.children.toArray();
  return (
    !/^--|var\(/.test(generate(declaration)) &&
    siblings.slice(0, siblings.indexOf(declaration)).some((it) => it.property === declaration.property)
  );
}

/** Each selector that stands under `@supports not`, for the browsers that lack something. */
function fallbackSelectors(sheet) {
  const selectors = new Set();
  walk(sheet, function (node) {
    if (
      node.type === "Selector" &&
      this.atrule?.name === "supports" &&
      generate(this.atrule.prelude).startsWith("not ")
    ) {
      selectors.add(generate(node));
    }
  });
  return selectors;
}

/** A browser drops a whole rule for one selector that it does not know, so each of them needs its twin with `:focus`. */
const hasFocusFallback = (rule, fallbacks) =>
  rule.prelude.children
    .toArray()
    .every((selector) => fallbacks.has(generate(selector).replaceAll(":focus-visible", ":focus")));

/** @returns {{feature: string, offset: number, prefixes: string[]}[]} */
export function styleFeatures(text) {
  const sheet = parse(text, { positions: true, parseCustomProperty: true });
  const fallbacks = fallbackSelectors(sheet);
  const uses = [];
  walk(sheet, function (node) {
    if (node.type === "Atrule" && node.name === "supports" && !generate(node.prelude).startsWith("not "))
      return walk.skip;
    if (node.type === "AtrulePrelude" && this.atrule.name === "supports") return walk.skip;
    if (node.type === "Declaration" && hasFallback(node, this.block)) return walk.skip;
    const features = featuresOf(node, this.declaration);
    // The parser leaves a nested rule that has no `&` unparsed.
    if (["Rule", "Atrule", "Raw"].includes(node.type) && this.rule && !this.declaration)
      features.push("css.selectors.nesting");
    if (node.name === "focus-visible" && hasFocusFallback(this.rule, fallbacks)) return;
    const property = (this.declaration ?? node).property;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) =>
      this.block?.children.some((it) => it.property === prefix + property),
    );
    uses.push(...features.map((feature) => ({ feature, offset: node.loc.start.offset, prefixes })));
  });
  return uses;
}
