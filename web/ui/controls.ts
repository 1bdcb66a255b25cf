// The few kinds of control that every panel is made of.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";

export type Markup = TemplateResult | string | undefined | false | readonly Markup[];

/** Outlines on a 24 × 24 grid. */
export const icons = {
  run: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  plus: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M10.5 8v5M8 10.5h5",
  minus: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20M8 10.5h5",
  fit: "M5 10V5h5M14 5h5v5M19 14v5h-5M10 19H5v-5",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.2-1.7 2.5M12 18.5v.01",
  close: "M7 7l10 10M17 7L7 17",
  deal: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
};

interface ButtonOptions {
  /** `primary` stands out. `next` gets the focus when the focused control goes away. */
  kind?: string;
  disabled?: boolean;
  pressed?: boolean;
  /** A path to show in place of the label. */
  icon?: string;
}

export function button(
  label: string,
  press: () => void,
  { kind = "", disabled = false, pressed, icon }: ButtonOptions = {},
): TemplateResult {
  const face = icon
    ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon}></path></svg>`
    : label;
  return html`<button
    type="button"
    class="${kind}${icon ? " icon" : ""}"
    ?disabled=${disabled}
    aria-pressed=${pressed ?? nothing}
    aria-label=${icon ? label : nothing}
    title=${icon ? label : nothing}
    @click=${() => press()}
  >${face}</button>`;
}

export type Choices<Value> = readonly (readonly [value: Value, label: string])[];

/** A row of buttons, of which one is on. */
export function segments<Value>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="group" aria-label=${label}>
    ${choices.map(([value, name]) =>
      button(name, () => choose(value), { pressed: value === chosen }),
    )}
  </div>`;
}

/** With `quiet`, only screen readers get the label. */
export function select<Value>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
  quiet = false,
): TemplateResult {
  const changed = (event: Event) => {
    const choice = choices[(event.target as HTMLSelectElement).selectedIndex];
    if (choice) choose(choice[0]);
  };
  return html`<label class="field"
    >${quiet ? "" : label}<select aria-label=${label} @change=${changed}>
      ${choices.map(
        ([value, name]) => html`<option .selected=${live(value === chosen)}>${name}</option>`,
      )}
    </select></label
  >`;
}

export function slider(
  label: string,
  { min, max, value, text }: { min: number; max: number; value: number; text?: string },
  slide: (value: number) => void,
): TemplateResult {
  const slid = (event: Event) => slide((event.target as HTMLInputElement).valueAsNumber);
  return html`<input
    type="range"
    aria-label=${label}
    aria-valuetext=${text ?? nothing}
    min=${min}
    max=${max}
    .value=${live(String(value))}
    ?disabled=${min === max}
    @input=${slid}
  />`;
}

/**
 * A box that folds. It opens in the click that asks for it, so its content is in place before anyone
 * can reach it: the browser's own `toggle` event comes later.
 */
export function disclosure(
  summary: string,
  open: boolean,
  toggle: () => void,
  content: () => Markup,
): TemplateResult {
  const clicked = (event: Event) => {
    event.preventDefault();
    toggle();
  };
  return html`<details .open=${live(open)}>
    <summary @click=${clicked}>${summary}</summary>
    ${open ? content() : ""}
  </details>`;
}
