// node scripts/gcc-names.js: writes core/browser/gcc_names.inc, the table of which headers of this
// machine's GCC declare which names. Clang lists them, because GCC cannot.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./lib/run.js";
import { linterFolder } from "./lib/tools.js";

const C = "assert ctype errno fenv float inttypes limits locale math setjmp signal stdarg stdbool \
stddef stdint stdio stdlib string time wchar wctype".split(" ");
const OTHERS =
  "bits/stdc++.h algorithm any array atomic bit bitset charconv chrono compare complex \
concepts deque exception forward_list fstream functional initializer_list iomanip ios iosfwd \
iostream istream iterator limits list locale map memory mutex new numbers numeric optional ostream \
queue random ranges ratio regex set span sstream stack stdexcept streambuf string string_view thread \
tuple type_traits typeinfo unordered_map unordered_set utility valarray variant vector fcntl.h \
malloc.h memory.h strings.h sys/mman.h sys/resource.h sys/stat.h sys/time.h sys/types.h unistd.h".split(
    " ",
  );
const HEADERS = [...OTHERS, ...C.flatMap((name) => [`c${name}`, `${name}.h`])];
/** Classes that other headers declare without defining them, by the file that does. */
const DEFINED_IN = {
  array: ["array"],
  tuple: ["tuple"],
  sstream: ["stringstream", "istringstream", "ostringstream"],
  fstream: ["fstream", "ifstream", "ofstream"],
};

const clang = path.join(await linterFolder(), "clang-22");

/**
 * @param {string} header
 * @param {string[]} command
 */
function output(header, [program = "", ...words]) {
  const input = `#include <${header}>`;
  return execFileSync(program, [...words, "-w", "-xc++", "-"], {
    input,
    maxBuffer: 1e9,
  }).toString();
}

const search = execFileSync("sh", ["-c", "g++ -E -v -xc++ /dev/null 2>&1"], { encoding: "utf8" });
const folders = [...search.matchAll(/^ (\/usr\/include\S*)$/gm)].map(
  (line) => `-isystem${line[1]}`,
);

/**
 * "::abs" is global or a macro, "sort" is in std, and "array<" is a class of std that is complete.
 * @param {string} header
 * @param {string} standard
 */
function namesIn(header, standard) {
  const flags = [standard, "-O2", "-nostdinc++", ...folders, "-fsyntax-only"];
  const list = ["-Xclang", "-ast-list", "-Xclang", "-skip-function-bodies"];
  const declared = output(header, [clang, ...flags, ...list]).replace(/(__cxx11|_V2)::/g, "");
  const macros = output(header, ["g++", standard, "-O2", "-E", "-dM"]);
  const files = output(header, ["g++", standard, "-M"]).split(/\s+/);
  const complete = Object.entries(DEFINED_IN).flatMap(([file, classes]) =>
    files.some((name) => name.endsWith(`/${file}`)) ? classes : [],
  );
  return new Set([
    ...[...declared.matchAll(/^(std::)?([a-z]\w*)$/gim)].map(([, std, name]) =>
      std ? `${name}` : `::${name}`,
    ),
    ...[...macros.matchAll(/^#define ([a-z]\w*)/gim)].map((line) => `::${line[1]}`),
    ...complete.map((name) => `${name}<`),
  ]);
}

/** @type {Map<string, [bigint, bigint]>} A bit for each header, under C++17 and under C++20. */
const masks = new Map();
for (const [index, header] of HEADERS.entries()) {
  for (const side of /** @type {const} */ ([0, 1])) {
    for (const name of namesIn(header, side ? "-std=gnu++20" : "-std=gnu++17")) {
      const mask = masks.get(name) ?? [0n, 0n];
      mask[side] |= 1n << BigInt(index);
      masks.set(name, mask);
    }
  }
}

/** @type {Map<string, string[]>} */
const groups = new Map();
for (const name of [...masks.keys()].sort()) {
  const halves = (masks.get(name) ?? []).flatMap((mask) => [mask >> 64n, BigInt.asUintN(64, mask)]);
  const key = halves.map((half) => `0x${half.toString(16)}`).join(", ");
  groups.set(key, [...(groups.get(key) ?? []), name]);
}
const version = execFileSync("g++", ["-dumpfullversion"], { encoding: "utf8" }).trim();
const rows = [...groups].map(([key, names]) => `{${key}, "${names.join(" ")}"},`);
writeFileSync(
  path.join(root, "core/browser/gcc_names.inc"),
  `// Written by scripts/gcc-names.js, from GCC ${version}.
constexpr std::string_view kHeaders = "${HEADERS.join(" ")}";
constexpr Group kGroups[] = {\n${rows.join("\n")}\n};\n`,
);
