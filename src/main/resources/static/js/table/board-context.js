import "./countdown.js";
import { html, nothing } from "../lib/lit.js";
import { announce, notice } from "../ui/notice.js";
import { player } from "../ui/player.js";
import { play } from "../ui/sound.js";
import { speak } from "../ui/speech.js";
import { isPreReader, sounds } from "./preferences.js";

/**
 * What a game's board may ask of the page.
 * @param {import("./table-screen.js").TableScreen} screen
 * @returns {import("../games/contract.js").BoardContext<object>}
 */
export function boardContextFor(screen) {
  const { connection } = screen;

  /** @type {object | null} */
  let lastSent = null;

  /** @type {import("../games/contract.js").BoardContext<object>} */
  const context = {
    async send(move, { quiet = false } = {}) {
      if (context.pending) return null;
      lastSent = move;
      const answer = connection.move(screen.view, move);
      screen.redraw();
      const refusal = await answer;
      if (refusal && !quiet) context.notice(refusal.detail);
      return refusal;
    },
    get pending() {
      return connection.isMoving(screen.view) ? lastSent : null;
    },
    hint: async () => (await connection.call(`tables/${screen.view.id}/hint`)).answer?.hint ?? null,
    redraw: () => screen.redraw(),
    announce,
    notice(text) {
      notice(text);
      if (context.preReader) speak(text);
    },
    sound: (sound) => sounds.on(screen.room) && play(sound),
    speak,
    readAloud: () => screen.readAloud(),
    get preReader() {
      return isPreReader(screen.room);
    },
    get tournament() {
      return Boolean(screen.room.tournament);
    },
    player: (seat) => player(screen.resultView.seats[seat], screen.reaction?.seat === seat ? screen.reaction : null),
    countdown() {
      const { deadline } = screen.view;
      if (!deadline) return nothing;
      const left = () => Date.parse(deadline) - connection.now();
      return html`<recess-countdown class="countdown" .left=${left}></recess-countdown>`;
    },
  };
  return context;
}
