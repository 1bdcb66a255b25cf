// What the samples leave out: where a browser could easily differ from a contest's machine.
import { spawnSync } from "node:child_process";
import { expect } from "./fixtures.ts";
import { sample, test } from "./judge-tab.ts";

const ALL = "#include <bits/stdc++.h>\nusing namespace std;\n";
const IO = "#include <iostream>\nusing namespace std;\n";
/** Ends with status 3, which shows that it ran. */
const main = (statements = "") => `int main() { ${statements}; return 3; }`;
const RAN = "RTE judge.exitStatus";
const CE = "CE judge.compileError";

function gccTakes(source) {
  const takes = (standard) =>
    spawnSync("g++", [standard, "-w", "-fsyntax-only", "-xc++", "-"], { input: source }).status ===
    0;
  return takes("-std=gnu++20") || takes("-std=gnu++17");
}

for (const [what, source, expected] of [
  ["memset without <cstring>", IO + main("int a[9]; memset(a, 0, 36)"), CE],
  ["INT_MAX without <climits>", IO + main("int a = INT_MAX"), CE],
  ["stringstream without <sstream>", IO + main("stringstream in"), CE],
  ["cout without std", `#include <iostream>\n${main("cout << 1")}`, CE],
  ["a global y1 beside <cmath>", `#include <cmath>\nint y1;${main()}`, CE],
  [
    "a global count beside <algorithm>",
    `#include <algorithm>\n${IO}int count;${main("count++")}`,
    CE,
  ],
  ["max of an int and a long long", IO + main("max(1, 2LL)"), CE],
  ["a misspelt method", IO + main("string s; s.pushback(1)"), CE],
  ["a missing semicolon", "int main() { int a return a; }", CE],
  ["<conio.h>", `#include <conio.h>\n${main()}`, CE],
  [
    "what <iostream> brings along",
    IO + main('uint a = abs(rand()); printf("%c", toupper(a))'),
    RAN,
  ],
  [
    "a global count beside a set",
    `#include <set>\n${IO}int count;${main("count = set<int>().count(1)")}`,
    RAN,
  ],
  ["a main without a type", "main() { return 3; }", RAN],
  ["int64_t beside a long", IO + main("max(int64_t{1}, 2L)"), RAN],
  ["cin into a pointer, as C++17 allowed", IO + main("char s[99]; cin >> s + 1"), RAN],
  ["a variable called concept", main("int concept = 1"), RAN],
  [
    "an initialised array of variable length",
    main("volatile int n = 2; int a[n] = {1}"),
    "obstacle.clang",
  ],
  ["x86 intrinsics", `#include <immintrin.h>\n${main()}`, "obstacle.intrinsics"],
]) {
  test(`${what} gets ${expected}, and GCC agrees`, async ({ judge }) => {
    test.skip(expected === "obstacle.intrinsics" && process.arch !== "x64");
    expect(gccTakes(source)).toBe(expected !== CE);
    expect(await judge("tag", source)).toBe(expected);
  });
}

const MLE = "MLE judge.memoryLimit";
const SOFT = "volatile long double x = 1; for (;;) x = x / 3 + 1";
for (const [what, source, expected, milliseconds] of [
  ["GCC's __gcd and __lg", ALL + main("if (__gcd(12, 18) != 6 || __lg(9LL) != 3) abort()"), RAN],
  ["mt19937's 64-bit result", ALL + main("if ((mt19937()() << 32) >> 32 == 0) abort()"), RAN],
  ["a long double in print", ALL + main("if (to_string(1e18L + 1)[18] != '1') abort()"), RAN],
  ['system("pause")', ALL + main('system("pause")'), RAN],
  [
    "a file that it wrote",
    ALL + main('ofstream("a") << 7; int n; ifstream("a") >> n; assert(n == 7)'),
    RAN,
  ],
  [
    "exit, which skips a local's destructor",
    ALL +
      main(
        "struct A { ~A() { abort(); } } a; [](volatile int n) { if (n) exit(3); cout << n; }(1)",
      ),
    RAN,
  ],
  ["a null pointer", "int* volatile p; int main() { return *p; }", "RTE judge.crashed"],
  ["no main", "int mian() { return 0; }", CE],
  ["a header of its own", `#include "debug.h"\n${main()}`, "obstacle.header"],
  ["a thread", ALL + main("thread([] {}).join()"), "obstacle.system"],
  [
    "a global of 400 MB, barely touched",
    `int a[100'000'000];${main("volatile int n = 9; a[n] = a[n + n]")}`,
    RAN,
  ],
  ["a vector of 1.6 GB of zeros", ALL + main("vector<int> v(4e8); cerr << v[rand() % 9]"), MLE],
  ["a vector of 1.2 GB of ones", ALL + main("vector<int> v(3e8, 1); cerr << v[rand() % 9]"), MLE],
  ["an endless loop of long doubles", main(SOFT), "obstacle.arithmetic", 500],
  ["Python's sys.maxsize", "import sys\nsys.exit(3 * (sys.maxsize > 10**18))", RAN],
  [
    "Python's thread for a deep stack",
    "import os, threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: os._exit(3)).start()",
    RAN,
  ],
  ["Python's range past 32 bits", "print(len(range(10**10)))", "obstacle.wordSize"],
  ["Python's lists without end", "a = []\nwhile True: a.append([1] * 10**6)", MLE],
  ["Python's numpy", "import numpy", "obstacle.module"],
  [
    "Python's loop that swallows errors",
    "while True:\n  try: input()\n  except Exception: pass",
    "TLE judge.timeLimit",
    300,
  ],
]) {
  test(`${what} gets ${expected}`, async ({ judge }) => {
    expect(await judge("tag", source, milliseconds)).toBe(expected);
  });
}

test("each test finds Python as a new process would", async ({ judge }) => {
  const before = `
import builtins, decimal, os, sys
assert not hasattr(builtins, "seen") and not os.path.exists("seen") and "seen" not in globals()
assert sys.getrecursionlimit() < 2000 and decimal.getcontext().prec == 28
seen = builtins.seen = open("seen", "w")
sys.setrecursionlimit(9000)
decimal.getcontext().prec = 50
sys.stdin, sys.stdout = open(0), open(1, "w")
`;
  expect(await judge("expogo", before + sample("expogo", "ac_readline.py"))).toBe(
    "AC expogo.accepted",
  );
});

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
