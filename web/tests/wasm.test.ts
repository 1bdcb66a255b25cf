import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { puzzleNames } from "../puzzles.ts";

const DEFAULTS = { strategy: "", level: 0, numbers: 0 };
const ALL = 2 ** 30;

async function load(name) {
  const wasm = await WebAssembly.compile(readFileSync(`build/wasm/${name}.wasm`));
  return (await import(`../../build/wasm/${name}.js`)).default({ wasm });
}

const native = (...words) => execFileSync("build/native/blindfold", words, { encoding: "utf8" });

describe.each(puzzleNames)("%s", async (name) => {
  const core = await load(name);

  test("native and wasm give the same case and share code for a seed", () => {
    const round = new core.Round();
    const agree = (seed) => {
      expect(round.openSeed(String(seed), DEFAULTS)).toBeUndefined();
      expect(round.input()).toBe(native("gen", name, "--seed", String(seed)));
      expect(`${round.code(0)}\n`).toBe(native("gen", name, "--seed", String(seed), "--state"));
    };
    fc.assert(fc.property(fc.bigInt(0n, 10n ** 18n - 1n), agree), { seed: 1, numRuns: 25 });
  });

  test("every prefix of a solved round survives its share code", () => {
    const [round, copy] = [new core.Round(), new core.Round()];
    const played = (steps) =>
      steps.filter(({ move }) => move).map(({ move, reply }) => [move, reply]);
    const survives = (seed, strategy, cut) => {
      round.openSeed(String(seed), { ...DEFAULTS, strategy });
      round.solve(strategy);
      const steps = cut % (round.steps().length + 1);
      expect(copy.openCode(round.code(steps))).toBeUndefined();
      expect(played(copy.steps())).toEqual(played(round.steps().slice(0, steps)));
      expect(copy.input()).toBe(round.input());
    };
    fc.assert(fc.property(fc.nat(), fc.constantFrom(...core.strategies()), fc.nat(), survives), {
      seed: 2,
      numRuns: 40,
    });
  });

  test("text that is refused leaves the round as it was", () => {
    const round = new core.Round();
    round.openSeed("7", DEFAULTS);
    const before = round.code(ALL);
    const refused = (text) => {
      for (const open of [
        () => round.openCode(text),
        () => round.openInput(text, DEFAULTS),
        () => round.play(text),
      ]) {
        expect(open()?.code).toMatch(/^\w+\.\w+$/);
      }
      expect(round.code(ALL)).toBe(before);
    };
    fc.assert(
      fc.property(
        fc.string({ unit: "binary" }).map((text) => `${text}?`),
        refused,
      ),
      { seed: 3 },
    );
  });
});
