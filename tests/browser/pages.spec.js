// The page of each level and hand: with no script, as the app takes over, and on a later visit.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "./fixtures.js";
import { expectRelease, installed, test, visit } from "./releases.js";
import { addPage, makeSiteAt, useServiceWorker } from "./tools/releases.js";
import { expectUnnoticedTakeover, holdBack } from "./written-pages.js";

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the front page leads to a level, its neighbour and the other language", async ({ user, page, site }) => {
    const follow = (name) => page.getByRole("link", { name, exact: true }).first().tap();
    await page.goto(site.url);
    await follow("All levels");
    await follow("179");
    await follow("Next level");
    await expect(page).toHaveTitle("Calculator: The Game, level 180 · Reckon");
    await expect(user.result.locator("[data-solution]")).toHaveAttribute("data-solution", "1 1 -1");
    await expect(page.getByRole("button").or(page.getByRole("switch"))).toHaveCount(0);
    await follow("中文");
    await expect(page).toHaveURL(`${site.url}zh/level/1-180/`);
    await expect(page.getByRole("link", { name: "下一关" })).toBeVisible();
  });

  test("each goal of a level opens to its steps", async ({ page, site }) => {
    await page.goto(`${site.url}level/2-199/`);
    await page.locator("summary", { hasText: "9933" }).tap();
    await expect(page.locator(".recipe:visible .made").last()).toHaveText("9933");
  });

  test("a hand is found a card at a time, and one with no solution is marked", async ({ page, site }) => {
    await page.goto(`${site.url}24/`);
    await page.getByRole("link", { name: "Lowest card: 3" }).tap();
    await page.getByText("3 4", { exact: true }).tap();
    await expect(page.getByRole("link", { name: "3 4 6 7: no solution" })).toHaveClass("impossible");
    await page.getByRole("link", { name: "3 4 6 Q", exact: true }).tap();
    await expect(page).toHaveURL(`${site.url}24/3-4-6-12/`);
  });
});

for (const [width, height] of [[320, 568], [1280, 800]]) {
  for (const path of ["level/2-184/", "level/1-131/", "zh/24/1-2-3-4/", "24/1-1-1-1/"]) {
    test(`the app takes over from ${path} at ${width} px, and nothing moves or goes`, async ({ user, page, context, site }) => {
      await page.setViewportSize({ width, height });
      const release = await holdBack(context, "app_bg.wasm");
      await user.arrive(path);
      await page.locator(".scroller").evaluate((scroller) => scroller.scrollTo(0, 30));
      const title = await page.title();
      await expectUnnoticedTakeover(user, release);
      await expect(page).toHaveTitle(title);
      await expect(page.locator(".about h2")).toHaveText(title.split(" · ")[0]);
      await expect(page).toHaveURL(site.url + path);
    });
  }
}

test("the goal that was opened, its ticks and the keyboard's focus carry over", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive("level/2-199/");
  await page.locator("summary", { hasText: "9933" }).tap();
  await page.locator(".recipe:visible input").nth(1).tap();
  await page.keyboard.press("Tab");
  await user.button("Try it").focus();
  release();
  await user.appArrives();
  await expect(page.locator(".recipe .made").last()).toHaveText("9933");
  await expect(page.locator(".recipe input:checked")).toHaveCount(2);
  await expect(user.button("Try it")).toBeFocused();
});

test("the canonical link of a site with an address goes when its puzzle does", async ({ user, page, site }, testInfo) => {
  test.slow();
  site.folder = makeSiteAt(site.url, testInfo.outputPath("site"));
  const canonical = page.locator("link[rel=canonical], meta[property='og:url']");
  await user.open();
  await expect(canonical).toHaveCount(0);
  await expect(page.locator("link[hreflang=x-default]")).toHaveAttribute("href", site.url);
  await user.open("level/1-180/");
  await expect(canonical.last()).toHaveAttribute("href", `${site.url}level/1-180/`);
  await user.tap("Next level");
  await expect(page).toHaveTitle(/level 181/);
  await expect(canonical).toHaveCount(0);
});

test("an address that has no page leads to its puzzle, or else to the front page", async ({ user, page, site }) => {
  await user.open("24/8-3-8-3/");
  await user.expectSolutions("8/(3-8/3)");
  await user.open("zh/level/180");
  await user.expectSolutions("1 1 -1");
  await expect(user.button("English")).toBeVisible();
  await page.goto(`${site.url}no/such/page`);
  await page.locator(".settled").getByRole("link", { name: "Open Reckon" }).tap();
  await user.appArrives();
});

test("a level's page stays until the app has its answer, keeps its ticks, and is there to go Back to", async ({ user, page, context, site }) => {
  const release = await holdBack(context, "worker_bg.wasm");
  await user.arrive("level/1-180/");
  const steps = page.locator(".recipe input");
  await page.waitForFunction(() => history.state);
  await steps.first().tap();
  await expect(page.locator(".static")).toBeVisible();
  release();
  await user.appArrives();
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
  await user.appArrives();
  await expect(page.locator(".recipe input:checked")).toHaveCount(2);

  await user.tap("Next level");
  await expect(page).toHaveTitle(/level 181/);
  expect(page.url()).toContain(`${site.url}#/calculator?q=`);
});

test("a site with no pages shares a link that needs none", async ({ user, page, site, publish }) => {
  const front = join(publish("A"), "index.html");
  writeFileSync(front, readFileSync(front, "utf8").replace(' data-page="front"', ""));
  await visit(user);
  await user.tap("More", "Share");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${site.url}#/calculator?q=level%20180`);
});

test("the pages and the lists are accessible", async ({ user, context }) => {
  await holdBack(context, "app_bg.wasm");
  for (const path of ["", "level/2-199/", "zh/24/1-1-1-1/", "level/", "24/"]) {
    await user.arrive(path);
    expect(await user.axeViolations(), path).toEqual([]);
  }
});

test.describe("a returning visitor", () => {
  test.use({ serviceWorkers: "allow" });

  test("gets the app for any page with the host gone, and their own Hide answers", async ({ user, page, site }) => {
    await user.open("level/1-180/");
    await installed(page);
    const stored = await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).map((it) => it.url));
    expect(stored.filter((url) => url.includes("/level/1"))).toEqual([]);
    site.close();

    await page.reload();
    await user.expectSolutions("1 1 -1");
    await page.getByRole("switch", { name: "Hide answers" }).tap();
    await user.open("zh/24/3-3-8-8/");
    await expect(user.result).toContainText("有解");
    await expect(page.locator("[data-solution]")).toHaveCount(0);
    await user.arrive("zh/level/");
    await page.getByRole("link", { name: "131", exact: true }).first().tap();
    await expect(page).toHaveURL(/level\/1-131\/|calculator/);
    await expect(page.getByRole("heading", { name: "第 131 关攻略" })).toBeVisible();
    await user.open("zh/#/print");
    await expect(page.locator(".paper").first()).toBeVisible();
  });

  for (const version of [2, 3]) {
    test(`who holds service worker ${version} reads a page of the next release, and updates`, async ({ user, page, site, publish }) => {
      useServiceWorker(publish("A"), version);
      await visit(user);
      await installed(page);

      addPage(publish("B"), "zh/");
      await user.open("zh/");
      await expectRelease(page, "B");
      await Promise.all([page.waitForEvent("load"), user.tap("更新")]);
      await installed(page);
      site.close();
      await user.open("24/3-3-8-8/");
      await expectRelease(page, "B");
      await user.expectSolutions("8/(3-8/3)");
    });
  }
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
