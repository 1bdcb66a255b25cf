import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openSession } from "../player/wasm.ts";
import { puzzleNames } from "../puzzles.ts";

/** Sets these attributes, and no others. */
const apply = (session, given) =>
  session.apply(
    Object.entries(given).map(([name, value]) => ({ name, value: String(value), changed: true })),
    0,
  );

async function load(name) {
  const wasm = await WebAssembly.compile(readFileSync(`build/wasm/${name}.wasm`));
  return (await import(`../../build/wasm/${name}.js`)).default({ wasm });
}

const native = (...words) => execFileSync("build/native/blindfold", words, { encoding: "utf8" });

describe.each(puzzleNames)("%s", async (name) => {
  const core = await load(name);

  test("native and wasm give the same case and share code for a seed", () => {
    const session = openSession(core);
    const agree = (seed) => {
      expect(apply(session, { seed })).toBeUndefined();
      expect(session.input()).toBe(native("gen", name, "--seed", String(seed)));
      expect(`${session.code()}\n`).toBe(native("gen", name, "--seed", String(seed), "--state"));
    };
    fc.assert(fc.property(fc.bigInt(0n, 10n ** 18n - 1n), agree), { seed: 1, numRuns: 25 });
  });

  test("every prefix of a solved round survives its share code", () => {
    const [session, copy] = [openSession(core), openSession(core)];
    const latest = (each) => [each.state().latest?.move, each.state().latest?.reply];
    const survives = (seed, strategy, moves) => {
      expect(
        apply(session, { seed, strategy, mode: "watch", friends: strategy === "plain" ? 2 : 9 }),
      ).toBeUndefined();
      session.seekMoves(moves);
      expect(apply(copy, { state: session.code() })).toBeUndefined();
      expect(latest(copy)).toEqual(latest(session));
      expect([copy.input(), copy.code()]).toEqual([session.input(), session.code()]);
    };
    apply(session, { seed: 0, mode: "watch" });
    const strategies = fc.constantFrom(...session.state().strategies);
    fc.assert(fc.property(fc.nat(), strategies, fc.nat(100), survives), { seed: 2, numRuns: 40 });
  });

  test("text that is refused leaves the session as it was", () => {
    const session = openSession(core);
    apply(session, { seed: 7 });
    const before = session.snapshot();
    const refused = (text) => {
      const attributes = ["state", "input", "view", "highlight", "saved"];
      const reasons = attributes.map((attribute) => apply(session, { [attribute]: text })?.reason);
      for (const reason of [...reasons, session.openInput(text), session.play(text)]) {
        expect(reason?.code).toMatch(/^\w+\.\w+$/);
      }
      expect(session.snapshot()).toEqual(before);
    };
    const texts = fc.string({ unit: "binary" }).map((text) => `${text}?`);
    fc.assert(fc.property(texts, refused), { seed: 3 });
  });
});
