import path from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumPath, quietFlags } from "./lib/browsers.js";

const root = path.resolve(import.meta.dirname, "..");

export default defineConfig({
  testDir: path.join(root, "web/tests"),
  testMatch: "*.spec.ts",
  outputDir: path.join(root, "build/test-results"),
  // Playwright would take half the cores, and a test spends much of its time waiting.
  workers: "100%",
  reporter: "list",
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromiumPath(), args: quietFlags },
  },
});
