// npm run bench [name…]: runs the files of scripts/bench/, or those named, and prints each figure
// beside its baseline and its target. The exit status is 1 if a target is missed.
import { readdirSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { browsers } from "./lib/browsers.js";
import { buildNative, buildWasm } from "./lib/cmake.js";
import { Advice, root } from "./lib/run.js";
import { buildSite } from "./lib/site.js";
import { npmPackages } from "./lib/tools.js";

const all = readdirSync(path.join(root, "scripts/bench")).map((file) => path.parse(file).name);
const { values, positionals } = parseArgs({
  options: { "no-build": { type: "boolean" } },
  allowPositionals: true,
});
if (!positionals.every((name) => all.includes(name))) {
  throw new Advice(`The benchmarks are ${all.join(", ")}.`);
}

if (!values["no-build"]) {
  await npmPackages();
  await browsers();
  await buildWasm("all", "semia_baseline");
  await buildSite();
  await buildNative("native", "blindfold");
}

// Imported only now, because it needs the npm packages.
const { openBench } = await import("./lib/bench.js");
const bench = await openBench();
for (const name of positionals.length > 0 ? positionals : all) {
  console.log(`\n${name}`);
  await (await import(`./bench/${name}.js`)).default(bench);
}
await bench.close();
