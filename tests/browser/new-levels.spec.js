import { User, expect, test } from "./fixtures.js";

const title = (page) => page.locator(".mode-bar h2");

/** Follows the hints to the ending. */
async function winWithHints(user, page) {
  const [hinted, ending] = [page.locator(".key.hinted"), page.locator(".ending")];
  while (!(await ending.isVisible())) {
    if (!(await hinted.isVisible())) await user.tap("Hint");
    await hinted.tap();
  }
}

test("one key leads from the last real level into the run, which is played to its ending", async ({ user, page }) => {
  await user.solve("calculator", "level 2-200");
  await user.tap("New levels");
  await expect(title(page)).toHaveText("New level 1");
  await expect(user.result).toContainText("They are not from Calculator: The Game");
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
  await user.tap("All levels", "New", /^<< Level 7/);
  await expect(page.locator(".new-button")).toContainText("123 → 12");
  await expect(page.locator(".new-button")).toBeInViewport({ ratio: 0.95 });
  await user.tap("Hint", "Give up and see the answer");
  await expect(page.locator("[data-solution]")).toHaveAttribute("data-solution", /<</);
  await user.tap("Next level");
  await expect(user.button("<<")).toBeVisible();
  await expect(page.locator(".new-button")).toHaveCount(0);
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
