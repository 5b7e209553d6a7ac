// The model's own careless user, in tests/screens, never touches the DOM. This one does.
// CARELESS_ACTIONS sets how many things it does in all, and from 20,000 it types every known level.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { SCREENS } from "./screens.js";
import { actAtRandom, typeKeyByKey } from "./tools/careless-user.js";

const ACTIONS = Number(process.env.CARELESS_ACTIONS ?? 2400);
const SEED = Number(process.env.CARELESS_SEED ?? 0);
const GROUPS = 4;

test.describe.configure({ timeout: 60_000 + 50 * ACTIONS });

for (let group = 0; group < GROUPS; group += 1) {
  test(`random taps and typing crash nothing, from each screen of group ${group + 1}`, async ({ user, page }) => {
    const scenes = new Set();
    for (const [at, [fragment, ...taps]] of [...SCREENS.entries()].filter(([at]) => at % GROUPS === group)) {
      await page.goto(`${user.url}manifest.json`);
      await page.evaluate(() => localStorage.clear());
      await user.open(fragment);
      await user.tap(...taps);
      // A key press tells the app that the clicks to come are no second half of a double tap.
      await page.keyboard.press("Shift");
      const run = { seed: SEED * SCREENS.length + at, count: Math.ceil(ACTIONS / SCREENS.length) };
      for (const scene of await page.evaluate(actAtRandom, run)) scenes.add(scene);
      await expect(page.getByRole("alertdialog"), `after ${fragment} ${taps}`).toHaveCount(0);
    }
    expect(scenes.size).toBeGreaterThan(20);
  });
}

test("the known levels can be typed key by key", async ({ user, page }) => {
  const rows = readFileSync("src/calculator/levels.tsv", "utf8").trimEnd().split("\n").slice(1);
  const levels = rows
    .filter((_, at) => ACTIONS >= 20_000 || at % 12 === 0)
    .map((row) => row.split("\t"))
    .map(([, start, goals, moves, buttons, portal, hold]) =>
      [`start ${start} goal ${goals}`, moves && `moves ${moves}`, `buttons ${buttons}`, portal && `portal ${portal}`, hold && "freehold"].filter(Boolean).join(" "),
    );
  levels.push("0 4 60 +5 -10 *4 ! e");
  await user.open("#/calculator");
  await user.tap("Enter a level", "Text");
  expect(await page.evaluate(typeKeyByKey, levels)).toEqual(levels.map(() => "solved"));
});
