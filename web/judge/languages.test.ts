import { expect, test } from "vitest";
import { languageOf } from "./languages.ts";

test.each([
  ["#include<cstdio>\nvoid print(int);", "cpp"],
  ["signed main()\n{ print(1); }", "cpp"],
  ["# include the edges\n# define a step\nprint(0)", "python"],
  ["def main():\n    seen = {}\n", "python"],
  ["from sys import stdin", "python"],
  ["import java.util.*;\nclass Main {}", "java"],
  ["class A { public static void main(String[] a) { System.out.print(1); } }", "java"],
  ["cells = [0] * 9", "python"],
  ["x = 1;", undefined],
])("%j is %s", (source, language) => {
  expect(languageOf(source)).toBe(language);
});
