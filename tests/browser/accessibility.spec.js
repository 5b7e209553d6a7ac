import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";

const link = (route, text) => `#/${route}?q=${encodeURIComponent(text)}`;

/** Each screen: where to open, and what to tap. */
const SCREENS = [
  ["#/cards"],
  [link("cards", "2 4 8 10"), "10 other ways"],
  [link("cards", "25 50 75 100 3 6 = 175 countdown")],
  [link("cards", "1/2 -3 7 9999 11 12 13 5 = 100"), /^Game:/],
  [`${link("cards", "3388")}&hide=1`, "Hint", "Share"],
  [link("cards", "1555 whole")],
  [link("cards", "1555"), "Check", "5", "×", "5", "−", "1"],
  [link("cards", "1 2 z")],
  ["#/cards", "Game: 24", /^Krypto/, "19", "11"],
  ["#/calculator", "1", "4", "2"],
  ["#/calculator", "Enter my own", "1", "Next", "Next", "0", "+", "5", "Portal", "hundreds", "units"],
  ["#/calculator", "Enter my own", "Next", "More"],
  ["#/calculator", "Enter my own", "A word"],
  ["#/calculator", "Enter my own", "Portal", "hundreds"],
  ["#/calculator", "A word", "L"],
  [link("calculator", "level 2-120"), /^Game 2, level 120/],
  [link("calculator", "level 192")],
  ["#/calculator", "All levels", "New"],
  ["#/calculator?play=run-71", "Hint"],
  ["#/calculator?play=daily-21000", "Hint", "Give up and see the answer"],
  [`${link("calculator", "level 2-200")}&hide=1`, "Hint"],
  [link("calculator", "start 0 goal 56 moves 3 buttons +1 +5")],
  [link("calculator", "level 155"), "More", "Edit", /^Change Store/],
  [link("calculator", "level 2-199"), "All solutions"],
  [link("calculator", "level 155"), "Try it", "Hint"],
  [link("calculator", "level 2-184"), "Try it", "Sort>", "Lock"],
  [link("calculator", "start 99 goal 10 moves 3 buttons 1 -1"), "More", "Type"],
  ["#/practice"],
  ["#/practice", /^Free play/, /^Card 1/, "+", "Hint"],
  ["#/practice?hands=6666", "Card 1: 6", "+", "Card 2: 6", "+", "Card 3: 6", "+", "Card 4: 6"],
  ["#/practice?hands=-3.0.12.7.5&game=custom,size_5,powers_on,roots_on,factorial_on,join_on,point_on"],
  ["#/practice?hands=3388,A555", "Answer", "Next hand", "Answer", "See the score"],
  ["#/practice", /^Sprint/, "Start"],
  ["#/practice", /^Lessons/],
  ["#/practice", /^Lessons/, /^Through a fraction/],
  ["#/practice", /^Countdown/, "No clock", "Start"],
  ["#/practice", /^Countdown/, "Start", /^Card 1/, "+", /^Card 2/, /^Declare/],
  ["#/practice", /^Daily ten/, "Answer", "All modes", "Progress"],
  ["#/practice", "Progress", "Backup"],
  ["#/practice", /^Start here/],
  ["#/practice", "Earlier days"],
  ["#/practice", /^Countdown/, "Play along with TV", "Enter the tiles", "25"],
  ["#/practice", /^Duel/],
  ["#/practice", /^Duel/, "Two players, one screen"],
  ["#/practice", /^Duel/, "Gentle", "Slap!", "Give up"],
  ["#/practice", /^Duel/, "Gentle", "Pause"],
  ["#/print"],
  ["#/print?hands=3388,A555&b=2266,1234", "Options"],
  ["#/print", "Shuffle"],
  ["#/print", "Help"],
];

const EVERY_SCREEN_MS = SCREENS.length * 10_000;

async function onEachScreen(user, inspect) {
  for (const [fragment, ...taps] of SCREENS) {
    await user.page.goto(`${user.url}manifest.json`);
    await user.page.evaluate(() => localStorage.clear());
    await user.open(fragment);
    await user.tap(...taps);
    await expect(user.page.locator("[data-status=searching], .progress")).toHaveCount(0);
    await inspect(`${decodeURIComponent(fragment)} ${taps.join(" ")}`);
  }
}

test.use({ reducedMotion: "reduce" });

for (const colorScheme of ["light", "dark"]) {
  test(`no screen has an axe violation in the ${colorScheme} theme`, async ({ user, page }) => {
    test.setTimeout(EVERY_SCREEN_MS);
    await page.emulateMedia({ colorScheme });
    await onEachScreen(user, async (screen) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), screen).toEqual([]);
    });
  });
}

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
    if (element.matches(".key, .tool, .pill, .card") && Math.min(width, height) < 43.5) faults.push(`under 44 px: ${name}`);
  }
  return faults;
}

for (const [width, height, textScale] of [[320, 568, 1], [568, 320, 1], [844, 390, 1], [1280, 800, 1], [390, 844, 2]]) {
  test(`nothing is clipped at ${width} x ${height} with text at ${100 * textScale}%`, async ({ user, page }) => {
    test.setTimeout(EVERY_SCREEN_MS);
    await page.setViewportSize({ width, height });
    await onEachScreen(user, async (screen) => {
      await page.evaluate((scale) => (document.documentElement.style.fontSize = `${100 * scale}%`), textScale);
      expect.soft(await page.evaluate(layoutFaults, textScale > 1), screen).toEqual([]);
    });
  });
}

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("the keyboard alone does a job in every tab", async ({ user, page }) => {
    async function activate(name, key = "Enter") {
      for (let stops = 0; stops < 80; stops += 1) {
        await page.keyboard.press("Tab");
        const focused = await page.evaluate(() => document.activeElement.ariaLabel ?? (document.activeElement.closest("label") ?? document.activeElement).textContent);
        if (focused === name) return page.keyboard.press(key);
      }
      throw new Error(`Tab never reaches ${name}`);
    }
    await user.open();
    await page.keyboard.type("3388");
    await user.expectSolutions("8/(3-8/3)");
    await expect(user.result).toHaveAttribute("aria-live", "polite");
    await activate("Check");
    await page.keyboard.type("8/(3-8/3)");
    await user.expectStatus("correct");

    await activate("Calculator");
    await activate("Enter my own");
    await page.keyboard.type("10 3 99 1-1");
    for (const name of ["Portal", "hundreds", "units"]) await activate(name);
    await page.keyboard.press("Enter");
    await user.expectSolutions("1 1 -1");

    await user.open("#/practice?hands=6666");
    await page.locator("main").focus();
    await expect(user.button("Hint")).toBeVisible();
    await page.keyboard.type("1+2+3+4");
    await expect(user.result).toContainText("That makes 24");

    await activate("Print");
    await activate("Options");
    await activate("Fraction challenges", "Space");
    await expect(page.locator(".star")).toHaveCount(3);
  });
});
