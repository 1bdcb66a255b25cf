// Films the solve. The page draws one frame at a time, and a worker does the encoding.
import type { BlindfoldPuzzle } from "../blindfold.ts";
import type { Attributes } from "../element/settings.ts";
import type { Frame } from "./gif.worker.ts";
import { drawBoard, newSheet, SIDE } from "./picture.ts";
import { storyboard } from "./storyboard.ts";

const SCALE = 1.5;
const CAPTION = { margin: 12, size: 14, lineHeight: 19, lines: 4 };
const CAPTION_HEIGHT = 2 * CAPTION.margin + CAPTION.lines * CAPTION.lineHeight;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= width) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** The step's sentence under the board, and a bar that shows how far the solve has come. */
function drawCaption(actor: BlindfoldPuzzle, context: CanvasRenderingContext2D, done: number) {
  const { margin, size, lineHeight, lines } = CAPTION;
  const theme = getComputedStyle(actor);
  context.fillStyle = theme.getPropertyValue("--paper");
  context.fillRect(0, SIDE, SIDE, CAPTION_HEIGHT);
  context.fillStyle = theme.getPropertyValue("--accent");
  context.fillRect(0, SIDE, SIDE * done, 2);
  context.fillStyle = theme.getPropertyValue("--ink");
  context.font = `${size}px ${theme.getPropertyValue("--font")}`;
  const text = actor.shadowRoot?.querySelector(".caption")?.textContent ?? "";
  const shown = wrapped(context, text, SIDE - 2 * margin).slice(0, lines);
  for (const [index, line] of shown.entries()) {
    context.fillText(line, margin, SIDE + margin + size + index * lineHeight);
  }
}

/** Gives the GIF after the last frame, and nothing before. */
function encode(worker: Worker, frame: Frame): Promise<Blob | undefined> {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | undefined>) => resolve(data);
    worker.postMessage(frame, [frame.image.data.buffer]);
  });
}

interface Filming {
  /** Where the second element can stand, since an element loads only near the screen. */
  studio: HTMLElement;
  signal: AbortSignal;
  progress(done: number, total: number): void;
}

/** Uses an element of its own, so the visitor's round is neither moved nor revealed. */
export async function filmSolve(round: Attributes, { studio, signal, progress }: Filming) {
  const worker = new Worker(new URL("./gif.worker.ts", import.meta.url), { type: "module" });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = reject;
    signal.onabort = () => reject(signal.reason);
  });
  const unlessStopped = <Value>(work: Promise<Value>) => Promise.race([stopped, work]);
  const actor = document.createElement("blindfold-puzzle");
  // It solves the board on show. From another mode, the camera and the other board stay behind.
  const { saved, view, ...board } = round;
  Object.assign(actor, round.mode === "watch" ? round : board, { mode: "watch", step: 0 });
  actor.controls = "none";
  studio.append(actor);
  try {
    await unlessStopped(actor.ready);
    await unlessStopped(nextTask());
    actor.step = Number.MAX_SAFE_INTEGER;
    const frames = storyboard(Number(actor.snapshot.step));
    const context = newSheet(SIDE + CAPTION_HEIGHT, SCALE);
    await unlessStopped(nextTask());
    for (const [index, { step, delay }] of frames.entries()) {
      progress(index, frames.length);
      actor.step = step;
      drawBoard(actor, context);
      drawCaption(actor, context, (index + 1) / frames.length);
      // A canvas does its real work only when it is read.
      await unlessStopped(nextTask());
      const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      const last = index === frames.length - 1;
      const gif = await unlessStopped(encode(worker, { image, delay, last }));
      if (gif) return gif;
    }
    throw new Error("The encoder gave no GIF");
  } finally {
    worker.terminate();
    actor.remove();
  }
}
