// Finds the syntax, built-ins and DOM APIs that scripts use. Types tell `list.at` from a field that is called `at`.

import ts from "typescript";
import { markupFeatures } from "./markup.mjs";
import { eventFeature, isKnown } from "./support.mjs";

/** The syntax that is newer than ES2020, each with a test of a node. */
const SYNTAX = {
  "classes.public_class_fields": ts.isPropertyDeclaration,
  "classes.private_class_fields": ts.isPrivateIdentifier,
  "classes.private_class_fields_in": (node) => ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left),
  "classes.static.initialization_blocks": ts.isClassStaticBlockDeclaration,
  "statements.import.import_attributes": ts.isImportAttributes,
  "statements.using": (node) => ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Using,
  "operators.await.top_level": (node) => ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike),
  "operators.import_meta.resolve": (node) => ts.isMetaProperty(node) && node.parent.name?.text === "resolve",
  "regular_expressions.lookbehind_assertion": (node) => /\(\?<[=!]/.test(pattern(node)),
  "regular_expressions.modifier": (node) => /\(\?(?=[ims-])[ims]*-?[ims]*:/.test(pattern(node)),
  "builtins.RegExp.unicodeSets": (node) => /\/\w*v\w*$/.test(pattern(node)),
  "builtins.RegExp.hasIndices": (node) => /\/\w*d\w*$/.test(pattern(node)),
};

/** A regular expression as a literal would have it, or "". */
function pattern(node) {
  if (ts.isRegularExpressionLiteral(node)) return node.text;
  if (!ts.isNewExpression(node) || node.expression.getText() !== "RegExp") return "";
  return `/${node.arguments[0].getText()}/${node.arguments[1]?.text ?? ""}`;
}

/** @returns {{file: string, feature: string, offset: number}[]} */
export function scriptFeatures(files, tsconfig) {
  const { options } = ts.getParsedCommandLineOfConfigFile(tsconfig, {}, ts.sys);
  // With the newest declarations, a new built-in is found instead of being unknown.
  const program = ts.createProgram(files, { ...options, lib: ["lib.esnext.full.d.ts"] });
  const checker = program.getTypeChecker();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

  /** The data lists a member under the interface that has it, and never under a mixin. */
  function owners(type) {
    if (type.isUnionOrIntersection()) return type.types.flatMap(owners);
    const apparent = checker.getApparentType(type);
    const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
    const name = apparent.symbol?.name.replace(/^Readonly|Constructor$|Object$(?<=IteratorObject)/g, "");
    return [name === "globalThis" ? "Window" : name, ...bases.flatMap(owners)];
  }

  function member(receiver, name, called) {
    const type = checker.getNonNullableType(checker.getTypeAtLocation(receiver));
    // Parsed JSON has no type, and its only methods are those of arrays and strings.
    if (type.flags & ts.TypeFlags.Any)
      return called ? [`javascript.builtins.Array.${name}`, `javascript.builtins.String.${name}`] : [];
    if (!isBuiltIn(checker.getApparentType(type).getProperty(name))) return [];
    const paths = owners(type).flatMap((owner) => [
      `api.${owner}.${name}`,
      `javascript.builtins.${owner}.${name}`,
      `javascript.builtins.Intl.${owner}.${name}`,
      ...(owner === "Window" ? [`api.${name}`] : []),
    ]);
    return [[`api.${receiver.getText()}.${name}_static`, ...paths].find(isKnown) ?? ""];
  }

  function features(node) {
    const found = Object.keys(SYNTAX)
      .filter((feature) => SYNTAX[feature](node))
      .map((feature) => `javascript.${feature}`);
    if (ts.isPropertyAccessExpression(node)) {
      found.push(
        ...member(node.expression, node.name.text, ts.isCallExpression(node.parent) && node.parent.expression === node),
      );
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      found.push(...member(node.parent, (node.propertyName ?? node.name).getText(), false));
    } else if (ts.isIdentifier(node) && node.parent.name !== node && isBuiltIn(checker.getSymbolAtLocation(node))) {
      found.push(
        [`api.${node.text}`, `api.Window.${node.text}`, `javascript.builtins.${node.text}`].find(isKnown) ?? "",
      );
      if (ts.isNewExpression(node.parent)) found.push(`api.${node.text}.${node.text}`);
    } else if (
      ts.isCallExpression(node) &&
      /\baddEventListener$/.test(node.expression.name?.text ?? node.expression.text)
    ) {
      found.push(eventFeature(node.arguments[0].text));
    } else if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "html") {
      const { head = node.template, templateSpans = [] } = node.template;
      const markup = [head, ...templateSpans.map((span) => span.literal)].map((part) => part.text).join("0");
      found.push(...markupFeatures(markup).map((use) => use.feature));
    }
    return found;
  }

  return files.flatMap((file) => {
    const uses = [];
    const visit = (node) => {
      uses.push(...features(node).map((feature) => ({ file, feature, offset: node.getStart() })));
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
    return uses;
  });
}
