// Fuzzes our parsers with libFuzzer under ASan and UBSan. It needs clang++ and its runtime.
//
//   npm run fuzz -- [--seconds 600] [inputs] [moves] [codes] [protocol]

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const allTargets = ["inputs", "moves", "codes", "protocol"];

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * @param {string[]} command
 * @param {string} advice What to do if it fails.
 */
function run([program = "", ...words], advice, env = process.env) {
  if (spawnSync(program, words, { stdio: "inherit", env }).status !== 0) fail(advice);
}

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "600" } },
  allowPositionals: true,
});
const targets = positionals.length > 0 ? positionals : allTargets;
if (!targets.every((target) => allTargets.includes(target))) {
  fail(`The targets are ${allTargets.join(", ")}.`);
}
if (!/^[1-9]\d*$/.test(values.seconds)) fail("--seconds takes a whole number above zero.");

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const setUp = "Fuzzing needs CMake, clang++ and libFuzzer (Debian: cmake clang libclang-rt-dev).";
run(["cmake", "--preset", "fuzz"], setUp);
run(["cmake", "--build", "build/fuzz", "--parallel", String(availableParallelism())], setUp);

for (const target of targets) {
  const fuzzer = `build/fuzz/fuzz_${target}`;
  const corpus = `build/fuzz/corpus/${target}`;
  mkdirSync(corpus, { recursive: true });
  const limits = [`-max_total_time=${values.seconds}`, "-timeout=10", "-verbosity=0"];
  console.error(`Fuzzing ${target} for ${values.seconds} s`);
  run(
    [fuzzer, corpus, ...limits, "-print_final_stats=1", `-artifact_prefix=${fuzzer}-`],
    `To see that again, run ${fuzzer} on the file that it has just written.`,
    { ...process.env, BLINDFOLD_SEED_FOLDER: corpus },
  );
}
