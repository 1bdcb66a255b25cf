import path from "node:path";
import { npmTool, root, run } from "./run.js";

export const viteConfig = path.join(root, "scripts/vite.config.js");

/** Writes dist/. The wasm must have been built. */
export async function buildSite() {
  await run("Building the site", [
    npmTool("vite"),
    "build",
    "--config",
    viteConfig,
    "--logLevel",
    "warn",
  ]);
}
