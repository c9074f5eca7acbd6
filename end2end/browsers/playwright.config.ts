import { defineConfig } from "@playwright/test";

// Playwright only runs these tests. WebDriver works the browsers.
export default defineConfig({
  outputDir: "../test-results",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  projects: [{ name: "firefox" }, { name: "webkit" }],
});
