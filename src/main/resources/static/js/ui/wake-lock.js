// Keeps the screen on. Browsers without the API, and any page on plain HTTP, follow the device's own setting.
// WebKit refuses until one request has been made inside a tap, on each page load.

let wanted = false;
let everGranted = false;
let tapped = false;

/** @type {Promise<WakeLockSentinel | null> | null} Held, or being asked for. */
let lock = null;

function acquire() {
  if (!navigator.wakeLock || document.hidden || lock) return;
  const forget = () => {
    if (lock === request) lock = null;
    return null;
  };
  // A device that is saving power may refuse the lock, or take it back.
  const request = navigator.wakeLock.request("screen").then((held) => {
    everGranted = true;
    held.addEventListener("release", forget);
    return held;
  }, forget);
  lock = request;
}

function apply() {
  if (wanted && !document.hidden) return acquire();
  lock?.then((held) => held?.release());
  lock = null;
}

/** A lock that is not wanted yet is taken and given back, because the game may start with no tap on this device. */
function onTap() {
  tapped = true;
  if (!everGranted) acquire();
  apply();
}

document.addEventListener("visibilitychange", apply);
// iOS sends no click for a tap on plain content, and a touch counts as a tap only once it ends.
for (const type of ["pointerup", "click", "keydown"]) document.addEventListener(type, onTap, true);

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  apply();
}

/** The lock was refused, and a tap may be all that is missing. */
export const awakeNeedsTap = () => Boolean(navigator.wakeLock) && wanted && !lock && !everGranted && !tapped;
