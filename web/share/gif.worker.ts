import { applyPalette, GIFEncoder, quantize } from "gifenc";

export interface Frame {
  image: ImageData;
  /** In milliseconds. */
  delay: number;
  last: boolean;
}

/** GIF's disposal method that leaves a frame under the next one. */
const KEEP = 1;

const gif = GIFEncoder();
let before: Uint32Array | undefined;

self.onmessage = ({ data: { image, delay, last } }: MessageEvent<Frame>) => {
  const palette = quantize(image.data, 255);
  const indices = applyPalette(image.data, palette);
  // What has not changed is left transparent, which takes almost no room.
  const transparentIndex = palette.push([0, 0, 0]) - 1;
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; before && index < pixels.length; index++) {
    if (pixels[index] === before[index]) indices[index] = transparentIndex;
  }
  const options = { palette, delay, transparent: !!before, transparentIndex, dispose: KEEP };
  gif.writeFrame(indices, image.width, image.height, options);
  before = pixels;
  if (last) gif.finish();
  postMessage(last ? new Blob([gif.bytes()], { type: "image/gif" }) : undefined);
};
