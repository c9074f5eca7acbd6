import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.js";

// One worker, so that nothing competes, and one server takes every load.
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  fullyParallel: false,
  workers: 1,
  timeout: 1_800_000,
  reporter: "list",
});
