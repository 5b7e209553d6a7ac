import { expect, test } from "./fixtures.js";

test.beforeEach(({ user }) => user.open("#/calculator"));

test("level 180 by number takes four taps, and its ticks survive a reload", async ({ user, page }) => {
  await user.tap("1", "8", "0", /^Game 1, level 180/);
  expect(user.taps).toBe(4);
  await user.expectSolutions("1 1 -1");
  await expect(user.result).toContainText("2 solutions");
  await expect(page.locator(".step")).toHaveText(["1 99 → 1 991, portal 100, portal 1", "1 1 → 11", "−1 11 → 10 ✓"]);

  await page.getByRole("checkbox").nth(1).tap();
  await page.reload();
  await expect(page.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await user.tap("Other way");
  await user.expectSolutions("-1 1 1");
  await user.tap("Next level");
  await expect(user.result).toContainText("Game 1, level 181");
});

test("the same level entered in full takes sixteen", async ({ user }) => {
  await user.tap("Enter my own", "1", "0", "Next", "3", "Next", "9", "9", "Next", "1", "−", "1", "Portal", "hundreds", "units", "Solve");
  expect(user.taps).toBe(16);
  await user.expectSolutions("1 1 -1");
});

test("level 2-200 has a recipe for each word, and pages its thousands of solutions", async ({ user, page }) => {
  await user.tap("2", "0", "0", /^Game 2, level 200/);
  expect(user.taps).toBe(4);
  await user.expectStatus("solved");
  await expect(page.locator("[data-solution]")).toHaveCount(4);
  await user.tap(/^Goal HEAD/);
  await expect(user.result).toContainText("1,620 solutions");
  await expect(page.locator(".step").last()).toContainText("3212 → HEAD ✓");
  await expect(page.locator(".step .marked")).toHaveCount(6);
  await user.tap("All solutions", "Show more");
  await expect(page.locator(".ways > li")).toHaveCount(40);
});

test("goal and start find a level, older editions included", async ({ user, page }) => {
  await user.tap("Next", "1", "1", "1", "1", "Next", "1");
  await expect(page.locator(".machine .title")).toHaveText(["Game 1, level 142", "Game 1, level 142 (2018 edition)"]);
  await user.tap(/^Game 1, level 142 \(2018/);
  await user.expectSolutions("hold store hold store");
  await expect(page.locator(".step").nth(2)).toContainText("Store now has 11");
});

test("a word goal", async ({ user }) => {
  await user.tap("Enter my own", "A word", "P", "I", "Next", "3", "Next", "6", "Next", "3", "More", "ABC", "Solve");
  await user.expectSolutions("3 abc");
  await expect(user.result).toContainText("63 → PI ✓");
});

test("a lock level entered on the keypad", async ({ user }) => {
  await user.tap("Enter my own", "1", "0", "8", "Next", "2", "Next", "1", "2", "5", "More", "Lock", "Sum", "Solve");
  await user.expectSolutions("lock@2 sum");
  await expect(user.result).toContainText("Cursor on the hundreds");
  await expect(user.result).toContainText("8, lock 108");
});

test("a recipe shows changed labels, the way to shift, and disputed rules", async ({ user }) => {
  await user.solve("calculator", "level 132");
  await expect(user.result).toContainText("The keys now read +3");
  await user.solve("calculator", "start 1034 goal 3410 buttons shift");
  await expect(user.result).toContainText("Press the right arrow 2 times");
  await user.solve("calculator", "start -46 goal -4 buttons <<");
  await expect(user.result).toContainText("Disputed rule");
});

test("Try it notices a wrong press, and recovers", async ({ user }) => {
  await user.solve("calculator", "level 180");
  await user.tap("Try it", "−1");
  await user.expectSolutions("1 1");
  await user.tap("−1");
  await expect(user.result).toContainText("out of reach");
  await user.tap("Undo", "1", "1");
  await expect(user.result).toContainText("Goal reached");

  await user.solve("calculator", "level 2-183");
  await user.tap("Try it", "Lock", /^tens/, "Sum");
  await expect(user.result).toContainText("Goal reached");
});

test("a level with no solution offers a repair that solves it", async ({ user }) => {
  await user.tap("Enter my own", "9", "Next", "2", "Next", "7", "Next", "1", "Solve");
  await user.expectStatus("impossible");
  await expect(user.result).toContainText("No solution within 2 moves");
  await user.tap("Read 1 (append) as +1 (add)");
  await user.expectSolutions("+1 +1");
});

test("with answers hidden, a hint is the next press", async ({ user, page }) => {
  await user.solve("calculator", "level 180", "&hide=1");
  await user.tap("Hint");
  await expect(page.locator(".step")).toHaveCount(1);
  await expect(page.locator("[data-solution]")).toHaveCount(0);
  await expect(user.result).not.toContainText("11");
});

test("pasted text is read in either form, or refused by name", async ({ user, page }) => {
  await user.tap("Type");
  await page.getByRole("textbox").fill("start 1 goal 2 buttons revrse");
  await user.expectStatus("invalid");
  await expect(user.result).toContainText('Unknown button "revrse": did you mean "reverse"?');
  await page.getByRole("textbox").fill("0 4 93 +6 *7 >6=9 e");
  await expect(user.result).toContainText("Read as: start 0 goal 93 moves 4 buttons +6 x7 6=>9");
  await user.tap("Done");
  await user.expectSolutions("+6 6=>9 x7 6=>9");
});
