// What npm runs before it packs, also for an install from a git URL: the site, without the command.
import { buildWasm } from "./lib/cmake.js";
import { buildSite } from "./lib/site.js";
import { npmPackages } from "./lib/tools.js";

// npm 10 runs this on `npm pack` even when told to run no scripts.
if (process.env.npm_config_ignore_scripts === "true") process.exit();

await npmPackages();
await buildWasm();
await buildSite();
