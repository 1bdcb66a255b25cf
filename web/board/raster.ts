import type { Colour, Ink, Pen } from "./pen.ts";

/** A square of cells with a byte each. Cell (row, column) is centred on (first + column, first + row). */
export interface Raster {
  cells: Uint8Array;
  side: number;
  first: number;
  /** Rasters with the same look have the same `ink`. */
  look: string;
  ink(value: number): Ink;
  /** Whether it repeats every two or four cells. From afar that tile is drawn enlarged, or it would blur. */
  tiled?: boolean;
  /** Shown once the cells are large enough to read. */
  text?(value: number): string;
  textColour?(value: number): Colour;
}

/** Cells at least this many pixels wide show their text. */
export const LEGIBLE = 15;

let scratch: OffscreenCanvasRenderingContext2D | null | undefined;
let swatches = { look: "", pixels: new Uint32Array() };

export function drawRaster(pen: Pen, raster: Raster): void {
  const { cells, side, first } = raster;
  scratch ??= new OffscreenCanvas(256, 256).getContext("2d", { willReadFrequently: true });
  if (!scratch) return;

  // The canvas turns the theme's colours into pixels, whatever syntax they are written in.
  const look = raster.look + Object.values(pen.palette).join();
  if (swatches.look !== look) {
    scratch.clearRect(0, 0, 256, 1);
    for (let value = 0; value < 256; value++) {
      const { fill = "paper", alpha = 1 } = raster.ink(value);
      Object.assign(scratch, { fillStyle: pen.palette[fill], globalAlpha: Math.min(alpha, 1) });
      scratch.fillRect(value, 0, 1, 1);
    }
    swatches = { look, pixels: new Uint32Array(scratch.getImageData(0, 0, 256, 1).data.buffer) };
  }
  const image = scratch.createImageData(side, side);
  const pixels = new Uint32Array(image.data.buffer);
  const swatch = swatches.pixels;
  // Each line takes its colours from a neighbour: the one at its block's place in the tile.
  const block =
    raster.tiled && pen.lens.scale < 6
      ? Math.ceil(Math.max(7, pen.lens.width / 48) / pen.lens.scale)
      : 1;
  const sources = Array.from({ length: side }, (_, line) => {
    const source = line - 1 + ((Math.floor(line / block) - line + 1) & 3);
    return source < 0 ? source + 4 : source >= side ? source - 4 : source;
  });
  let index = 0;
  for (const row of sources) {
    for (const column of sources) pixels[index++] = swatch[cells[row * side + column] ?? 0] ?? 0;
  }
  scratch.putImageData(image, 0, 0);

  const { context, lens } = pen;
  const corner = pen.at(first - 0.5, first - 0.5);
  const size = side * lens.scale;
  // Cells of two or three pixels would beat against the screen's own grid.
  context.imageSmoothingEnabled = lens.scale * context.getTransform().a < 4;
  context.drawImage(scratch.canvas, 0, 0, side, side, corner.x, corner.y, size, size);
  if (lens.scale < LEGIBLE || !raster.text) return;

  const visible = (from: number, length: number): [number, number] => [
    Math.max(0, Math.floor(-from / lens.scale)),
    Math.min(side, (length - from) / lens.scale),
  ];
  const [[left, right], [top, bottom]] = [
    visible(corner.x, lens.width),
    visible(corner.y, lens.height),
  ];
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const value = cells[row * side + column] ?? 0;
      const at = pen.at(first + column, first + row);
      pen.text(
        raster.text(value),
        at,
        Math.min(20, lens.scale * 0.55),
        raster.textColour?.(value),
        400,
      );
    }
  }
}
