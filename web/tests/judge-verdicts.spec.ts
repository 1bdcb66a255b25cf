import { readdirSync } from "node:fs";
import { expect } from "./fixtures.ts";
import { sample, samples, test } from "./judge-tab.ts";

/** The samples on which a 32-bit libc++ differs from a contest's machine. */
const misjudged =
  /unsync|wrong_stream|clock_ticks|cpp17|global_[vysfg]|long_|size_minus|uint|untouched|missing_include|shuffle|fast_input|one_case|by_seconds|six_seconds/;

for (const entry of readdirSync(samples, { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const puzzle = entry.name;
  for (const name of readdirSync(`${samples}/${puzzle}`).filter((file) => file.endsWith(".cpp"))) {
    const source = sample(puzzle, name);
    const [firstLine, verdict] = source.match(/^\/\/ (\w+ [\w.]+):.*/);
    if (firstLine.endsWith("Native only.") || misjudged.test(name)) continue;
    test(`${puzzle}/${name} gets ${verdict}, as from the command`, async ({ judge }) => {
      expect(await judge(puzzle, source)).toBe(verdict);
    });
  }
}

const right = sample("expogo", "ac_crlf.cpp");
/** The right solution to Expogo, after doing something else. */
const after = (statements: string) =>
  `#include <bits/stdc++.h>\n${right.replace("int main() {", `int main() { ${statements}`)}`;

for (const [what, source, obstacle] of [
  ["deep recursion", sample("expogo", "ac_deep_recursion.cpp"), "recursion"],
  ["a caught exception", sample("expogo", "ac_catches.cpp"), "exception"],
  [
    "an exception caught from the library",
    after('try { std::stoi("x"); } catch (...) {}'),
    "exception",
  ],
  [
    "a long that overflows",
    after("volatile long big = 3e9L > 0; if ((big << 31) < 0) return 0;"),
    "long",
  ],
  ["x86 intrinsics", `#include <immintrin.h>\n${after("")}`, "intrinsics"],
  ["pb_ds", `#include <ext/pb_ds/assoc_container.hpp>\n${after("")}`, "gnu"],
  ["a thread", `#include <thread>\n${after("std::thread([] {}).join();")}`, "system"],
]) {
  test(`${what} gets no verdict, but its name and the command`, async ({ judge, page }) => {
    expect(await judge("expogo", source)).toBe(`obstacle.${obstacle}`);
    await expect(page.getByText("blindfold judge expogo solution.cpp")).toBeVisible();
  });
}

for (const [what, source, verdict] of [
  [
    "a long that does not matter",
    'int main() { long n = 1; __builtin_printf("%ld", n); }',
    "WA expogo.badLabel",
  ],
  [
    "a try that nothing throws in",
    after("try { std::vector<int>(1).at(0); } catch (...) {}"),
    "AC expogo.accepted",
  ],
  [
    "GCC's __gcd and __lg",
    after("if (std::__gcd(12, 18) != 6 || std::__lg(9LL) != 3) return 1;"),
    "AC expogo.accepted",
  ],
  [
    "a name that an unused header has",
    "int y1; int main() { return y1 + 3; }",
    "RTE judge.exitStatus",
  ],
  [
    "a long that must match size_t",
    after("if (std::max(sizeof(int), 1UL) != 4) return 1;"),
    "AC expogo.accepted",
  ],
  ["a null pointer", "int* volatile p; int main() { return *p; }", "RTE judge.crashed"],
  ["no main", "int mian() { return 0; }", "CE judge.compileError"],
]) {
  test(`${what} gets ${verdict}`, async ({ judge }) => {
    expect(await judge("expogo", source)).toBe(verdict);
  });
}

test("Semia's heap keeps blocks apart through allocation, growth and reuse", async ({ judge }) => {
  const churn = `
    std::vector<std::vector<int>> lists(40);
    for (int step = 0; step < 4000; ++step) {
      if (step % 97 == 0) lists[step % 40] = std::vector<int>();
      lists[step * step % 37].push_back(step * step % 37);
    }
    for (int index = 0; index < 40; ++index) for (int item : lists[index]) assert(item == index);
    char* text = (char*)std::realloc(std::strcpy((char*)std::calloc(4, 1), "abc"), 5000);
    assert(std::strcmp(text, "abc") == 0);
    struct alignas(256) Aligned { char byte; };
    Aligned* volatile aligned = new Aligned;
    assert((std::size_t)aligned % 256 == 0);`;
  const source = sample("semia", "wa_one_start.cpp").replace("return write_grid", `${churn} $&`);
  expect(await judge("semia", `#include <bits/stdc++.h>\n${source}`)).toBe(
    "WA semia.wrongQuadrant",
  );
});
