// Animates the latest events. The table is always drawn in its current state, and this adds only the transitions.

import { t } from "../../base/text.js";
import { render } from "../../lib/lit.js";
import { back, sign } from "./art.js";

const FLIGHT_MS = 380;
const BUBBLE_MS = 1300;
const MOST_FLYING = 6;

export const still = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {DOMRect} box */
const centre = (box) => ({ x: box.left + box.width / 2, y: box.top + box.height / 2 });

export class Motion {
  /** @param {HTMLElement} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * @param {import("./types.js").Event[]} events
   * @param {number | null} laidBy The viewer's seat, if their own card flew when it was tapped.
   */
  actOut(events, laidBy) {
    let delay = 0;
    events.forEach(({ type, seat, card, count = 0, target }, index) => {
      const who = `[data-seat="${seat}"]`;
      const whom = `[data-seat="${target}"]`;
      if (type === "play") {
        const onTop = !events.slice(index + 1).some((later) => later.card);
        if (onTop && seat !== laidBy) this.land(this.box(who));
        if (card?.value === "reverse") this.reverse();
        delay = FLIGHT_MS / 2;
      } else if (type === "draw") {
        this.fly(".uno-deck", who, count, delay);
        if (count > 1) this.bubble(who, `+${count}`, delay);
        delay += count > 1 ? BUBBLE_MS / 2 : 0;
      } else if (type === "skip") {
        this.bubble(who, sign("skip"), delay);
      } else if (type === "jump-in") {
        this.bubble(who, t("uno.bubble.jump-in"), 0);
      } else if (type === "reshuffle") {
        this.fly(".uno-discard", ".uno-deck", MOST_FLYING, delay);
        this.bubble(".uno-deck", t("uno.bubble.reshuffle"), delay);
      } else if (type === "swap") {
        this.fly(who, whom, 3, delay);
        this.fly(whom, who, 3, delay);
      } else if (type === "uno" || type === "catch") {
        this.bubble(type === "uno" ? who : whom, type === "uno" ? t("uno.call") : t("uno.bubble.caught"), 0);
        delay += BUBBLE_MS / 2;
      }
    });
  }

  /**
   * @param {number} seats
   * @param {number} direction
   */
  passHands(seats, direction) {
    for (let seat = 0; seat < seats; seat++) {
      this.fly(`[data-seat="${seat}"]`, `[data-seat="${(seat + direction + seats) % seats}"]`, 3, FLIGHT_MS / 2);
    }
  }

  /** @param {number} seats */
  deal(seats) {
    for (let seat = 0; seat < seats; seat++) this.fly(".uno-deck", `[data-seat="${seat}"]`, 3, seat * 90);
  }

  /**
   * Brings the top card in from where it was played.
   * @param {DOMRect | undefined} from
   */
  land(from) {
    const pile = this.box(".uno-discard");
    if (!from || !pile || still()) return;
    const [start, end] = [centre(from), centre(pile)];
    this.table
      .querySelector(".uno-top")
      ?.animate(
        { transform: [`translate(${start.x - end.x}px, ${start.y - end.y}px) rotate(-25deg) scale(0.7)`, "none"] },
        { duration: FLIGHT_MS, easing: "ease-out" },
      );
  }

  reverse() {
    this.bubble(".uno-color", sign("reverse"), 0);
    if (still()) return;
    for (const arrow of this.table.querySelectorAll(".uno-arrow")) {
      arrow.animate({ transform: ["scale(2) rotate(180deg)", "none"] }, { duration: BUBBLE_MS, easing: "ease-out" });
    }
  }

  /**
   * Sends card backs from one place to another.
   * @param {string} from
   * @param {string} to
   * @param {number} count
   * @param {number} delay
   */
  fly(from, to, count, delay) {
    if (still()) return;
    for (let card = 0; card < Math.min(count, MOST_FLYING); card++) {
      const path = [this.at(from, 1), this.at(to, 0.6)];
      this.show("uno-flying", back(), path, { duration: FLIGHT_MS, delay: delay + card * 110, easing: "ease-in-out" });
    }
  }

  /**
   * @param {string} where
   * @param {unknown} content
   * @param {number} delay
   */
  bubble(where, content, delay) {
    const scales = still() ? [1, 1] : [0.3, 1.15, 1, 1, 1, 1, 1, 1];
    this.show(
      "uno-bubble",
      content,
      scales.map((scale) => this.at(where, scale)),
      { duration: BUBBLE_MS, delay },
    );
  }

  /**
   * @param {string} className
   * @param {unknown} content
   * @param {string[]} transform
   * @param {KeyframeAnimationOptions} timing
   */
  show(className, content, transform, timing) {
    const ghost = document.createElement("div");
    ghost.className = className;
    render(content, ghost);
    this.table.querySelector(".uno-air")?.append(ghost);
    ghost.animate({ transform, visibility: ["visible", "visible"] }, timing).onfinish = () => ghost.remove();
  }

  /**
   * The transform that centres a ghost on an element.
   * @param {string} selector
   * @param {number} scale
   */
  at(selector, scale) {
    const table = this.table.getBoundingClientRect();
    const { x, y } = centre(this.box(selector) ?? table);
    return `translate(${x - table.left}px, ${y - table.top}px) translate(-50%, -50%) scale(${scale})`;
  }

  /** @param {string} selector */
  box(selector) {
    return this.table.querySelector(selector)?.getBoundingClientRect();
  }
}
