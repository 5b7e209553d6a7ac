// The page of each level and hand: with no script, as the app takes over, and on a later visit.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { expectRelease, test, visit } from "./releases.js";
import { addPage, useSecondServiceWorker } from "./tools/releases.js";

const takenOver = (page) => expect(page.locator("#app > .frame")).toBeVisible({ timeout: 30_000 });
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Keeps a file back until the function that this gives is called. */
async function holdBack(context, file) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await context.route(`**/${file}`, (route) => released.then(() => route.continue()));
  return release;
}

/** Where everything that is read lies, once nothing is moving. */
function layout(page) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await Promise.all(document.getAnimations().map((animation) => animation.finished));
    const parts = document.querySelectorAll("h1, nav a, .card, .target, .machine, .headline, .step, .expression, .working, .way-out, .controls");
    return [...parts].map((part) => [part.className, ...Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)].join(" "));
  });
}

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the front page leads to a level, its neighbour and the other language", async ({ user, page, site }) => {
    const follow = (name) => page.getByRole("link", { name, exact: true }).first().tap();
    await page.goto(site.url);
    await follow("Calculator: The Game, every level solved");
    await follow("179");
    await follow("Next level");
    await expect(page).toHaveTitle("Calculator: The Game, level 180 · Reckon");
    await expect(user.result.locator("[data-solution]")).toHaveAttribute("data-solution", "1 1 -1");
    await expect(page.getByRole("button").or(page.getByRole("switch"))).toHaveCount(0);
    await follow("中文");
    await expect(page).toHaveURL(`${site.url}zh/level/1-180/`);
    await expect(page.getByRole("link", { name: "下一关" })).toBeVisible();
  });
});

for (const path of ["level/2-184/", "zh/24/1-2-3-4/", "24/1-1-1-1/"]) {
  test(`the app takes over from ${path} and nothing moves`, async ({ user, page, context, site }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const release = await holdBack(context, "app_bg.wasm");
    await user.open(path);
    await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 30));
    const [before, title] = [await layout(page), await page.title()];
    release();
    await takenOver(page);
    expect(await layout(page)).toEqual(before);
    await expect(page).toHaveTitle(title);
    await expect(page).toHaveURL(site.url + path);
  });
}

test("a level's page stays until the app has its answer, keeps its ticks, and is there to go Back to", async ({ user, page, context, site }) => {
  const release = await holdBack(context, "worker_bg.wasm");
  await user.open("level/1-180/");
  const steps = page.locator(".recipe input");
  await page.waitForFunction(() => history.state);
  await steps.first().tap();
  await expect(page.locator(".static")).toBeVisible();
  release();
  await takenOver(page);
  await expect(steps.first()).toBeChecked();
  await user.shieldsDown();
  await steps.nth(1).tap();

  await user.tap("More", "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${site.url}level/1-180/`);
  await page.getByRole("switch", { name: "Open with the answer hidden" }).tap();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${site.url}#/calculator?q=level%20180&hide=1`);
  await page.goBack();
  await expect(page).toHaveURL(`${site.url}level/1-180/`);
  await page.reload();
  await takenOver(page);
  await expect(page.locator(".recipe input:checked")).toHaveCount(2);

  await user.tap("Next level");
  await expect(page).toHaveTitle(/level 181/);
  expect(page.url()).toContain(`${site.url}#/calculator?q=`);
});

test("a site with no pages shares a link that needs none", async ({ user, page, site, publish }) => {
  const front = join(publish("A"), "index.html");
  writeFileSync(front, readFileSync(front, "utf8").replace(" data-pages", ""));
  await visit(user);
  await user.tap("More", "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${site.url}#/calculator?q=level%20180`);
});

test("the pages and the lists are accessible", async ({ user, context }) => {
  await holdBack(context, "app_bg.wasm");
  for (const path of ["level/1-131/", "zh/24/1-1-1-1/", "level/"]) {
    await user.open(path);
    expect(await user.axeViolations(), path).toEqual([]);
  }
});

test.describe("a returning visitor", () => {
  test.use({ serviceWorkers: "allow" });

  test("gets the app for any page with the host gone, and their own Hide answers", async ({ user, page, site }) => {
    await user.open("level/1-180/");
    await installed(page);
    const stored = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url));
    expect(stored.filter((url) => url.includes("/level/"))).toEqual([]);
    site.close();

    await page.reload();
    await user.expectSolutions("1 1 -1");
    await page.getByRole("switch", { name: "Hide answers" }).tap();
    await user.open("zh/24/3-3-8-8/");
    await expect(user.result).toContainText("有解");
    await expect(page.locator("[data-solution]")).toHaveCount(0);
    await user.open("level/");
    await takenOver(page);
  });

  test("who holds the service worker from before the pages reads one, and updates", async ({ user, page, site, publish }) => {
    useSecondServiceWorker(publish("A"));
    await visit(user);
    await installed(page);

    addPage(publish("B"), "level/1-180/");
    await user.open("level/1-180/");
    await expectRelease(page, "B");
    await user.tap("Update");
    await expect(page).toHaveURL(/folder\/#\/calculator/);
    await installed(page);
    site.close();
    await user.open("24/3-3-8-8/");
    await expectRelease(page, "B");
    await user.expectSolutions("8/(3-8/3)");
  });
});

test("a language picked on a page outlasts the page and a reload", async ({ user, page }) => {
  await page.route("**/app_bg.wasm", (route) => page.url().includes("/zh/") && route.continue());
  await page.goto(`${user.url}level/1-180/`, { waitUntil: "commit" });
  await page.getByRole("link", { name: "中文" }).tap();
  await expect(user.button("English")).toBeVisible();
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await user.goTo("算24点");
  await page.reload();
  await expect(user.button("English")).toBeVisible();
});
