// The hardest inputs that the benchmarks use, which no level deals.

const cells = Array.from(
  { length: 99 * 99 },
  (_, at) => `${Math.floor(at / 99) + 1} ${(at % 99) + 1}`,
);

/** A runner on every cell but the centre, and a tree on every cell. */
export const CROWDED_TAG = [
  "99 9800 9801 100",
  ...cells.filter((cell) => cell !== "50 50").map((cell, at) => `${cell} ${1 + (at % 2)}`),
  ...cells,
].join("\n");

/** Too small to find, so every search takes all 300 darts. */
export const TINY_BULLSEYE = "1 1000000000 123456789 -87654321 3";
