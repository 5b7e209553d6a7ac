import { defineConfig } from "@playwright/test";
import { CHROMIUM } from "./tools/chromium.js";

export default defineConfig({
  outputDir: "../../target/test-results",
  fullyParallel: true,
  forbidOnly: true,
  // One more than two cores, as many tests wait out the guard against double taps.
  workers: 3,
  reporter: [["list"], ["./tools/skipped-reporter.js"]],
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 15_000,
  },
});
