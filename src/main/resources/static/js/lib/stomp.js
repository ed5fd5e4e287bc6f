// The one place that knows where stomp.js is.

import "../../webjars/stomp__stompjs/bundles/stomp.umd.min.js";

/**
 * The bundle is a third of the size of the library's modules, and one request instead of thirteen.
 * @type {typeof import("@stomp/stompjs")}
 */
export const { Client } = Reflect.get(globalThis, "StompJs");
