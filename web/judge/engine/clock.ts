// A browser's clock moves in steps of 100 µs, in which a hundred runs can start. A generator that is
// seeded from it must still differ from run to run, so the steps are filled in at random.

const ORIGIN = BigInt(Math.round(performance.timeOrigin)) * 1_000_000n;
let latest = 0;

/** Nanoseconds since the worker began. No two calls give the same. */
export function nanoseconds(): number {
  latest = Math.max(latest, performance.now() * 1e6) + 1 + Math.random() * 50;
  return Math.floor(latest);
}

/** Nanoseconds since 1970. Each run is a second later, as if it were a test of its own. */
export function wallClock(runs: number): bigint {
  return ORIGIN + BigInt(nanoseconds()) + BigInt(runs) * 1_000_000_000n;
}
