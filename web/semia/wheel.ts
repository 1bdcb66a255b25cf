// The picture of the strategy `wheel`: the highest four on their seats, and the hand that holds them.
import { html, svg, type TemplateResult } from "lit/html.js";
import type { Semia } from "./game.ts";

const RIM = [..."BCDEFGH"];
const SEAT_DEGREES = 360 / RIM.length;

export function wheelPicture({ t, session }: Semia): TemplateResult {
  const { highest, hand, turn, sets } = session.wheel();
  const seat = (name: string, place: number, radius = 37) => {
    const angle = (place * SEAT_DEGREES * Math.PI) / 180;
    const [x, y] = [radius * Math.sin(angle), -radius * Math.cos(angle)];
    return svg`<g class=${highest.includes(name) ? "lit" : ""}>
      <circle cx=${x} cy=${y} r="10"></circle><text x=${x} y=${y + 4}>${name}</text>
    </g>`;
  };
  // The band lies under B and C in the first hand, and turns with it.
  return html`<div class="picture wheel">
    <svg viewBox="-53 -53 106 106" role="img" aria-label=${t("wheel.highest", [...highest].join(", "))}>
      <circle r="37"></circle>
      <path d="M0-37A37 37 0 0 1 28.9-23.1" transform="rotate(${turn * SEAT_DEGREES})"></path>
      ${RIM.map((name, place) => seat(name, place))}${seat("I", 0, 0)}
    </svg>
    <div>
      <p class="aside">${t("wheel.hand", hand + 1)}</p>
      <ul class="chips">
        ${sets.map((set) => html`<li class=${set === highest ? "asked" : ""} aria-current=${set === highest}>${set}</li>`)}
      </ul>
    </div>
  </div>`;
}
