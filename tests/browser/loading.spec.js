// How the page gets its code with no service worker: on a first visit, or in a chat app's browser.

import { expect } from "./fixtures.js";
import { expectRelease, test, visit } from "./releases.js";
import { CHROMIUM } from "./tools/chromium.js";

const CACHED = { "cache-control": "max-age=600" };

/** Acts as a host part-way through an upload, which answers with its page for a file that it lacks. */
function sendPageOnceInPlaceOf(file, site) {
  site.headers = CACHED;
  site.quirk = (path) => {
    if (!path.endsWith(file)) return undefined;
    site.quirk = () => undefined;
    return { file: "index.html" };
  };
}

/** Silences the worker, so that the page has to replace it to answer the next puzzle. */
async function expectWorkerIsReplaced(user) {
  const { page } = user;
  await page.workers().at(-1).evaluate(() => (self.onmessage = null));
  await page.evaluate(() => (location.hash = "#/cards?q=1%201%201%201%20factorial"));
  await expect(async () => {
    await page.clock.fastForward(11_000);
    await user.expectStatus("solved", { timeout: 2000 });
    await expect(page.locator("[data-solution]")).toHaveAttribute("data-solution", "(1+1+1+1)!", { timeout: 2000 });
  }).toPass({ timeout: 20_000 });
}

test("nothing large shares the line with the style sheet", async ({ user, page, site }) => {
  const held = [];
  await page.route("**/style.css", (route) => held.push(route));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(() => site.requests.join()).toContain("first-look.js");
  expect(site.requests.filter((path) => /app|worker/.test(path))).toEqual([]);
  await held[0].continue();
  await user.appArrives();
});

test("four cards have their verdict before the solver arrives, and an impossible hand its offers after", async ({ user, page, context }) => {
  const held = [];
  await context.route("**/worker_bg.wasm", (route) => held.push(route));
  await user.solve("cards", "3388");
  await user.expectSolutions("8/(3-8/3)");
  await user.tap("A", "A", "A", "A");
  await expect(user.result).toContainText("No solution");
  await user.expectStatus("searching");

  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await user.expectStatus("impossible");
  await expect(page.locator(".way-out")).toHaveCount(1);
});

test("the solver's wasm is asked for before the page's has all arrived", async ({ page, site }) => {
  site.quirk = (path) => (path.endsWith("app_bg.wasm") ? { file: path, stalls: true } : undefined);
  await page.goto(site.url, { waitUntil: "commit" });
  await expect.poll(() => site.requests.join()).toContain("worker_bg.wasm");
  await expect(page.locator(".static")).toBeVisible();
});

test("an open page replaces its worker without the host", async ({ user, page, site }) => {
  await page.clock.install();
  await visit(user);
  site.close();
  await expectWorkerIsReplaced(user);
});

test("the solver runs where the host's own policy allows only workers from files", async ({ page, site }) => {
  site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await page.goto(`${site.url}#/calculator?q=level%20180`);
  await expect(page.locator("[data-solution]")).toHaveAttribute("data-solution", "1 1 -1");
});

test("a cached page whose build has been deleted gives way to the new release", async ({ user, page, site, publish }) => {
  publish("A");
  site.quirk = (path) => void (site.headers = path === "" ? CACHED : {});
  await visit(user);
  publish("B");
  site.requests = [];
  await visit(user);
  await expectRelease(page, "B");
  expect(site.requests[0], "the first request shows that the page came from the cache").toMatch(/^build-/);
});

test("the app and the solver run on a processor that cannot do wasm SIMD", async ({ playwright, site }) => {
  test.skip(process.arch !== "x64", "only x86's vector instructions can be turned off");
  const browser = await playwright.chromium.launch({ ...CHROMIUM, args: [...CHROMIUM.args, "--js-flags=--no-enable-sse4-1"] });
  const page = await browser.newPage();
  await page.goto(`${site.url}#/calculator?q=level%20180`);
  await expect(page.locator("[data-solution]")).toHaveAttribute("data-solution", "1 1 -1");
  await browser.close();
});

test("a page whose scripts are all missing still says what to do", async ({ page, site }) => {
  site.quirk = (path) => (path.endsWith(".js") ? "cut" : undefined);
  await page.goto(site.url);
  const advice = page.getByText("If nothing happens");
  await expect(advice).toBeHidden();
  await page.locator(".slow").evaluate((it) => it.getAnimations()[0].finish());
  await expect(advice).toBeVisible();
});

for (const file of ["boot.js", "download.js", "app_bg.wasm"]) {
  test(`a web page cached in place of ${file} is reported, and a reload mends it`, async ({ user, page, site }) => {
    sendPageOnceInPlaceOf(file, site);
    await page.goto(`${site.url}#/cards?q=3388`);
    await expect(page.getByRole("alert")).toContainText("could not load");
    await page.waitForLoadState("networkidle");
    await page.reload();
    await user.expectSolutions("8/(3-8/3)");
  });
}

test("a web page cached in place of the solver's wasm is not used", async ({ user, site }) => {
  sendPageOnceInPlaceOf("worker_bg.wasm", site);
  await visit(user);
});

test("a web page cached in place of the solver's script is replaced", async ({ user, page, site }) => {
  sendPageOnceInPlaceOf("worker.js", site);
  await user.open();
  await expect.poll(() => site.requests.filter((path) => path.endsWith("worker.js")).length).toBeGreaterThan(1);
  await page.waitForLoadState("networkidle");
  await user.solve("calculator", "level 180");
  await user.expectSolutions("1 1 -1");
});
