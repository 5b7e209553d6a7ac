import { expect, test } from "./fixtures.js";

test.beforeEach(({ user }) => user.open("#/calculator"));

const ticked = (page) => page.getByRole("checkbox", { checked: true });
const title = (page) => page.locator(".level-name");

test("level 180 by number takes four taps, and its ticks survive a reload and another way", async ({ user, page }) => {
  await user.tap("1", "8", "0", /^Game 1, level 180/);
  expect(user.taps).toBe(4);
  await user.expectSolutions("1 1 -1");
  await expect(user.result).toContainText("2 solutions");
  await expect(page.locator(".step")).toHaveText([/^1 99 → 1 That makes 991. The 9 falls through the portal: 91\s\+\s9\s=\s100\. The 1 falls/, "1 1 → 11", "−1 11 → 10 ✓"]);

  await page.getByRole("checkbox").nth(1).tap();
  await page.reload();
  await expect(ticked(page)).toHaveCount(2);
  await user.tap("All solutions", /^2 /);
  await user.expectSolutions("-1 1 1");
  await expect(ticked(page)).toHaveCount(0);
  await user.tap("All solutions", /^1 /);
  await expect(ticked(page)).toHaveCount(2);
});

test("every level keeps its ticks, and the grid marks them", async ({ user, page }) => {
  await user.tap("All levels", "Game 1, level 55");
  await page.getByRole("checkbox").last().tap();
  await user.tap("Next level");
  await expect(title(page)).toHaveText("Calculator: The Game Level 56");
  await page.getByRole("checkbox").first().tap();
  await user.tap("More", "Previous level");
  await expect(ticked(page)).toHaveCount(3);

  await page.reload();
  await title(page).tap();
  await expect(user.result).toContainText("1 of 199 done");
  await expect(user.button("Game 1, level 55, done")).toBeInViewport();
  await user.tap("Game 2");
  await expect(page.locator(".level-grid li")).toHaveCount(200);
  await user.tap("Game 1", "Game 1, level 56, begun");
  await expect(ticked(page)).toHaveCount(1);
});

test("Back goes from Try it to the answer and then to Find, and changes no tick", async ({ user, page }) => {
  await user.tap("1", "8", "0", /^Game 1, level 180/, "Try it", "−1");
  await page.goBack();
  await page.getByRole("checkbox").first().tap();
  await page.goBack();
  await expect(user.button("Level 180")).toBeVisible();
  await page.goForward();
  await expect(ticked(page)).toHaveCount(1);
  await page.goForward();
  await expect(page.locator(".step")).toHaveCount(1);
});

test("a link in another window takes neither the level nor its ticks", async ({ user, page, context }) => {
  await user.tap("1", "8", "0", /^Game 1, level 180/);
  await page.getByRole("checkbox").first().tap();
  const other = await context.newPage();
  await other.goto(`${user.url}#/calculator?q=level%20131`);
  await other.getByRole("checkbox").nth(2).tap();
  await page.bringToFront();
  await expect(title(page)).toHaveText("Calculator: The Game Level 180");
  await expect(ticked(page)).toHaveCount(1);
  await user.solve("calculator", "level 131");
  await expect(ticked(page)).toHaveCount(3);
});

test("a double tap on Solve or Next level acts once", async ({ user, page }) => {
  await user.tap("Enter a level", "2", "Next", "2", "Next", "0", "+", "1");
  await user.doubleTap("Solve");
  await user.expectSolutions("+1 +1");
  await user.doubleTap("Next level");
  await expect(title(page)).toHaveText("Calculator: The Game Level 2");
});

test("the same level entered in full takes sixteen", async ({ user }) => {
  await user.tap("Enter a level", "1", "0", "Next", "3", "Next", "9", "9", "Next", "1", "−", "1", "Portal", /^hundreds/, /^units/, "Solve");
  expect(user.taps).toBe(16);
  await user.expectSolutions("1 1 -1");
});

test("a level that is solved as entered still says which known one it looks like", async ({ user, page }) => {
  await user.solve("calculator", "start 100 goal 101 moves 3 buttons +1 +9 reverse");
  await expect(user.result).toContainText("This looks like level 55, where 1 appends");
  await user.tap("Use level 55");
  await expect(title(page)).toHaveText("Calculator: The Game Level 55");
  await expect(page.locator(".near")).toHaveCount(0);
});

test("level 2-200 has a recipe for each word, and pages its thousands of solutions", async ({ user, page }) => {
  await user.tap("2", "0", "0", /^Game 2, level 200/);
  await user.expectStatus("solved");
  await expect(page.locator("[data-solution]")).toHaveCount(4);
  await user.tap(/^Goal HEAD/);
  await expect(user.result).toContainText("1,620 solutions");
  await expect(page.locator(".step").last()).toContainText("3212 → HEAD ✓");
  await expect(page.locator(".step .marked")).toHaveCount(6);
  await user.tap("All solutions", "Next page");
  await expect(page.locator(".way-list > li")).toHaveCount(20);
  await user.tap(/^23 /);
  await expect(user.result).toContainText("Way 23");
});

test("goal and start find a level, older editions and words included", async ({ user, page }) => {
  await user.tap("Next", "1", "1", "1", "1", "Next", "1");
  await expect(page.locator(".match .title")).toHaveText(["Game 1, level 142", "Game 1, level 142 (2018 edition)"]);
  await user.tap(/^Game 1, level 142 \(2018/);
  await user.expectSolutions("hold store hold store");
  await expect(page.locator(".step").nth(2)).toContainText("Store now has 11");
  await user.tap("Find", "⌫", "A–Z", "L", "E", "G");
  await expect(page.locator(".match .title")).toHaveText(["Game 2, level 200"]);
});

test("an older edition's grid leads to today's", async ({ user }) => {
  await user.solve("calculator", "level 1-142/2018");
  await user.tap(/Level 142/);
  await expect(user.button("Game 1, level 143 (2018 edition)")).toBeVisible();
  await user.tap("Game 1", "Game 1, level 142");
  await expect(user.result).not.toContainText("2018");
});

test("one's own level is marked when it is won, and a double tap removes only one", async ({ user, page }) => {
  await user.tap("Enter a level", "9", "Next", "Next", "7", "+", "1", "Solve", "Enter another", "7", "Next", "Next", "9", "−", "2", "Solve");
  await user.tap("Try it", "−2", "Back", "Your level");
  await expect(page.locator(".match .title")).toHaveText(["Your level, done", "Your level"]);
  await user.doubleTap(user.button("Remove").first());
  await expect(page.locator(".match .title")).toHaveText(["Your level"]);
});

test("on the smallest phone the steps and a whole answer are in view, and no label breaks", async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.solve("calculator", "level 2-200");
  await expect(page.locator(".step").nth(2)).toBeInViewport({ ratio: 0.9 });
  await user.tap("Try it", "Answer");
  await expect(user.result).toContainText("6 moves to the goal");
  await expect(page.locator(".outlook .chip").last()).toBeInViewport({ ratio: 0.9 });
  await user.solve("calculator", "start 1 goal 2 buttons replace5 reverse insert2 31=>100 mirror shift> delete");
  const lines = (label) => {
    const range = document.createRange();
    range.selectNodeContents(label);
    return range.getClientRects().length;
  };
  expect(await page.locator(".faceplate").getByText("Replace5").evaluate(lines)).toBe(1);
  await user.tap("Try it");
  expect(await page.locator(".pad").getByText("Replace5").evaluate(lines)).toBe(1);
  await expect(user.button("Delete")).toBeInViewport({ ratio: 1 });
});

test("a word goal", async ({ user }) => {
  await user.tap("Enter a level", "A word", "P", "I", "Next", "3", "Next", "6", "Next", "3", "More", "ABC", "Solve");
  await user.expectSolutions("3 abc");
  await expect(user.result).toContainText("63 → PI ✓");
});

test("a lock level entered on the keypad, with one button replaced", async ({ user }) => {
  await user.tap("Enter a level", "1", "0", "8", "Next", "2", "Next", "1", "2", "5", "Reverse", "Sum");
  await user.tap(/^Change Reverse/, "More", "Lock", "Solve");
  await user.expectSolutions("lock@2 sum");
  await expect(user.result).toContainText("Cursor on the hundreds");
  await expect(user.result).toContainText("That makes 8. The locked digit comes back: 108.");
});

test("a recipe shows changed labels, the way to shift, and disputed rules", async ({ user }) => {
  await user.solve("calculator", "level 132");
  await expect(user.result).toContainText("The keys now read +3");
  await user.solve("calculator", "start 1034 goal 3410 buttons shift");
  await expect(user.result).toContainText("Press the right arrow 2 times");
  await user.tap("Try it", "Shift", /→ 3410 Press the right arrow 2 times/);
  await expect(user.result).toContainText("Well done");
  await user.solve("calculator", "start -46 goal -4 buttons <<");
  await expect(user.result).toContainText("Disputed rule");
});

test("Try it hides the recipe, notices a wrong press, and offers the next level", async ({ user, page }) => {
  await user.solve("calculator", "level 180");
  await user.tap("Try it", "−1");
  await user.expectSolutions();
  await user.tap("Answer");
  await user.expectSolutions("1 1");
  await user.tap("−1");
  await expect(user.result).toContainText("Undo until it is back in reach");
  await user.tap("Undo", "1", "1", "Next level");
  await expect(user.result).toContainText("Game 1, level 181");

  await user.solve("calculator", "start 0 goal 9 moves 2 buttons +1");
  await user.tap("Try it", "+1");
  await expect(page.locator(".outlook")).toHaveText("✕No solution within 2 moves");
});

test("a level with no solution offers a repair that solves it", async ({ user }) => {
  await user.tap("Enter a level", "9", "Next", "2", "Next", "7", "Next", "1", "Solve");
  await user.expectStatus("impossible");
  await expect(user.result).toContainText("No solution within 2 moves");
  await user.tap("Read 1 (append) as +1 (add)");
  await user.expectSolutions("+1 +1");
});

test("with answers hidden, a level shows its buttons and a hint is the next press", async ({ user, page }) => {
  await user.solve("calculator", "level 2-59", "&hide=1");
  await user.tap("Hint");
  await expect(page.locator(".step")).toHaveCount(1);
  await expect(page.locator("[data-solution]")).toHaveCount(0);
  await expect(page.locator(".faceplate")).toContainText("÷2 ×5 Delete");
  await user.tap("Next level");
  await expect(page.getByRole("switch")).not.toBeChecked();
});

test("on the smallest phone each new hint and the editor's errors are in view", async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.solve("calculator", "level 131", "&hide=1");
  for (let hints = 1; hints <= 6; hints += 1) {
    await user.tap("Hint");
    await expect(page.locator(".step").nth(hints - 1)).toBeInViewport({ ratio: 0.9 });
  }
  await user.solve("calculator", "start 1 goal 2 buttons +1 +2 +3 +4 +5 +6 +7 +8 +9 reverse portal 2 0");
  await user.tap("More", "Edit", "Sum");
  await expect(page.getByText("A level has at most 10 buttons")).toBeInViewport({ ratio: 0.9 });
});

test("pasted text is read in either form, or refused by name, and Cancel leaves it", async ({ user, page }) => {
  await user.tap("Enter a level", "Text");
  await page.getByRole("textbox").fill("start 1 goal 2 buttons revrse");
  await user.expectStatus("invalid");
  await expect(user.result).toContainText('Unknown button "revrse": did you mean "reverse"?');
  await page.getByRole("textbox").fill("0 4 93 +6 *7 >6=9 e");
  await expect(user.result).toContainText("Read as: start 0 goal 93 moves 4 buttons +6 x7 6=>9");
  await user.tap("Done", "More", "Edit", "Text");
  await page.getByRole("textbox").fill("第131关");
  await user.tap("Cancel", "Solve");
  await user.expectSolutions("+6 6=>9 x7 6=>9");
});

test("the keys and the text are two views of one level", async ({ user, page }) => {
  await user.tap("Enter a level", "8", "Next", "3", "Next", "0", "+", "2", "Text");
  await expect(page.getByRole("textbox")).toHaveValue("start 0 goal 8 moves 3 buttons +2");
  await page.getByRole("textbox").fill("start 1 goal 9 moves 2 buttons x3");
  await user.tap("Keys");
  await expect(page.locator(".field .value")).toHaveText(["9", "2", "1"]);
  await user.tap("Solve");
  await user.expectSolutions("x3 x3");
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("after a click on Goal, a space goes on to the start", async ({ user, page }) => {
    await user.button("Goal").click();
    await page.keyboard.type("63 200");
    await expect(page.locator(".field .value")).toHaveText(["", "63", "200"]);
  });
});
