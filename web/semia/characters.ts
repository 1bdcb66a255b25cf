// Semia, her friends and the spirit. Each is drawn round a point, in pixels.
import type { Point } from "../board/camera.ts";
import type { Colour, Pen } from "../board/pen.ts";
import { friendName } from "./game.ts";

/** Gives points in units of the figure's radius. */
const around =
  (at: Point, radius: number) =>
  (x: number, y: number): Point => ({ x: at.x + x * radius, y: at.y + y * radius });

function drawSmile(pen: Pen, { x, y }: Point, radius: number): void {
  pen.shape({ stroke: "ink", width: Math.max(1, radius / 3.5) }, (path) =>
    path.arc(x, y, radius, 0.5, Math.PI - 0.5),
  );
}

export function drawSemia(pen: Pen, at: Point, radius: number, seeing = false): void {
  const part = around(at, radius);
  // Once she may look, the blindfold is up on her forehead.
  const band = (x: number, y: number) => (seeing ? part(0.9 * x, y - 0.5) : part(x, y));
  pen.disc(at, radius, { fill: "paper", stroke: "ink", width: Math.max(1.5, radius / 8) });
  for (const side of [-1, 1]) pen.disc(part(0.36 * side, -0.08), radius * 0.12, { fill: "ink" });
  pen.box(band(-1, -0.45), band(1, 0.1), { fill: "accent" }, radius / 8);
  pen.line([band(1.4, -0.55), band(0.95, -0.18), band(1.4, 0.15)], {
    stroke: "accent",
    width: radius / 5,
  });
  drawSmile(pen, part(0, 0.25), radius * 0.35);
}

/** Round-eared and wide-eyed, with their letter on their chest. */
export function drawFriend(pen: Pen, index: number, at: Point, radius: number, fill: Colour): void {
  const part = around(at, radius);
  const ink = { fill, stroke: "paper", width: 1.5 } as const;
  for (const side of [-1, 1]) pen.disc(part(0.62 * side, -0.92), radius * 0.34, ink);
  pen.box(part(-0.95, -1), part(0.95, 1.1), ink, radius * 0.8);
  for (const side of [-1, 1]) {
    pen.disc(part(0.36 * side, -0.48), radius * 0.24, { fill: "paper" });
    pen.disc(part(0.36 * side, -0.44), radius * 0.11, { fill: "ink" });
  }
  pen.text(friendName(index), part(0, 0.42), radius * 1.05, "paper", 700);
}

/** A little ghost with a brush. */
export function drawSpirit(pen: Pen, at: Point, radius: number): void {
  const part = around(at, radius);
  const width = Math.max(1.5, radius / 9);
  pen.disc(at, radius * 1.9, { fill: "paper", alpha: 0.55 });
  pen.shape({ fill: "paper", stroke: "accent", width }, (path) => {
    path.arc(at.x, at.y, radius, Math.PI, 0);
    for (const x of [2 / 3, 0, -2 / 3]) {
      const hem = part(x, 0.95);
      path.arc(hem.x, hem.y, radius / 3, 0, Math.PI);
    }
    path.closePath();
  });
  for (const side of [-1, 1]) pen.disc(part(0.36 * side, -0.1), radius * 0.13, { fill: "ink" });
  drawSmile(pen, part(0, 0.15), radius * 0.26);
  pen.line([part(0.85, 0.35), part(1.55, 1.1)], { stroke: "ink", width: width * 1.3 });
  pen.disc(part(1.65, 1.2), radius * 0.22, { fill: "q2" });
}
