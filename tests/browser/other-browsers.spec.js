// A short run in WebKit, which iPhones use, and in Firefox.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, freePort, test } from "./fixtures.js";
import { withFirefox, withWebKit } from "./tools/drivers.js";

test.describe.configure({ timeout: 180_000 });

async function solveBothPuzzles(driver, site) {
  const expectInPage = (expression) => expect.poll(() => driver.run(`return ${expression}`), { timeout: 30_000 });
  const solution = "document.querySelector('[data-status=solved] [data-solution]')?.dataset.solution";

  // The wasm is held back, so the first answer comes from its page.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.delay = (path) => path.endsWith("app_bg.wasm") && released;
  await driver.open(site.url);
  for (const rank of "3388") await driver.click(`//*[contains(@class, "pad")]//button[.="${rank}"]`);
  await expectInPage(solution).toBe("8/(3-8/3)");
  await expectInPage("document.querySelectorAll('.static').length").toBe(1);
  release();
  await expectInPage("document.querySelectorAll('.static').length").toBe(0);
  await expectInPage(solution).toBe("8/(3-8/3)");
  writeFileSync(test.info().outputPath("cards.png"), await driver.screenshot(), "base64");

  await expectInPage("navigator.serviceWorker.controller?.state").toBe("activated");
  site.close();
  await driver.open(`${site.url}24/1-2-3-4/#/calculator?q=level%20180`);
  await expectInPage(solution).toBe("1 1 -1");
}

test("WebKit solves a hand before the app has come, and then a level offline", async ({ site }) => {
  test.skip(["WebKitWebDriver", "xvfb-run"].some((name) => spawnSync("which", [name]).status !== 0), "WebKitWebDriver is not installed");
  await withWebKit(await freePort(), (driver) => solveBothPuzzles(driver, site));
});

test("Firefox solves a hand before the app has come, and then a level offline", async ({ site }) => {
  test.skip(!process.env.FIREFOX, "Firefox is not installed");
  await withFirefox(process.env.FIREFOX, (driver) => solveBothPuzzles(driver, site));
});
