import { expect, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";

/** Width, height and the scale of text. */
const SIZES = [[320, 568, 1], [568, 320, 1], [844, 390, 1], [820, 1180, 1], [1280, 800, 1], [390, 844, 2]];

test.use({ reducedMotion: "reduce" });

/** Runs in the page: whatever is cut off, spills out of its key, or is too small to tap. */
function layoutFaults(mayScroll) {
  const faults = [];
  const main = document.querySelector("main");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (!mayScroll && main.scrollHeight > main.clientHeight + 1) faults.push("the keypad does not fit");
  for (const element of document.querySelectorAll("main, .scroller, .panel, button, nav a, select")) {
    const { width, height, left, right } = element.getBoundingClientRect();
    const name = element.ariaLabel ?? `${element.className} ${element.textContent.slice(0, 20)}`;
    if (width === 0) continue;
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`off the screen: ${name}`);
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`too wide for its box: ${name}`);
    if (element.matches(".key, .tool") && element.scrollHeight > element.clientHeight + 2) faults.push(`too tall for its key: ${name}`);
    if (element.matches(".key, .tool, .pill, .card, .undo-keys button") && Math.min(width, height) < 43.5) faults.push(`under 44 px: ${name}`);
  }
  return faults;
}

/** Runs in the page: the words and numbers that a line ends in the middle of. */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".unseen, header h1")) continue;
    for (const { 0: word, index } of text.data.matchAll(/−?[a-z\d]+/gi)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 0);
      if (parts.at(-1)?.top > parts[0]?.top + parts[0]?.height / 2) broken.push(word);
    }
  }
  return broken;
}

// Starting the app is the slow part, so each screen is opened once, and then restyled and resized.
for (const [fragment, ...taps] of SCREENS) {
  test(`${[decodeURIComponent(fragment), ...taps].join(" ")} passes axe and fits every size`, async ({ user, page }) => {
    await user.open(fragment);
    await user.tap(...taps);
    await expect(page.locator("[data-status=searching], .progress")).toHaveCount(0);

    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect.soft(await user.axeViolations(), colorScheme).toEqual([]);
    }
    for (const [width, height, textScale] of SIZES) {
      await page.setViewportSize({ width, height });
      await page.evaluate((scale) => (document.documentElement.style.fontSize = scale > 1 ? `${100 * scale}%` : ""), textScale);
      const size = `${width} x ${height}, text x ${textScale}`;
      expect.soft(await page.evaluate(layoutFaults, textScale > 1), size).toEqual([]);
      if (textScale === 1) expect.soft(await page.evaluate(brokenWords), size).toEqual([]);
    }
  });
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("the keyboard alone does a job in every tab", async ({ user, page }) => {
    async function activate(name, key = "Enter") {
      for (let stops = 0; stops < 80; stops += 1) {
        await page.keyboard.press("Tab");
        const focused = await page.evaluate(() => document.activeElement.ariaLabel ?? (document.activeElement.closest("label") ?? document.activeElement).textContent);
        if (focused.startsWith(name)) return page.keyboard.press(key);
      }
      throw new Error(`Tab never reaches ${name}`);
    }
    await user.open();
    await page.keyboard.type("3388");
    await user.expectSolutions("8/(3-8/3)");
    await expect(user.result).toHaveAttribute("aria-live", "polite");
    await activate("Mark");
    await page.keyboard.type("8/(3-8/3)");
    await user.expectStatus("correct");

    await activate("Calculator");
    await activate("Enter a level");
    await page.keyboard.type("10 3 99 1-1");
    for (const name of ["Portal", "hundreds", "units"]) await activate(name);
    await page.keyboard.press("Enter");
    await user.expectSolutions("1 1 -1", "-1 1 1");

    await user.open("#/practice?hands=6666");
    await page.locator("main").focus();
    await expect(user.button("Hint")).toBeVisible();
    await page.keyboard.type("6+6+6+6");
    await expect(user.result).toContainText("That makes 24");

    await activate("Print");
    await activate("Fraction challenges", "Space");
    await expect(page.locator(".star"), "three on the sheet, and again in its key").toHaveCount(6);
  });
});
