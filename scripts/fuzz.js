// Fuzzes our parsers with libFuzzer under ASan and UBSan.
//
//   npm run fuzz -- [--seconds 600] [inputs] [moves] [codes] [protocol] [recordings]

import { mkdirSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { cores } from "./lib/cmake.js";
import { Advice, root, run } from "./lib/run.js";
import { cmakeFolder } from "./lib/tools.js";

const allTargets = ["inputs", "moves", "codes", "protocol", "recordings"];

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "600" } },
  allowPositionals: true,
});
const targets = positionals.length > 0 ? positionals : allTargets;
if (!targets.every((target) => allTargets.includes(target))) {
  throw new Advice(`The targets are ${allTargets.join(", ")}.`);
}
if (!/^[1-9]\d*$/.test(values.seconds)) {
  throw new Advice("--seconds takes a whole number above zero.");
}

const cmake = path.join(await cmakeFolder(), "cmake");
const advice = "Fuzzing needs clang++ and libFuzzer (Debian: clang libclang-rt-dev).";
await run("Configuring the fuzzers", [cmake, "--preset", "fuzz"], { advice });
await run("Building the fuzzers", [cmake, "--build", "build/fuzz", "--parallel", cores], {
  advice,
});

for (const target of targets) {
  const fuzzer = `build/fuzz/fuzz_${target}`;
  const corpus = `build/fuzz/corpus/${target}`;
  mkdirSync(path.join(root, corpus), { recursive: true });
  const limits = [`-max_total_time=${values.seconds}`, "-timeout=10"];
  const reports = ["-verbosity=0", "-print_funcs=0", "-print_final_stats=1"];
  await run(
    `Fuzzing ${target} for ${values.seconds} s`,
    [fuzzer, corpus, ...limits, ...reports, `-artifact_prefix=${fuzzer}-`],
    {
      env: { BLINDFOLD_SEED_FOLDER: corpus },
      advice: `To see it again, run ${fuzzer} on the file that it has just written.`,
    },
  );
}
