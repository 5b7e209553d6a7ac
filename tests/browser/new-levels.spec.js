import { User, expect, test } from "./fixtures.js";

const title = (page) => page.locator(".mode-bar h2");

/** Follows the hints until `ending` shows. */
async function winWithHints(user, page, ending = page.locator(".ending")) {
  const hinted = page.locator(".key.hinted");
  while (!(await ending.isVisible())) {
    if (!(await hinted.isVisible())) await user.tap("Hint");
    await hinted.tap();
    // A key with a cursor then asks where.
    if (await page.locator(".aiming").isVisible()) await hinted.tap();
  }
}

test("one question leads from the last real level into the run, which is played to its ending", async ({ user, page }) => {
  await user.solve("calculator", "level 2-200");
  await user.tap("New levels");
  await expect(user.result).toContainText("They are not from Calculator: The Game");
  await user.tap(/^No, or only a little/);
  await expect(title(page)).toHaveText("New level 1");
  await winWithHints(user, page);
  await expect(user.result).toContainText(/Solved in \d moves, with a hint/);
  await user.doubleTap("Next level");
  await expect(title(page)).toHaveText("New level 2");
  await expect(user.button("Undo")).toBeDisabled();
  await user.tap("All modes", /^Calculator/);
  await expect(title(page)).toHaveText("New level 2");
});

test("a new button is shown once, by an example, and giving up shows the answer", async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.open("#/calculator");
  await user.tap("All levels", "New", /^No, or only/, "Levels", "Level 7");
  await expect(page.locator(".challenge p")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".new-button")).toContainText("123 → 12");
  await expect(page.locator(".new-button")).toBeInViewport({ ratio: 0.95 });
  await user.tap("Hint", "Give up and see the answer");
  await expect(page.locator("[data-solution]")).toHaveAttribute("data-solution", /<</);
  await user.tap("Next level");
  await expect(user.button("<<")).toBeVisible();
  await expect(page.locator(".new-button")).toHaveCount(0);
  await user.tap("What do the keys do?");
  await expect(page.locator(".new-button")).toBeInViewport({ ratio: 0.95 });

  await user.tap("Levels");
  await expect(user.button("Play level 1")).toBeVisible();
  await user.tap("Level 7: Not solved");
  await expect(title(page)).toHaveText("New level 7");
});

test("a veteran starts where it is hard, and wins a level of several goals from the map", async ({ user, page }) => {
  await user.open("#/practice");
  await user.tap(/^Calculator/, /^Yes, I know/);
  await expect(title(page)).toHaveText("New level 95");
  await user.tap("Levels");
  await expect(user.button("Level 95")).toBeInViewport();
  await user.tap("Level 124");
  await winWithHints(user, page, user.button("Next goal"));
  await user.tap("Next goal");
  await winWithHints(user, page);
  await expect(user.result).toContainText("2 goals reached");
  await user.tap("Levels", "Next page", "Level 155");
  await expect(title(page)).toHaveText("New level 155");
});

test("the daily level is won, marked under Today, and opens unplayed for another visitor", async ({ user, page, browser }) => {
  await page.clock.setFixedTime(new Date("2027-07-01T12:00:00"));
  await user.open("#/practice");
  await user.tap(/^Daily level/);
  const display = await page.locator(".display:has(.gauge)").textContent();
  await winWithHints(user, page);
  await user.tap("Share");
  const [, result, address] = (await page.getByRole("textbox").inputValue()).split("\n");
  expect(result).toBe("🟨 Daily level · With a hint");
  expect(address).toContain("#/practice?level=21000");
  await user.tap("Close", "All modes");
  await expect(user.button(/^Daily level/)).toContainText("With a hint");

  const friend = new User(await browser.newPage(), address);
  await friend.open();
  await expect(friend.page.locator(".display")).toHaveText(display);
  await expect(friend.page.locator("[data-solution], .step")).toHaveCount(0);
  await friend.page.close();
});
