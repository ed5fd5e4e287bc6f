import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button, disclosure } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { SeatedPicker } from "./seated-picker.js";

/** @typedef {import("../table/game-loader.js").GameModule} GameModule */

/** The dialog in which the teacher plans the game of the class, or of one group. */
export class PlanPicker extends SeatedPicker {
  failure = "";

  /** @type {import("../ui/dialog.js").Dialog | null} */
  dialog = null;

  /**
   * It opens on what is planned for them, or else for the class, or else on her last choice.
   * @param {import("../net/connection.js").Connection} connection
   * @param {string | null} group Null for the class.
   */
  constructor(connection, group) {
    super(connection, () => this.dialog?.redraw());
    this.group = group;
    const { plan, lastChoices } = this.lesson;
    const own = plan.filter((each) => each.group === group);
    const earlier = [...own, ...plan.filter((each) => each.group === null), ...plan, ...lastChoices];
    this.planned = own.length > 0;
    this.startFrom(earlier);
    if (earlier.length > 0) this.openOn(earlier[0]);
  }

  /**
   * Who is here now says nothing about the lesson that is being planned.
   * @override
   */
  get present() {
    return [];
  }

  /** @param {string} title */
  open(title) {
    // The form keeps these radio buttons apart from those of the picker behind the dialog, which have the same names.
    const body = () =>
      html`<form @submit=${(/** @type {Event} */ event) => event.preventDefault()}>${this.draw()}</form>`;
    this.dialog = openDialog({ title, wide: true, stays: true, body });
  }

  /**
   * A game that starts meanwhile changes nothing here.
   * @override
   * @protected
   */
  followRoom() {}

  /**
   * @override
   * @protected
   * @param {GameModule} module
   */
  setup(module) {
    const { options } = this.plan(module);
    const form = this.optionsForm(module, options);
    return html`${"words" in options ? form : disclosure({ label: t("lobby.options"), description: this.summary(module, options), content: form })}
      ${this.missingList(options)} ${this.seatingPlan(module)}
      <div class="row dialog-actions plan-actions">
        ${this.failure ? html`<p class="note bad" role="alert">${this.failure}</p>` : nothing}
        ${this.planned ? button(t("today.plan.remove"), () => this.save({ none: true })) : nothing}
        ${button(t("class.pupil.save"), () => this.save(this.choiceFields(module)), "primary")}
      </div>`;
  }

  /**
   * @private
   * @param {object} fields
   */
  async save(fields) {
    const refusal = await this.connection.command("plan", { ...fields, group: this.group }, { quiet: true });
    this.failure = refusal?.detail ?? "";
    if (refusal) this.redraw();
    else this.dialog?.close();
  }
}
