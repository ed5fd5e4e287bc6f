// This server's URLs.

/** The home page. This file is at assets/VERSION/js/base below it, whatever sub-path a proxy adds. */
const root = new URL("../../../../", import.meta.url);

/** @param {string} path Relative to the home page. */
export const urlOf = (path) => new URL(path, root).href;

export const socketUrl = urlOf("ws").replace(/^http/, "ws");

const meta = (/** @type {string} */ name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");

/** The home page as the server names it in links, without a trailing slash. */
export const advertisedBase = String(meta("recess-base"));

/** The same on the local network. Only a browser on the server's own machine is told. */
export const lanBase = meta("recess-lan");
