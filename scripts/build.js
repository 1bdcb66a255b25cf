// npm run build: the site in dist/, and the command in build/native/.
import { buildNative, buildWasm } from "./lib/cmake.js";
import { buildSite } from "./lib/site.js";
import { npmPackages } from "./lib/tools.js";

await npmPackages();
await buildWasm();
await buildSite();
await buildNative("native", "blindfold");
console.error("✓ The site is in dist/, and the command is build/native/blindfold.");
