// One tap, one action: every key that changes the screen, double-tapped by touch.

import { expect, test } from "./fixtures.js";

const link = (route, text) => `#/${route}?q=${encodeURIComponent(text)}`;
/** A key that only leads to the next one under test. */
const once = (name) => ({ once: name });

/** Each walk: where to open, and the keys to double-tap in turn. */
const WALKS = {
  sheets: ["#/cards", "Help", "Close", "Game: 24", /^Custom/, "Done", /^Try /, "Share", "Close", "Game: Custom", /^Krypto/],
  panels: [link("cards", "1111"), "With a factorial?", "Keep its rules", "Type", "Cancel", "Type", "Done", "Check"],
  "hidden answers": [`${link("cards", "3388")}&hide=1`, "Answer"],
  countdown: ["#/cards", "Game: 24", /^Countdown/, ...["25", "50", "75", "100", "3"].map(once), "6", once("7"), "OK"],
  "the calculator's editor": ["#/calculator", "Enter my own", ...["2", "Next", "Next", "0", "+", "1"].map(once), "Solve", "Edit"],
  "a level": [link("calculator", "level 180"), "Next level", "Try it"],
  "a set": ["#/practice?hands=3388,A555", "Answer", "Next hand", "Skip", "All modes", /^Daily ten/, "Skip", "All modes"],
  "timed play": ["#/practice", /^Sprint/, "Start", "Skip", "All modes", /^Countdown/, "Start", /^Declare/, "All modes"],
  lessons: ["#/practice", /^Learn/, /^Through a fraction/],
  "a duel": ["#/practice", /^Duel/, "Gentle", "Slap!", "Give up", "Next hand", "Pause"],
  print: ["#/print?hands=3388", "My sheet", "Shuffle", "Options", "Done"],
};

/** Runs in the page: counts the touches that land on a shield, and so on no control. */
function countShielded() {
  window.shielded = 0;
  addEventListener("pointerdown", ({ target }) => (window.shielded += target.closest(".shield") ? 1 : 0), true);
}

for (const [name, [fragment, ...keys]] of Object.entries(WALKS)) {
  test(`a double tap acts once in ${name}`, async ({ user, page }) => {
    await page.addInitScript(countShielded);
    await user.open(fragment);
    for (const key of keys) {
      if (key.once) {
        await user.tap(key.once);
        continue;
      }
      // Shuffle replaces nothing until there is a sheet.
      await expect(page.locator("[data-scene*=dealing]")).toHaveCount(0);
      const before = await page.evaluate(() => window.shielded);
      await user.doubleTap(key);
      expect((await page.evaluate(() => window.shielded)) - before, String(key)).toBe(1);
    }
  });
}

test("a repeated card is instant", async ({ user }) => {
  await user.open();
  await user.doubleTap("3");
  await user.doubleTap("8");
  await user.expectSolutions("8/(3-8/3)");
});
