import { expect, test } from "vitest";
import { catchesExceptions, widenLong } from "./source.ts";

test.each([
  ["long a; unsigned long int b;", "long long a; unsigned long long int b;"],
  ["#define int long\nlong f();", "#define int long long\nlong long f();"],
  ["x = 1L << 40 | 0xFFul | 1'000l;", "x = 1LL << 40 | 0xFFuLL | 1'000LL;"],
  ['scanf("%ld %5lu %lld %lf", p)', 'scanf("%lld %5llu %lld %lf", p)'],
  ["stol(s) < LONG_MAX - __builtin_clzl(n)", "stoll(s) < LLONG_MAX - __builtin_clzll(n)"],
])("a 32-bit long in %j is widened", (source, widened) => {
  expect(widenLong(source)).toBe(widened);
});

test.each([
  "long long a; long int long b; unsigned long\n  long c; long double d = 1.5L;",
  '// long\n/* a long\n way */ puts("so long"); char c = \'"\'; auto s = R"(long)";',
  "int longest = belong + 1LL + along;",
])("%j has no long to widen", (source) => {
  expect(widenLong(source)).toBe(source);
});

test("only a catch in the code catches", () => {
  expect(catchesExceptions("try {} catch(...) {}")).toBe(true);
  expect(catchesExceptions('int catches; // catch\nputs("catch");')).toBe(false);
});
