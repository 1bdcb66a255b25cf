// The bits still unknown after each dart, for both strategies and for anyone else's darts.
import { html, type TemplateResult } from "lit/html.js";
import type { Bullseye } from "./game.ts";

interface Curve {
  name: string;
  /** One before the first dart and one after each. */
  bits: ArrayLike<number>;
}

interface Extras {
  /** A player's or a contestant's darts. */
  own?: Curve;
  /** Where Watch stands. */
  cursor?: { darts: number; bits: number };
}

/** Each curve's path is worked out once, and not on each step of Watch. */
const paths = new WeakMap<Curve["bits"], string>();

function pathOf(curve: Curve | undefined): string {
  if (!curve) return "";
  const path =
    paths.get(curve.bits) ??
    `M${Array.from(curve.bits, (bits, darts) => `${darts} ${(-bits).toFixed(1)}`).join("L")}`;
  paths.set(curve.bits, path);
  return path;
}

export function plot(
  { t }: Bullseye,
  strategies: readonly Curve[],
  { own, cursor }: Extras = {},
): TemplateResult {
  const lines = [strategies[0], strategies[1], own];
  const curves = lines.filter((curve) => curve !== undefined);
  const dartsOf = ({ bits }: Curve) => bits.length - 1;
  const width = Math.max(1, cursor?.darts ?? 0, ...curves.map(dartsOf));
  const height = Math.max(1, cursor?.bits ?? 0, ...curves.map(({ bits }) => bits[0] ?? 0));
  const [first, second, third] = lines.map(pathOf);
  const dot = cursor ? `M${cursor.darts} ${-cursor.bits}h0` : "";
  const rule = cursor ? `M${cursor.darts} 0V${-height}` : "";
  const summary = curves.map((curve) => t("plot.curve", curve.name, dartsOf(curve))).join(" ");
  const keys = lines.map((curve, index) =>
    curve
      ? html`<span><i class="line${index}"></i>${curve.name} <b>${dartsOf(curve)}</b></span>`
      : "",
  );
  const bits = (cursor?.bits ?? curves[0]?.bits[0])?.toFixed(1) ?? "…";
  const title = t(cursor ? "plot.now" : "plot.start", bits);
  return html`<div class="plot" role="img" aria-label="${title}. ${summary}">
    <p>${title}</p>
    <svg viewBox="0 ${-height} ${width} ${height}" preserveAspectRatio="none">
      <path class="axes" d="M0 ${-height}V0H${width}"></path>
      <path class="axes" d=${rule}></path>
      <path class="line1" d=${second}></path>
      <path class="line0" d=${first}></path>
      <path class="line2" d=${third}></path>
      <path class="dot" d=${dot}></path>
    </svg>
    <p class="keys"><span>${t("plot.darts")}</span>${keys}</p>
  </div>`;
}
