import { t } from "../base/text.js";
import { noAccess } from "../class/screens.js";
import { credentialsFor, pageUrl, roomInAddress } from "../entry/class-credentials.js";
import { render } from "../lib/lit.js";
import { request } from "../net/api.js";
import { SheetsPage } from "../sheets/sheets-page.js";

const root = /** @type {HTMLElement} */ (document.getElementById("sheets"));
const credentials = credentialsFor("class", roomInAddress());
const list = new URLSearchParams(location.search).get("list") ?? "";

if (credentials) {
  const { room, token } = credentials;
  const back = { url: `${pageUrl("class", room)}&list=${encodeURIComponent(list)}`, label: t("sheets.back") };
  new SheetsPage(root, (path, init) => request(`api/rooms/${room}/${path}`, token, init), list, back).load();
} else {
  render(noAccess(), root);
}
