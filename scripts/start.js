// npm start: builds, serves, and rebuilds on every edit. Further arguments go to Vite.
import { spawn } from "node:child_process";
import { watch } from "node:fs";
import path from "node:path";
import { buildWasm } from "./lib/cmake.js";
import { npmTool, root } from "./lib/run.js";
import { viteConfig } from "./lib/site.js";
import { npmPackages } from "./lib/tools.js";

await npmPackages();
await buildWasm();

// Vite watches the modules that this writes, and reloads the page.
let builds = Promise.resolve();
let queued = false;
function rebuild() {
  if (queued) return;
  queued = true;
  builds = builds.then(async () => {
    // An editor's save is a burst of events.
    await new Promise((resolve) => setTimeout(resolve, 100));
    queued = false;
    await buildWasm().catch((error) => console.error(`✗ ${error.message}`));
  });
}
for (const folder of ["core", "wasm"]) {
  watch(path.join(root, folder), { recursive: true }, (_event, file) => {
    if (/\.(cpp|hpp|txt)$/.test(file ?? "")) rebuild();
  });
}

const words = ["--config", viteConfig, "--clearScreen", "false", ...process.argv.slice(2)];
const vite = spawn(npmTool("vite"), words, { stdio: "inherit" });
vite.on("exit", (status) => process.exit(status ?? 0));
process.on("SIGTERM", () => vite.kill());
