import { membershipIn } from "../entry/memberships.js";
import { render } from "../lib/lit.js";
import { RoomPage } from "../room/room-page.js";
import { notAMember } from "../room/screens.js";
import { gameOrRedraw } from "../table/game-loader.js";

const root = /** @type {HTMLElement} */ (document.getElementById("room"));
const membership = membershipIn(location.pathname.slice(location.pathname.lastIndexOf("/") + 1));

if (membership) {
  const page = new RoomPage(membership, root);
  page.redraw();
  if (membership.game) gameOrRedraw(membership.game, page.redraw);
} else {
  render(notAMember(), root);
}
