import type { BlindfoldPuzzle } from "../blindfold.ts";

/** In CSS pixels: the size that boards are designed for. */
export const SIDE = 440;

/** A context whose unit is a CSS pixel, on a new canvas with `scale` dots to each. */
export function newSheet(height: number, scale: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: SIDE * scale, height: height * scale });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas");
  context.scale(scale, scale);
  return context;
}

export function drawBoard(element: BlindfoldPuzzle, context: CanvasRenderingContext2D): void {
  context.save();
  context.beginPath();
  context.rect(0, 0, SIDE, SIDE);
  context.clip();
  element.drawBoard(context, SIDE);
  context.restore();
}

/** Just what the visitor sees, so that a round in play keeps its secret. */
export function pictureOf(element: BlindfoldPuzzle): HTMLCanvasElement {
  const context = newSheet(SIDE, 2);
  drawBoard(element, context);
  return context.canvas;
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No PNG")))),
  );
}
