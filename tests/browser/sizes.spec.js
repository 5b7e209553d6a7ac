// Each size of window has a design of its own.

import { expect, test } from "./fixtures.js";

const link = (route, text) => `#/${route}?q=${encodeURIComponent(text)}`;
const ROOMY = [[1280, 800], [820, 1180], [844, 390]];
const MAIN_SCREENS = [
  "#/cards",
  link("cards", "3388"),
  link("cards", "2 4 8 10"),
  link("cards", "25 50 75 100 3 6 = 952 countdown"),
  link("cards", "1 2 3 4 = 1..100"),
  "#/calculator",
  link("calculator", "level 131"),
  link("calculator", "level 180"),
  "#/calculator?play=run-71",
  "#/practice",
  "#/practice?hands=2448",
  "#/print",
];

test.use({ reducedMotion: "reduce" });

/** Runs in the page: the share of a picture that its largest rectangle with no edge in it takes. */
async function largestBlank(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const { width, height } = image;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, width, height);
  const green = (x, y) => data[4 * (y * width + x) + 1];
  const isFlat = (x, y) => Math.abs(green(x, y) - green(x - 1, y)) < 24 && Math.abs(green(x, y) - green(x, y - 1)) < 24;
  // For each row, the blank run above each pixel is a bar, and a stack finds the largest rectangle under the bars.
  const runs = new Array(width + 1).fill(0);
  let largest = 0;
  for (let y = 1; y < height; y += 1) {
    const open = [];
    for (let x = 1; x <= width; x += 1) {
      runs[x] = x < width && isFlat(x, y) ? runs[x] + 1 : 0;
      let left = x;
      while (open.at(-1)?.run >= runs[x]) {
        const bar = open.pop();
        left = bar.left;
        largest = Math.max(largest, bar.run * (x - left));
      }
      open.push({ left, run: runs[x] });
    }
  }
  return largest / (width * height);
}

for (const fragment of MAIN_SCREENS) {
  test(`${decodeURIComponent(fragment)} leaves no fifth of a roomy window blank`, async ({ user, page }) => {
    await user.open(fragment);
    await expect(page.locator("[data-status=searching], .progress")).toHaveCount(0);
    for (const [width, height] of ROOMY) {
      await page.setViewportSize({ width, height });
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect.soft(await page.evaluate(largestBlank, (await page.screenshot()).toString("base64")), `${width} x ${height}`).toBeLessThan(0.2);
    }
  });
}

test("the empty first screen leads to the dailies, marking, Countdown and the levels", async ({ user, page }) => {
  const ways = { "Today's puzzles": "Daily ten", "Mark homework": "Question 1", "Calculator levels": "Stuck in Calculator", "Solve Countdown": "Pick your six tiles" };
  await user.open();
  for (const [way, text] of Object.entries(ways)) {
    await user.tap(way);
    await expect(page.locator("main")).toContainText(text);
    if (way !== "Solve Countdown") await page.goBack();
  }
  await expect(user.button("Tile 1: empty")).toBeVisible();
});

test("a long recipe has the room of the picture's blank keys, and one slip has one card", async ({ user, page }) => {
  await user.solve("calculator", "level 131");
  await expect(page.locator(".step").nth(7)).toBeInViewport({ ratio: 1 });
  await user.solve("calculator", "start 0 goal 8 moves 3 buttons +2 +4");
  await expect(page.locator(".near")).toHaveCount(1);
});

test("a link is announced only if its rules differ, and an impossible hand is not offered for play", async ({ user }) => {
  await user.solve("cards", "1111");
  await user.expectStatus("impossible");
  await expect(user.result).not.toContainText(/From a link|Play this/);
  await user.solve("cards", "3388 = 22");
  await expect(user.result).toContainText(/From a link.*Play this/);
});

test("a level's page prints its steps and no keys", async ({ user, page }) => {
  await user.open("level/1-131/");
  await user.expectStatus("solved");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(":is(.pill, .key, .switch):visible")).toHaveCount(0);
  await expect(page.locator(".step .chip").last()).toHaveCSS("color", "rgb(0, 0, 0)");
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("the hand and the keypad share their edges, and the other ways need no tap", async ({ user, page }) => {
    await user.solve("cards", "2 4 8 10");
    await expect(page.locator("[data-solution]")).toHaveCount(11);
    await expect(page.locator(".solution.first")).toBeInViewport({ ratio: 1 });
    const [hand, pad] = await Promise.all([".slots", ".pad"].map((it) => page.locator(it).boundingBox()));
    expect([hand.x, hand.width]).toEqual([pad.x, pad.width]);
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.locator("[data-solution]")).toHaveCount(1);
  });

  test("the grid of levels narrows with each digit, and another way becomes the recipe", async ({ user, page }) => {
    await user.open("#/calculator");
    const levels = page.locator(".level-grid button");
    await expect(levels).toHaveCount(399);
    await user.tap("1");
    await expect(levels).toHaveCount(220);
    await user.tap("3");
    await expect(levels).toHaveCount(20);
    await user.tap("Game 1, level 131");
    const other = page.locator(".way-list [data-solution]").first();
    const way = await other.getAttribute("data-solution");
    await other.tap();
    await expect(page.locator(".recipe")).toHaveAttribute("data-solution", way);
  });

  test("Print's options stand beside the preview that they change", async ({ user, page }) => {
    await user.open("#/print");
    await page.getByRole("textbox", { name: "A title of your own" }).fill("Class 3");
    await expect(page.locator(".paper h2").first()).toHaveText("Class 3");
    await expect(user.button("Options")).toHaveCount(0);
  });
});
