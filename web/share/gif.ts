// Films the solve. The page draws one frame at a time, and a worker does the encoding.
import type { Attributes } from "../element/settings.ts";
import { captionShown, type Slots, stepSlot, stepsOf } from "./captions.ts";
import type { Frame } from "./gif.worker.ts";
import { type Notes, notesOf, Sheet } from "./picture.ts";
import { readingTime, storyboard } from "./storyboard.ts";

const SCALE = 1.5;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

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
  slots: Slots;
  signal: AbortSignal;
  progress(done: number, total: number): void;
}

/** Uses an element of its own, so the visitor's round is neither moved nor revealed. */
export async function filmSolve(round: Attributes, { studio, slots, signal, progress }: Filming) {
  const worker = new Worker(new URL("./gif.worker.ts", import.meta.url), { type: "module" });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = reject;
    signal.onabort = () => reject(signal.reason);
  });
  const unlessStopped = <Value>(work: Promise<Value>) => Promise.race([stopped, work]);
  const actor = document.createElement("blindfold-puzzle");
  // It solves the board on show. From another mode, the camera and the other board stay behind,
  // but only `saved` can move a recording to another start.
  const { saved, view, src, ...board } = round;
  const recorded = round.strategy === "mine" && src && { src, saved };
  Object.assign(actor, round.mode === "watch" ? round : { ...board, ...recorded }, {
    mode: "watch",
    step: 0,
  });
  actor.controls = "none";
  studio.append(actor);
  try {
    await unlessStopped(actor.ready);
    await unlessStopped(nextTask());
    const steps = storyboard(actor.player.state.lastStep, stepsOf(slots));
    const frames: (Notes & { step: number })[] = [];
    for (const step of steps) {
      actor.step = step;
      frames.push({ step, ...notesOf(actor, captionShown(actor, slots[stepSlot(step)])) });
      await unlessStopped(nextTask());
    }
    const sheet = new Sheet(actor, SCALE, frames);
    const { context } = sheet;
    for (const [index, frame] of frames.entries()) {
      progress(index, frames.length);
      actor.step = frame.step;
      sheet.draw(frame, (index + 1) / frames.length);
      // A canvas does its real work only when it is read.
      await unlessStopped(nextTask());
      const image = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
      const last = index === frames.length - 1;
      const delay = readingTime(frame.caption, index === 0 || last);
      const gif = await unlessStopped(encode(worker, { image, delay, last }));
      if (gif) return gif;
    }
    throw new Error("The encoder gave no GIF");
  } finally {
    worker.terminate();
    actor.remove();
  }
}
