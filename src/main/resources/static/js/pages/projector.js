import { Projector } from "../class/projector.js";
import { noAccess, noProjector, opening, refused } from "../class/screens.js";
import {
  allCredentials,
  credentialsFor,
  redeemKey,
  removeCredentials,
  roomInAddress,
  saveCredentials,
  takeKeyFromAddress,
} from "../entry/class-credentials.js";
import { html, render } from "../lib/lit.js";
import { call } from "../net/api.js";

const root = /** @type {HTMLElement} */ (document.getElementById("projector"));

const show = (/** @type {unknown} */ content) =>
  render(html`<div class="room"><main class="between">${content}</main></div>`, root);

/** @param {string} key */
async function enter(key) {
  show(opening());
  const { url, refusal } = await redeemKey(key);
  if (refusal) show(refused(refusal, () => enter(key)));
  else location.replace(url);
}

/**
 * Even on the teacher's own computer this page uses a projector's token, so that it cannot show the teacher's data.
 * @param {import("../entry/class-credentials.js").ClassCredentials} teacher
 */
async function enterFrom(teacher) {
  show(opening());
  const { answer, refusal } = await call(`api/rooms/${teacher.room}/projectors`, {
    token: teacher.token,
    method: "POST",
  });
  if (answer) saveCredentials("projector", { room: answer.room, token: answer.token });
  const shutOut = refusal?.code === "unauthenticated";
  // The teacher's token may be newer than a restored backup, which still knows the private link.
  const renewed = shutOut && teacher.key && (await redeemKey(teacher.key)).url;
  if (!refusal || renewed) location.reload();
  else show(shutOut ? noAccess() : refused(refusal, () => enterFrom(teacher)));
}

const key = takeKeyFromAddress();
const room = roomInAddress() ?? (allCredentials("class")[0] ?? allCredentials("projector")[0])?.room;
const [credentials, teacher] = [credentialsFor("projector", room), credentialsFor("class", room)];

if (key) {
  enter(key);
} else if (credentials) {
  new Projector(credentials, root, () => {
    if (credentialsFor("projector", credentials.room)?.token === credentials.token)
      removeCredentials("projector", credentials.room);
    location.reload();
  }).draw();
} else if (teacher) {
  enterFrom(teacher);
} else {
  show(noProjector());
}
