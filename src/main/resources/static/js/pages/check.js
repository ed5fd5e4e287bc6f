// Tries each thing that a game needs from the network, so that an IT desk can see which one is blocked.

import "./site.js";
import { storageAvailable } from "../base/storage.js";
import { language, t } from "../base/text.js";
import { advertisedBase, socketUrl, urlOf } from "../base/urls.js";
import { html, nothing, render } from "../lib/lit.js";
import { request } from "../net/api.js";
import { voiceFor } from "../ui/speech.js";

const TIMEOUT_MS = 6000;

/** @returns {Promise<boolean>} */
const timeout = () => new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, false));

/** A request with a made-up token must get this server's own refusal, not a filter's page. */
async function requestsPass() {
  const response = await request("api/rooms/check", "check");
  return Boolean((await response.json()).code);
}

/**
 * A CONNECT with no token is answered with an ERROR frame, which shows that frames pass both ways.
 * @returns {Promise<boolean>}
 */
function framesPass() {
  return new Promise((resolve) => {
    const socket = new WebSocket(socketUrl);
    socket.onopen = () => socket.send("CONNECT\naccept-version:1.2\n\n\0");
    socket.onmessage = ({ data }) => resolve(String(data).startsWith("ERROR"));
    socket.onclose = () => resolve(false);
  });
}

/** @type {{id: string, needed: boolean, run: () => boolean | Promise<boolean>, passed?: boolean}[]} */
const checks = [
  { id: "requests", needed: true, run: requestsPass },
  { id: "socket", needed: false, run: framesPass },
  { id: "storage", needed: true, run: () => storageAvailable },
  { id: "links", needed: false, run: () => `${advertisedBase}/` === urlOf("") },
];

function verdict() {
  const failed = checks.filter((check) => !check.passed);
  if (failed.some((check) => check.passed === undefined)) return html`<p class="note">${t("check.running")}</p>`;
  if (failed.some((check) => check.needed)) return html`<p class="note bad">${t("check.broken")}</p>`;
  if (failed.length > 0) return html`<p class="note">${t("check.limited")}</p>`;
  return html`<p class="note good">${t("check.fine")}</p>`;
}

function draw() {
  const mark = (/** @type {boolean | undefined} */ passed) => (passed === undefined ? "⏳" : passed ? "✅" : "❌");
  render(
    html`<div role="status" class="label">${verdict()}</div>
      <ul class="stack plain-list">
        ${checks.map(
          ({ id, passed }) => html`<li>
            <strong>${mark(passed)} ${t(`check.item.${id}`)}</strong>
            ${passed === false ? html`<p>${t(`check.advice.${id}`, urlOf(""))}</p>` : nothing}
          </li>`,
        )}
      </ul>
      ${voiceFor(language) ? nothing : html`<p class="muted">${t("check.no-voice")}</p>`}
      ${"wakeLock" in navigator ? nothing : html`<p class="muted">${t("check.no-wake-lock")}</p>`}
      <p class="muted" lang="en">${navigator.userAgent}</p>`,
    /** @type {HTMLElement} */ (document.getElementById("check")),
  );
}

draw();
for (const check of checks) {
  Promise.race([Promise.resolve().then(check.run), timeout()])
    .catch(() => false)
    .then((passed) => {
      check.passed = passed;
      draw();
    });
}
