// `crypto.subtle` exists only in a secure context, and a classroom's server often has no HTTPS.

import "../../../webjars/js-sha256/build/sha256.min.js";

/** @type {(text: string) => string} The hash of the text's UTF-8, in lower-case hex. */
export const sha256 = Reflect.get(globalThis, "sha256");
