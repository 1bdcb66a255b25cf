import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";
import type { Point } from "../board/camera.ts";
import type { Bullseye } from "./game.ts";

/** Where the next dart goes. The two fields hold it, so typing, arrow keys and hints all agree. */
export class Aim {
  readonly #typed = { x: "", y: "" };

  /** Nothing unless both fields hold an integer. */
  get point(): Point | undefined {
    const integer = (text: string) => (text ? Number(text) : NaN);
    const point = { x: integer(this.#typed.x), y: integer(this.#typed.y) };
    return Number.isSafeInteger(point.x) && Number.isSafeInteger(point.y) ? point : undefined;
  }

  moveTo({ x, y }: Point): void {
    Object.assign(this.#typed, { x: String(x), y: String(y) });
  }

  /** Not a form: a sandboxed frame may not submit one. */
  fields(game: Bullseye, typed: () => void, entered: () => void): TemplateResult {
    const field = (axis: "x" | "y") => {
      const input = (event: Event) => {
        this.#typed[axis] = (event.target as HTMLInputElement).value;
        typed();
      };
      const key = (event: KeyboardEvent) => {
        if (event.key !== "Enter" || event.repeat) return;
        // The last dart moves the focus to a button, which the same key must not go on to press.
        event.preventDefault();
        entered();
      };
      return html`<label class="field"
        >${axis}<input
          type="number"
          enterkeyhint="send"
          aria-label=${game.t("aim.field", axis)}
          .value=${live(this.#typed[axis])}
          @input=${input}
          @keydown=${key}
      /></label>`;
    };
    return html`<div class="aim">${field("x")}${field("y")}</div>`;
  }
}
