import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { stepper, toggle } from "../ui/controls.js";

const USUAL_ROUNDS = 3;

/** `Tournament.MOST_ROUNDS` */
const MOST_ROUNDS = 30;

/** Whether the host's next game is a tournament, and of how many rounds. */
export class TournamentChoice {
  /** 0 for none. */
  rounds = 0;

  /** @param {import("./game-picker.js").GamePicker} picker */
  constructor(picker) {
    this.picker = picker;
  }

  get possible() {
    return this.picker.seats.most > 1 && this.picker.players.length > 1;
  }

  get on() {
    return this.possible && this.rounds > 0;
  }

  /** For the line that sums up the options. */
  get summary() {
    return this.on ? [plural("lobby.tournament.summary", this.rounds)] : [];
  }

  /** Its part of the `start` command. */
  get fields() {
    return this.on ? { tournament: { rounds: this.rounds } } : {};
  }

  draw() {
    if (!this.possible) return nothing;
    const change = (/** @type {number} */ rounds) => {
      this.rounds = rounds;
      this.picker.redraw();
    };
    return html`${toggle({
      label: t("lobby.tournament"),
      description: t("lobby.tournament.description"),
      checked: this.on,
      change: (on) => change(on ? USUAL_ROUNDS : 0),
    })}
      ${this.on ? stepper({ label: t("lobby.tournament.rounds"), value: this.rounds, min: 1, max: MOST_ROUNDS, change }) : nothing}`;
  }
}
