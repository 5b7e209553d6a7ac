// For the tests of loading, offline use and updates, which need more than one release.

import { expect, test as base } from "./fixtures.js";
import { makeRelease } from "./tools/releases.js";

export const test = base.extend({
  /** Makes a named release, puts it on the host in place of the last, and returns its folder. */
  publish: async ({ site }, use, testInfo) => {
    await use((name, environment) => (site.folder = makeRelease(testInfo.outputPath(name), name, environment)));
  },
});

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

export async function expectRelease(page, name) {
  await expect(page.locator("html")).toHaveCSS("--release", name);
}

/** Loads the page afresh, as on another day, and has its worker solve a level. */
export async function visit(user) {
  await user.page.goto("about:blank");
  await user.solve("calculator", "level 180");
  await user.expectSolutions("1 1 -1");
}
