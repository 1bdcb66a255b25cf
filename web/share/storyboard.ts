/** Enough to follow a long search, and few enough for a file that blogs accept. */
const MOST_FRAMES = 100;
const RUNNING_MS = 20_000;
const LONGEST_MS = 2500;
const ENDING_MS = 4000;

/** Which steps of Watch a GIF shows, and for how long. The first and the last are always there. */
export function storyboard(lastStep: number): { step: number; delay: number }[] {
  const count = Math.min(lastStep + 1, MOST_FRAMES);
  const delay = Math.min(RUNNING_MS / count, LONGEST_MS);
  return Array.from({ length: count }, (_, index) =>
    index === count - 1
      ? { step: lastStep, delay: ENDING_MS }
      : { step: Math.round((index * lastStep) / (count - 1)), delay },
  );
}
