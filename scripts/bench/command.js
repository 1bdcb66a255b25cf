// The native command: the judge, the strategies, and inputs of ten times the size.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { median, rounded } from "../lib/bench.js";
import { root } from "../lib/run.js";

/** @typedef {import("../lib/bench.js").Bench} Bench */

/** @param {() => unknown} work */
function seconds(work) {
  const began = performance.now();
  work();
  return (performance.now() - began) / 1000;
}

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string} [input]
 */
const output = (program, words, input) =>
  execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 1 << 28 });

/**
 * Starts a second with one process for each, on every core, as the contest's grader would run them.
 * @param {Bench} bench
 * @param {string} solution
 */
function processPerStart({ command }, solution) {
  const folder = mkdtempSync(path.join(os.tmpdir(), "blindfold-bench-"));
  output(command, ["kit", folder]);
  const program = path.join(folder, "solution");
  output("c++", [
    "-O2",
    "-std=gnu++20",
    `-I${folder}`,
    solution,
    path.join(folder, "sample_grader.cpp"),
    "-o",
    program,
  ]);
  const handover = output(program, [], output(command, ["gen", "semia", "--seed", "1"]));
  const each = median(
    Array.from({ length: 200 }, () => seconds(() => output(program, [], handover))),
  );
  rmSync(folder, { recursive: true });
  return os.availableParallelism() / each;
}

/** @param {Bench} bench */
function judgeSemia(bench) {
  const solution = path.join(root, "core/judge/samples/semia/ac_corner.cpp");
  let text = "";
  const total = seconds(() => {
    text = output(bench.command, ["judge", "semia", solution, "--json"]);
  });
  const { coverage, seconds: judging } = JSON.parse(text);
  const rate = coverage.starts / judging;
  const slow = processPerStart(bench, solution);
  const covered = `${rounded(coverage.starts)} starts on ${coverage.boards} boards`;
  bench.report({
    name: "judge semia: the default run, with compiling",
    value: total,
    unit: "s",
    atMost: 15,
    baseline: covered,
  });
  bench.report({
    name: "judge semia: speed",
    value: rate,
    unit: "starts/s",
    atLeast: 1000 * slow,
    baseline: `a process each: ${rounded(slow)}`,
  });
}

/** @param {Bench} bench */
function throwDarts(bench) {
  const sets = (/** @type {string} */ strategy) =>
    JSON.parse(
      output(bench.command, [
        "judge",
        "bullseye",
        "--strategy",
        strategy,
        "--cases",
        "10000",
        "--seed",
        "2027",
        "--json",
      ]),
    ).sets;
  const [halving, chords] = [sets("halving"), sets("chords")];
  for (const [index, atMost] of [8, 15, 92].entries()) {
    const [ours, theirs] = [halving[index], chords[index]];
    const name = `halving, ${rounded(ours.cases)} cases of set ${ours.set}`;
    bench.report({
      name: `${name}: mean`,
      value: ours.meanDarts,
      unit: "darts",
      atMost: Math.min(atMost, 89),
      baseline: `chords: ${rounded(theirs.meanDarts)}`,
    });
    bench.report({
      name: `${name}: worst`,
      value: ours.worstDarts,
      unit: "darts",
      atMost,
      baseline: `chords: ${theirs.worstDarts}`,
    });
    bench.report({
      name: `${name}: a case`,
      value: ours.msPerCase,
      unit: "ms",
      atMost: 20,
      baseline: `chords: ${rounded(theirs.msPerCase)} ms`,
    });
  }
}

/** @param {Bench} bench */
function solveAndJudge(bench) {
  const time = (/** @type {string[]} */ words, /** @type {string | undefined} */ input) =>
    1000 *
    median(Array.from({ length: 5 }, () => seconds(() => output(bench.command, words, input))));
  const baseline = `starting any process: ${rounded(1000 * median(Array.from({ length: 20 }, () => seconds(() => spawnSync("true")))))} ms`;
  const semia = output(bench.command, ["gen", "semia", "--seed", "3"]);
  const handover = output(bench.command, ["solve", "semia", "--run", "1"], semia);
  const largestTag = output(bench.command, ["gen", "tag", "--level", "5", "--seed", "3"]);
  /** @type {[string, string?][]} */
  const commands = [
    ["gen tag --level 5"],
    ["solve tag", largestTag],
    ["solve semia --run 1", semia],
    ["solve semia --run 2", handover],
    ["judge semia --strategy chevron"],
    ["judge expogo --strategy greedy"],
    ["judge bullseye --strategy halving"],
    ["judge tag --strategy spiral"],
  ];
  for (const [words, input] of commands) {
    bench.report({ name: words, value: time(words.split(" "), input), unit: "ms", baseline });
  }

  const targets = (/** @type {number} */ count) =>
    `${count}\n${Array.from({ length: count }, (_, index) => `${index * 997 + 1} ${-index * 498}\n`).join("")}`;
  const [few = 0, many = 0] = [50_000, 500_000].map((count) =>
    time(["solve", "expogo"], targets(count)),
  );
  bench.report({
    name: "solve expogo: ten times the cases take",
    value: many / few,
    unit: "×",
    atMost: 11,
    baseline: `${rounded(few)} ms for 50,000, ${rounded(many)} ms for 500,000`,
  });
}

/** @param {Bench} bench */
export default function (bench) {
  judgeSemia(bench);
  throwDarts(bench);
  solveAndJudge(bench);
}
