import "./site.js";
import { sharedInAddress } from "../class/list-link.js";
import { ReceivedLists } from "../class/received-lists.js";
import { Remote } from "../class/remote.js";
import { damagedClass, noAccess, opening, refused } from "../class/screens.js";
import { Welcome } from "../class/welcome.js";
import {
  credentialsFor,
  forgetClass,
  isRetryable,
  redeemKey,
  roomInAddress,
  takeKeyFromAddress,
} from "../entry/class-credentials.js";
import { render } from "../lib/lit.js";

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

function plainPage() {
  element("site").hidden = false;
  return element("welcome");
}

/** @param {string} key */
async function enter(key) {
  render(opening(), plainPage());
  const { url, refusal } = await redeemKey(key);
  if (refusal) {
    render(refusal.reason === "damaged" ? damagedClass(refusal, key) : refused(refusal, () => enter(key)), plainPage());
  } else {
    location.replace(url);
  }
}

/**
 * The server keeps only a teacher's newest tokens, so the private link may still work when this device's token does not.
 * @param {import("../entry/class-credentials.js").ClassCredentials} expired
 */
async function recover({ room, token }) {
  const credentials = credentialsFor("class", room);
  if (!credentials) return;
  const traded = credentials.token === token && credentials.key ? await redeemKey(credentials.key) : null;
  if (credentials.token !== token || traded?.url) location.reload();
  else if (!traded?.refusal || !isRetryable(traded.refusal)) forgetClass(room);
}

const key = takeKeyFromAddress();
const shared = sharedInAddress();
const credentials = credentialsFor("class", roomInAddress());

if (key) {
  enter(key);
} else if (shared) {
  new ReceivedLists(plainPage(), element("class").dataset.passcode === "true", shared).draw();
} else if (credentials) {
  element("site").remove();
  new Remote(credentials, element("class"), () => recover(credentials)).redraw();
} else if (roomInAddress()) {
  render(noAccess(), plainPage());
} else {
  new Welcome(plainPage(), element("class").dataset.passcode === "true").draw();
}

// The back button may bring a page back just as it was left, with a class that has since been forgotten.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
