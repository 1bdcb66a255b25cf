// The outlines of what stands on a cell. They only trace, so that many can be filled at once.
import type { Point } from "../board/camera.ts";

type Path = CanvasRenderingContext2D;

const angleOf = (facing: number) => ((facing - 1) * Math.PI) / 2;

export function toward({ x, y }: Point, facing: number, distance: number): Point {
  const angle = angleOf(facing);
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}

/** A drop whose point shows which way it faces. */
export function traceDrop(path: Path, at: Point, facing: number, radius: number): void {
  const tip = toward(at, facing, radius * 1.7);
  path.moveTo(tip.x, tip.y);
  path.arc(at.x, at.y, radius, angleOf(facing) + 0.94, angleOf(facing) - 0.94);
  path.lineTo(tip.x, tip.y);
}

/** The right half of a fir that is one unit tall, from its top. */
const FIR = [
  [0, -0.5],
  [0.27, -0.08],
  [0.14, -0.08],
  [0.4, 0.32],
  [0.07, 0.32],
  [0.07, 0.5],
] as const;

export function traceTree(path: Path, { x, y }: Point, height: number): void {
  path.moveTo(x, y - height / 2);
  for (const [across, down] of FIR) path.lineTo(x + across * height, y + down * height);
  for (const [across, down] of FIR.toReversed())
    path.lineTo(x - across * height, y + down * height);
}

export function traceCross(path: Path, { x, y }: Point, arm: number): void {
  for (const side of [-arm, arm]) {
    path.moveTo(x - arm, y - side);
    path.lineTo(x + arm, y + side);
  }
}
