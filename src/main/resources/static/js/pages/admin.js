import "./site.js";
import { AdminPage } from "../admin/admin-page.js";

new AdminPage(/** @type {HTMLElement} */ (document.getElementById("admin"))).draw();

// The back button may bring the page back just as it was left, with the token in it.
window.addEventListener("pageshow", (event) => event.persisted && location.reload());
