// Shows an error when the browser is too old or a script did not load. Any browser must be able to run this file, so it
// is a classic script in ES5.
// biome-ignore-all lint/complexity/useOptionalChain: old browsers have none

/** @param {string} id */
function showError(id) {
  var message = document.getElementById(id);
  if (message) message.removeAttribute("hidden");
}

/** Each of these came with Safari 15 or just before, as did the newest syntax that the scripts use. */
function browserIsRecent() {
  return Boolean(window.CSS && CSS.supports("aspect-ratio", "1") && window.Intl && Intl.ListFormat && window.WeakRef);
}

/** @param {Event} event */
function reportMissingScript(event) {
  if (event.target instanceof HTMLScriptElement) showError("not-loaded");
}

if (browserIsRecent()) {
  window.addEventListener("error", reportMissingScript, true);
} else {
  showError("too-old");
}
