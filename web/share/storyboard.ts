/** Enough to follow a long search, and few enough to read within a few minutes. */
const MOST_FRAMES = 30;
/** To find what has changed, and then for each letter. That is about 250 English words a minute. */
const GLANCE_MS = 700;
const LETTER_MS = 40;
/** More for the first frame, whose board is new, and for the last. */
const HOLD_MS = 2000;

/** Which steps of Watch a GIF shows: the first, the last, those `wanted`, and more in between. */
export function storyboard(lastStep: number, wanted: number[] = []): number[] {
  const count = Math.min(lastStep + 1, MOST_FRAMES);
  const spread = Array.from(
    { length: count },
    (_, at) => at && Math.round((at * lastStep) / (count - 1)),
  );
  const steps = new Set([...spread, ...wanted.filter((step) => step <= lastStep)]);
  return [...steps].sort((a, b) => a - b);
}

/** Milliseconds for a frame. A Korean syllable is two or three letters. */
export const readingTime = (caption: string, held: boolean): number =>
  GLANCE_MS + LETTER_MS * caption.normalize("NFD").length + (held ? HOLD_MS : 0);
