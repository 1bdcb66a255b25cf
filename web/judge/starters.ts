import { strToU8, zipSync } from "fflate";
import semia from "../../core/semia/kit/sol_template.cpp?raw";
import bullseye from "./templates/bullseye.cpp?raw";
import expogo from "./templates/expogo.cpp?raw";
import tag from "./templates/tag.cpp?raw";

export const templates = { semia, expogo, bullseye, tag };

const kit = import.meta.glob<string>("../../core/semia/kit/*", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The files that `blindfold kit` writes. */
export function zipKit(): Uint8Array<ArrayBuffer> {
  const files = Object.entries(kit).map(([path, text]) => [path.split("/").at(-1), strToU8(text)]);
  return zipSync({ "semia-kit": Object.fromEntries(files) }) as Uint8Array<ArrayBuffer>;
}
