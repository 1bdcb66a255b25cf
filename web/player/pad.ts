// Four buttons in a cross, for the puzzles in which a move is a direction. Its styles are pad.css.
import { html, type TemplateResult } from "lit/html.js";

/** The pad's arms are numbered clockwise from the top. */
const ARMS = [
  { key: "ArrowUp", icon: "M12 19V5M6 11l6-6 6 6" },
  { key: "ArrowRight", icon: "M5 12h14M13 6l6 6-6 6" },
  { key: "ArrowDown", icon: "M12 5v14M6 13l6 6 6-6" },
  { key: "ArrowLeft", icon: "M19 12H5M11 6l-6 6 6 6" },
];

export interface Pad {
  label: string;
  /** What stands in the middle. */
  hub: string;
  name(arm: number): string;
  press(arm: number): void;
  disabled?(arm: number): boolean;
  /** The arm that a hint points at. */
  lit?: number;
  /** Hears which arm the pointer is on, if any. */
  point(arm?: number): void;
}

/**
 * Calls `press` if the event is a plain arrow key, and says whether it was. Unless it `repeats`, a
 * key that is held a moment too long spends no second move.
 */
export function steer(
  event: KeyboardEvent,
  press: (arm: number) => void,
  repeats = false,
): boolean {
  const arm = ARMS.findIndex(({ key }) => key === event.key);
  if (arm < 0 || event.ctrlKey || event.metaKey || event.altKey) return false;
  event.preventDefault();
  if (repeats || !event.repeat) press(arm);
  return true;
}

export function pad({ label, hub, name, press, disabled, lit, point }: Pad): TemplateResult {
  const arms = ARMS.map(({ icon }, arm) => {
    const enter = (event: PointerEvent) => event.pointerType !== "touch" && point(arm);
    return html`<button
      type="button"
      class="icon next${arm === lit ? " primary" : ""}"
      aria-label=${name(arm)}
      ?disabled=${disabled?.(arm)}
      @click=${() => press(arm)}
      @pointerenter=${enter}
      @pointerleave=${() => point()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon}></path></svg>
    </button>`;
  });
  return html`<div
    class="pad"
    role="group"
    aria-label=${label}
    @keydown=${(event: KeyboardEvent) => steer(event, press)}
  >
    ${arms}<span aria-hidden="true">${hub}</span>
  </div>`;
}

/** Named figures, one to a line. */
export function facts(lines: readonly (readonly [name: string, value: string])[]): TemplateResult {
  return html`<dl class="card readout">
    ${lines.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
