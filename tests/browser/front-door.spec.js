// The front page and its links, with the wasm held back, and then as the app arrives.

import { expect, test } from "./fixtures.js";
import { expectUnnoticedTakeover, holdBack } from "./written-pages.js";

const cardsOn = (page) => page.locator(".slots > :not(.vacant)").evaluateAll((cards) => cards.map((card) => card.ariaLabel.split(/[:：] ?/)[1]).join(" "));
const expectCards = (page, cards) => expect.poll(() => cardsOn(page)).toBe(cards);

/** Notes in `window.glimpses` how the written page looked in each frame that showed it. */
function watchFrames() {
  window.glimpses = [];
  const look = () => {
    const frame = document.querySelector(".static .frame");
    if (frame?.checkVisibility()) window.glimpses.push(frame.querySelector("h1")?.textContent + (frame.querySelector("[data-solution]") ? " answer" : ""));
    requestAnimationFrame(look);
  };
  look();
}
const glimpses = (page) => page.evaluate(() => [...new Set(window.glimpses)]);

for (let taps = 0; taps <= 4; taps += 1) {
  test(`the app arrives after ${taps} taps, and nothing moves or is lost`, async ({ user, page, context, site }) => {
    const [release, cards] = [await holdBack(context, "app_bg.wasm"), ["Q", "2", "8", "3"]];
    await user.arrive();
    await user.tap(...cards.slice(0, taps));
    await expectCards(page, cards.slice(0, taps).join(" "));
    if (taps === 4) await user.expectStatus("solved");
    await expectUnnoticedTakeover(user, release);
    await user.tap(...cards.slice(taps));
    await expectCards(page, "Q 2 8 3");
    await user.expectStatus("solved");
    expect(site.requests.filter((path) => path.endsWith("app_bg.wasm"))).toHaveLength(1);
  });
}

test("the example, Backspace and a further hand all work first, on a desktop too", async ({ user, page, context }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await user.tap("Try 1 2 4 6");
  await user.expectStatus("solved");
  await user.tap("8", "3", "9", "⌫", "8", "3");
  await user.expectSolutions("8/(3-8/3)");
  await user.tap("A", "A", "A", "A");
  await user.expectStatus("impossible");
  await expectUnnoticedTakeover(user, release);
});

test("a hand's own page takes the next hand", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive("zh/24/3-3-8-8/");
  await user.tap("5", "5", "A", "5");
  await user.expectSolutions("5*(5-1/5)");
  await expectUnnoticedTakeover(user, release);
  await expect(page).toHaveURL(/folder\/#\/cards\?q=5/);
});

test("a tap that needs the app waits and is carried out, unless another has followed it", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await user.tap("3", "Help");
  await user.goTo("Print");
  await expect(page.locator("[data-waiting]")).toHaveText("Print");
  release();
  await expect(page.locator(".paper").first()).toBeVisible({ timeout: 30_000 });
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await user.goTo("Cards");
  await expectCards(page, "3");
});

test("taps after one on a card wait with it in order, and a setting waits whatever follows", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await page.getByRole("link", { name: "中文" }).tap();
  await user.tap("Dark theme", "3", "3", "8", "8", "Card 2: 3", "5");
  await expectCards(page, "3 3 8 8");
  release();
  await expect(user.button("English")).toBeVisible({ timeout: 30_000 });
  await expectCards(page, "3 5 8 8");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("another link, opened before the app has come, gets none of the earlier presses", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive("#/cards?q=3388");
  await user.tap("⌫", "9");
  await page.goto(`${user.url}#/cards?q=1555`);
  await expect(page.locator(".static")).toBeHidden();
  release();
  await user.expectSolutions("5*(5-1/5)");
});

test("Hide answers holds before the app and after it", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await page.getByRole("switch").tap();
  await user.tap("3", "3", "8", "8");
  await user.expectStatus("solved");
  await expect(page.locator("[data-solution]")).toBeHidden();
  await expect(page.getByRole("switch")).toBeChecked();
  release();
  await expect(user.button("Hint")).toBeVisible({ timeout: 30_000 });
});

test("what is typed before the app arrives is read by it, once", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await page.keyboard.type("10 12 1 2 ");
  await expect(page.locator(".reading[data-waiting]")).toBeVisible();
  release();
  await user.appArrives();
  await expectCards(page, "10 Q A 2");
});

test("a key that is held down as the app arrives is still pressed", async ({ user, page, context }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await user.button("7").hover();
  await page.mouse.down();
  release();
  await page.waitForFunction(() => history.state);
  await page.mouse.up();
  await user.appArrives();
  await expectCards(page, "7");
});

test("four taps still get their answer if its page is missing", async ({ user, page, context, site }) => {
  site.quirk = (path) => (path.startsWith("24/") ? "cut" : undefined);
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive();
  await user.tap("3", "3", "8", "8");
  await expect(page.locator(".reading[data-waiting]")).toBeVisible();
  release();
  await user.expectSolutions("8/(3-8/3)");
});

const LINKS = {
  "#/cards?q=8383": "8/(3-8/3)",
  "#/cards?q=a%205%205%205": "5*(5-1/5)",
  "#/cards?q=1%205%205%205%20%3D%2024": "5*(5-1/5)",
  "#/calculator?q=level%20180": "1 1 -1",
};
for (const [link, solution] of Object.entries(LINKS)) {
  test(`${link} is answered from its page`, async ({ user, page, context }) => {
    await page.addInitScript(watchFrames);
    const release = await holdBack(context, "app_bg.wasm");
    await user.arrive(link);
    await user.expectSolutions(solution);
    await expectUnnoticedTakeover(user, release);
    expect(await glimpses(page)).toEqual(["Reckon answer"]);
  });
}

test("the address that the app shows for a level is answered from its page too", async ({ user, page, context }) => {
  await user.solve("calculator", "level 2-184");
  await expect(page).toHaveURL(/start/);
  const address = page.url();
  await page.goto(`${user.url}manifest.json`);
  await page.evaluate(() => localStorage.clear());
  await holdBack(context, "app_bg.wasm");
  await page.goto(address);
  await expect(page.locator(".static .level-name")).toContainText("Level 184");
});

for (const link of ["#/cards?q=3388&hide=1", "#/cards?q=3388%20whole", "#/cards?q=3%203%208%208%20%3D%2025", "#/calculator?q=level%20999", "?cards=1234", "#/print"]) {
  test(`${link} shows no written page`, async ({ user, page, context }) => {
    await page.addInitScript(watchFrames);
    const release = await holdBack(context, "app_bg.wasm");
    await page.goto(user.url + link);
    await expect(page.locator(".splash")).toBeVisible();
    release();
    await user.appArrives();
    expect(await glimpses(page)).toEqual([]);
  });
}

test("a returning visitor sees no written page, and their own theme from the start", async ({ user, page, context }) => {
  await user.open();
  await page.getByRole("switch").tap();
  await user.tap("Dark theme", "中文");
  await page.addInitScript(watchFrames);
  await holdBack(context, "app_bg.wasm");
  for (const path of ["24/3-3-8-8/", "", "level/1-180/", "#/cards?q=3388"]) {
    await page.goto(user.url + path);
    await expect(page.locator(".splash")).toBeVisible();
    await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
    expect(await glimpses(page), path).toEqual([]);
  }
});

test.describe("a browser that asks for Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("gets the Chinese front page at the site's own address, and never the English", async ({ user, page, context }) => {
    await page.addInitScript(watchFrames);
    const release = await holdBack(context, "app_bg.wasm");
    await user.arrive();
    await user.tap("3", "3", "8", "8");
    await user.expectSolutions("8/(3-8/3)");
    await expectUnnoticedTakeover(user, release);
    expect(await glimpses(page)).toEqual(["算一算", "算一算 answer"]);
  });
});

test("the Chinese front page keeps its language and its address in an English browser", async ({ user, page, context, site }) => {
  const release = await holdBack(context, "app_bg.wasm");
  await user.arrive("zh/");
  await expectUnnoticedTakeover(user, release);
  await expect(page).toHaveURL(`${site.url}zh/#/cards`);
  await expect(page.getByRole("link", { name: "全部牌型" })).toHaveAttribute("href", `${site.url}zh/24/`);
});
