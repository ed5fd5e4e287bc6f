// What check.mjs must find, and some look-alikes that it must let through.

export class Syntax {
  static {} // needs javascript.classes.static.initialization_blocks
  literal = /(?<=a)b/; // needs javascript.regular_expressions.lookbehind_assertion
  built = new RegExp("(?<!a)b"); // needs javascript.regular_expressions.lookbehind_assertion
  sets = /[a--b]/v; // needs javascript.builtins.RegExp.unicodeSets
  named = /(?<name>a)/u;
}

[1, 2].at(-1); // needs javascript.builtins.Array.at
"ab".at(-1); // needs javascript.builtins.String.at
JSON.parse("[]").findLast(Boolean); // needs javascript.builtins.Array.findLast
Object.hasOwn({}, "a"); // needs javascript.builtins.Object.hasOwn
Promise.withResolvers(); // needs javascript.builtins.Promise.withResolvers
new Set().union(new Set()); // needs javascript.builtins.Set.union
new Map().values().map(String); // needs javascript.builtins.Iterator.map
Intl.supportedValuesOf("unit"); // needs javascript.builtins.Intl.supportedValuesOf
({ at: () => 1 }).at();
"ab".replaceAll("a", "b");

structuredClone({}); // needs api.structuredClone
window.requestIdleCallback(() => {}); // needs api.Window.requestIdleCallback
new BroadcastChannel("a"); // needs api.BroadcastChannel, needs api.BroadcastChannel.BroadcastChannel
crypto.randomUUID(); // needs api.Crypto.randomUUID
AbortSignal.timeout(1); // needs api.AbortSignal.timeout_static
document.querySelector("form")?.requestSubmit(); // needs api.HTMLFormElement.requestSubmit
document.querySelector("form")?.checkVisibility(); // needs api.Element.checkVisibility
export const { userActivation } = navigator; // needs api.Navigator.userActivation
document.addEventListener("scrollend", () => {}); // needs api.Element.scrollend_event
document.body.replaceChildren();

const html = String.raw;
html`<dialog></dialog>`; // needs html.elements.dialog
html`<p class="a ${1}" ?popover=${true}></p>`; // needs html.global_attributes.popover
