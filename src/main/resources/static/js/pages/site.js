// What every page with a footer runs.

import "../ui/double-tap.js";
import { render } from "../lib/lit.js";
import { languageSwitch } from "../ui/language.js";

const languages = document.getElementById("languages");
if (languages) render(languageSwitch(), languages);
