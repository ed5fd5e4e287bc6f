import "./site.js";
import { takeKeyFromAddress } from "../entry/class-credentials.js";
import { CardPage } from "../practice/card-page.js";

const page = new CardPage(/** @type {HTMLElement} */ (document.getElementById("card")));
const key = takeKeyFromAddress();

if (key) page.enter(key, "scan");
else page.resume();
