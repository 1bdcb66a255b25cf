// What npm runs before it packs, also for an install from a git URL: the site, without the command.
import { buildWasm } from "./lib/cmake.js";
import { buildSite } from "./lib/site.js";
import { npmPackages } from "./lib/tools.js";

await npmPackages();
await buildWasm();
await buildSite();
