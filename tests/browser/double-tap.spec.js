// One press, one action: a second tap or keystroke, soon or late, leaves what the first one left.

import { expect, test } from "./fixtures.js";

const link = (route, text) => `#/${route}?q=${encodeURIComponent(text)}`;
/** A key that only leads to the next one under test. */
const once = (name) => ({ once: name });
/** A key whose place then holds nothing that acts, so that even a slow second tap is harmless. */
const slow = (name) => ({ slow: name });
const A_MOVE = [/^Tile 1/, "+", /^Tile 2/].map(once);

/** Each walk: where to open, and the keys to double-tap in turn. */
const WALKS = {
  dialogs: ["#/cards", "Help", "Close", "Game: 24", /^Custom/, "Done", /^Try /, "Share", "Close", "Game: Custom", /^Krypto/],
  panels: [link("cards", "1111"), "With a factorial?", "Keep its rules", "Type", "Cancel", "Type", "Done", "Mark", once("1"), slow("Finished"), slow("Next question")],
  "hidden answers": [`${link("cards", "3388")}&hide=1`, "Answer"],
  countdown: ["#/cards", "Game: 24", /^Countdown/, ...["25", "50", "75", "100", "3"].map(once), "6", once("7"), once("5"), "2"],
  "the calculator's editor": ["#/calculator", "Enter a level", ...["2", "Next", "Next", "0", "+", "1"].map(once), "Solve", once("More"), "Edit"],
  "a level": [link("calculator", "level 180"), "Next level", "Try it"],
  "a set": ["#/practice?hands=3388,A555", ...["Answer", "Next hand", "Answer", "See the score", "Play again"].map(slow), "All modes", /^Daily ten/],
  "timed play": ["#/practice", /^Sprint/, slow("Start"), "Skip", "All modes", /^Countdown/, slow("Start"), ...A_MOVE, "Declare", slow(/^Declare \d/), slow("Next round")],
  "a daily round": ["#/practice", "Earlier days", slow(/^Daily round/), ...A_MOVE, /^Declare/, "Another try", slow("Time me")],
  television: ["#/practice", /^Countdown/, once("Play along with TV"), slow("Enter the tiles"), ..."123456789".split("").map(once), slow("Start"), slow("Correct it")],
  lessons: ["#/practice", /^Learn/, /^24 with the whole deck/, slow("Try five hands")],
  "a duel": ["#/practice", /^Duel/, "Gentle", "Slap!", slow("Give up"), slow("Next hand"), "Pause"],
  print: ["#/print?hands=3388", "My sheet", "Shuffle", "Options", "Done"],
};

/** What is on show and all that is stored, but for the clocks and the device's name. */
async function stateOf(page) {
  await page.waitForFunction(() => !document.querySelector("[data-scene*=dealing], [data-status=searching]"));
  return page.evaluate(() => ({
    scenes: [...document.querySelectorAll("[data-scene]")].map((it) => it.getAttribute("data-scene")),
    stored: Object.entries(localStorage).sort().join("\n").replace(/,?"(\w+_ms|touched_at|device)":\w+/g, ""),
    hasClock: document.querySelector("[role=timer]") !== null,
  }));
}

/** Presses that carry the time at which they were made, however slowly this machine delivers them. */
async function pressesOn(page) {
  const session = await page.context().newCDPSession(page);
  return {
    /** Gives a function that touches where `button` is now. */
    async touch(button) {
      await button.tap({ trial: true });
      const { x, y, width, height } = await button.boundingBox();
      return async (at) => {
        const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: at / 1000 });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: (at + 20) / 1000 });
      };
    },
    key: (key) => (at) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, timestamp: at / 1000 }),
  };
}

/** Presses, again 100 ms later and, if `alsoSlowly`, again 500 ms later. */
async function expectOneAction(user, press, name, alsoSlowly) {
  const before = await stateOf(user.page);
  await user.holdShields(true);
  const at = Date.now();
  await press(at);
  await expect.poll(() => stateOf(user.page), `${name} acts`).not.toEqual(before);
  const afterOne = await stateOf(user.page);
  await press(at + 100);
  expect(await stateOf(user.page), `${name} at 100 ms`).toEqual(afterOne);
  await user.holdShields(false);
  if (!alsoSlowly) return;
  await user.shieldsDown();
  await press(Math.max(at + 500, Date.now()));
  expect(await stateOf(user.page), `${name} at 500 ms`).toEqual(afterOne);
}

for (const [name, [fragment, ...keys]] of Object.entries(WALKS)) {
  test(`a double tap acts once in ${name}`, async ({ user, page }) => {
    await user.open(fragment);
    const presses = await pressesOn(page);
    for (const key of keys) {
      const label = key.slow ?? key;
      if (key.once) await user.tap(key.once);
      else await expectOneAction(user, await presses.touch(user.button(label)), label, "slow" in Object(key));
    }
  });
}

test("N and Enter pressed twice act once", async ({ user, page }) => {
  await user.open("#/practice?hands=3388,A555,6666");
  const presses = await pressesOn(page);
  for (const key of ["n", "Enter"]) {
    await user.tap("Answer");
    await expectOneAction(user, presses.key(key), key, true);
  }
  await expect(page.getByText("Hand 3 of 3")).toBeVisible();

  await user.tap("All modes", /^Sprint/, "Start");
  await expectOneAction(user, presses.key("n"), "N in a sprint", false);

  await user.solve("cards", "6666");
  await user.tap("Mark");
  await page.getByRole("textbox").fill("6+6+6+6");
  await expectOneAction(user, presses.key("Enter"), "Enter in marking", false);
});

test("a second tap that a busy page delivers late is still ignored", async ({ user, page }) => {
  await user.solve("calculator", "level 180");
  const touch = await (await pressesOn(page)).touch(user.button("Next level"));
  const at = Date.now();
  await touch(at);
  await expect(page.getByRole("heading", { name: /181/ })).toBeVisible();
  await user.shieldsDown();
  await page.evaluate(() => addEventListener("click", () => document.body.setAttribute("data-clicked", ""), true));
  await touch(at + 100);
  await page.locator("body[data-clicked]").waitFor();
  await expect(page.getByRole("heading", { name: /181/ })).toBeVisible();
  await touch(Date.now());
  await expect(page.getByRole("heading", { name: /182/ })).toBeVisible();
});

test("a repeated card is instant", async ({ user }) => {
  await user.open();
  await user.doubleTap("3");
  await user.doubleTap("8");
  await user.expectSolutions("8/(3-8/3)");
});
