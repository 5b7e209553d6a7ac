import { expect, test } from "./fixtures.js";

test("four taps answer a hand, and four more the next", async ({ user, page }) => {
  await user.open();
  await user.tap("3", "3", "8", "8");
  await user.expectSolutions("8/(3-8/3)");
  await expect(user.result).toContainText("8 ÷ (3 − 8 ÷ 3)");
  await expect(user.result).toContainText("Difficulty: Hard");
  await expect(user.result.getByRole("listitem")).toHaveText(["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ 1/3 = 24"]);
  await expect(page).toHaveURL(/#\/cards\?q=3%203%208%208%20%3D%2024$/);

  await user.tap("A");
  await expect(page.locator("[data-solution]")).toHaveCount(0);
  await user.tap("5", "5", "5");
  await user.expectSolutions("5*(5-1/5)");
  await user.tap("Undo", "Undo", "Undo", "Undo");
  await user.expectSolutions("8/(3-8/3)");
  await user.tap("Redo", "Redo", "Redo", "Redo");
  await user.expectSolutions("5*(5-1/5)");
});

test("the first screen states the game and offers an easy example, and Help has the rest", async ({ user, page }) => {
  await user.open();
  await expect(user.result).toContainText("Make 24 from four cards with + − × ÷");
  await user.tap(/^Try /);
  await expect(user.result).toContainText("Difficulty: Easy");
  await user.tap("Help");
  const licences = await page.getByRole("dialog").getByRole("link").evaluate((link) => link.href);
  expect(await (await page.request.get(licences)).text()).toContain("MIT");
});

test("Help explains the game on screen, and leaves out the keyboard on a phone", async ({ user, page }) => {
  const help = page.getByRole("dialog");
  await user.open("#/practice");
  await user.tap(/^Countdown/, "Help");
  await expect(help).toContainText("any of six tiles");
  await expect(help.getByText(/^Keys:/)).toBeHidden();
  await user.open("#/calculator");
  await user.tap("Help");
  await expect(help).toContainText("Each press uses up one move");
  await expect(help).not.toContainText("Make 24");
});

test.describe("on the smallest phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("mathematics breaks only before a + or − outside brackets", async ({ user, page }) => {
    await user.solve("cards", "25 50 75 100 3 6 = 952 countdown");
    await expect(page.locator(".first .term")).toHaveText(["75 × 6 ÷ 50 × (100 + 3)", " + 25"]);
    await user.solve("cards", "-9999 1 2 3 = -9999");
    for (const number of await page.locator(".tile, .target .value").all()) {
      const fits = await number.evaluate((it) => it.offsetWidth <= it.closest("button").clientWidth && it.offsetHeight < 2 * parseFloat(getComputedStyle(it).fontSize));
      expect(fits).toBe(true);
    }
  });

  test("Answer opens at the expression, after any number of hints", async ({ user, page }) => {
    await user.solve("cards", "3388", "&hide=1");
    await user.tap("Hint", "Hint", "Hint", "Answer");
    await expect(page.locator(".first .expression")).toBeInViewport({ ratio: 0.99 });
  });

  test("a long list has the keypad's room, and counts as its headline does", async ({ user }) => {
    await user.solve("cards", "1 2 3 4 5 6 7");
    await expect(user.result).toContainText("13,165 solutions");
    await user.tap("13,164 other ways");
    await expect(user.button("K")).toBeHidden();
    await user.tap("13,164 other ways", "K");
  });
});

test("a reload loses nothing, even half a hand", async ({ user, page }) => {
  await user.open();
  await user.tap("A", "3");
  await page.reload();
  await user.tap("4", "6");
  await page.reload();
  await user.expectSolutions("6/(1-3/4)");
});

test("a hand without a solution says so, and a miss offers a way out", async ({ user }) => {
  await user.solve("cards", "1111");
  await user.expectStatus("impossible");
  await expect(user.result).toContainText("No solution");
  await user.solve("cards", "3388 whole");
  await expect(user.result).toContainText("The nearest is 23, which is 1 away");
  await expect(user.result).toContainText("Not in whole numbers.");
  await user.tap("Allow fractions?");
  await user.expectSolutions("8/(3-8/3)");
});

test("bad text gets a clear message, stays text, and can be mended", async ({ user, page }) => {
  await user.solve("cards", "1 2 3 <img/src=x>");
  await user.expectStatus("invalid");
  await expect(user.result).toContainText('"<img/src" is not a number');
  await expect(page.locator("main img")).toHaveCount(0);
  await page.getByRole("textbox").fill("１，３，４，６");
  await expect(user.result).toContainText("Read as: 1 3 4 6 = 24");
  await page.keyboard.press("Enter");
  await user.expectSolutions("6/(1-3/4)");
});

test("Countdown takes nine taps, and dims the tiles left out", async ({ user, page }) => {
  await user.open();
  await user.tap("Game: 24", /^Countdown/);
  user.taps = 0;
  await user.tap("25", "50", "75", "100", "3", "6", "9", "5", "2");
  expect(user.taps).toBe(9);
  await user.tap("1 other way");
  await user.expectSolutions("75*6/50*(100+3)+25", "((100+6)*75*3-50)/25");
  await user.tap("Target: 952", "1", "7", "5");
  await user.expectSolutions("100+75");
  await expect(page.getByRole("button", { name: "not used" })).toHaveCount(4);
});

test("a custom five-card puzzle, which another game does not erase", async ({ user, page }) => {
  await user.open();
  await user.tap("Game: 24", /^Custom/, "More numbers");
  await page.getByRole("group", { name: "J Q K are worth" }).getByRole("button", { name: "10" }).tap();
  await page.getByRole("switch", { name: "Whole numbers only" }).tap();
  await page.getByRole("textbox", { name: "Target" }).fill("36");
  await user.tap("Done", "5", "5", "6", "Game: Custom", /^Countdown/, "25", "Game: Countdown", /^Custom/, "Done", "7", "K");
  await expect(page).toHaveURL(new RegExp(encodeURIComponent("5 5 6 7 10 = 36 whole")));
  await expect(user.result).toContainText("12 solutions");
  await expect(page.getByRole("main")).not.toContainText(/whole\b(?! numbers)|subset/);
});

test("Signed 24 has red cards, and draws a power as mathematics", async ({ user, page }) => {
  await user.open();
  await user.tap("Game: 24", /^Signed 24/, "Red −", "− 5", "2", "A", "A");
  await expect(page).toHaveURL(new RegExp(encodeURIComponent("-5 2 1 1 = 24 powers")));
  await expect(page.locator(".first .expression sup")).toBeVisible();
});

/** Spaces out a search's slices, so that it is still under way however fast the machine is. */
function paceWorker() {
  const send = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (request) {
    setTimeout(() => send.call(this, request), 250);
  };
}

test("an eight-card search shows a solution at once, can be stopped, and still pages", async ({ user, page }) => {
  await page.addInitScript(paceWorker);
  await user.solve("cards", "-1 1 -1 1 0 0 1/2 2 = 0");
  await expect(page.locator("[data-solution]")).toHaveCount(1);
  await expect(user.result).toContainText(/\d{3} solutions found/);
  await user.expectStatus("searching");
  await user.tap("Stop");
  await user.expectStatus("solved");
  await expect(user.result).toContainText("a partial count");
  await user.tap("Other ways", "Next page");
  await expect(user.result).toContainText("21–40");
  await expect(page.locator("[data-solution]")).toHaveCount(21);
});

test("an edit cancels the search under way, whose answer never shows", async ({ user, page }) => {
  await page.addInitScript(paceWorker);
  await user.solve("cards", "0 1 2 3 4 5 6 7 = 0");
  await user.expectStatus("searching");
  await user.tap("Type");
  await page.getByRole("textbox").fill("3388");
  await user.expectSolutions("8/(3-8/3)");
  await page.waitForTimeout(500);
  await user.expectSolutions("8/(3-8/3)");
});

test("the hint ladder leaks nothing into the page", async ({ user, page }) => {
  const expectNone = async (pattern) => expect((await page.locator("body").innerHTML()).replace(/ d="[^"]*"/g, "")).not.toMatch(pattern);
  await user.open();
  await page.getByRole("switch", { name: "Hide answers" }).tap();
  await page.reload();
  await user.tap("3", "3", "8", "8");
  await expect(user.result).toContainText(/It can be done.*But it takes a fraction/);
  await expectNone(/data-solution|÷|8\/3|solution|Hard/);
  await user.tap("Hint");
  await expectNone(/data-solution|÷|8\/3/);
  await user.tap("Hint", "Hint");
  await expect(user.result.getByRole("listitem")).toHaveText([/fraction/, /8 ÷ □ = 24/, /8 ÷ 3/]);
  await expectNone(/data-solution|−|8\/3/);
  await user.tap("Answer");
  await user.expectSolutions("8/(3-8/3)");
  await user.tap("A", "5", "5", "5");
  await expect(user.result).toContainText("It can be done");
  await expectNone(/data-solution|÷/);
});

test("an answer is checked, typed or tapped", async ({ user, page }) => {
  await user.solve("cards", "1555", "&hide=1");
  await user.tap("Mark", "(", "5", "−");
  await expect(user.result.locator(".headline")).toHaveClass(/calm/);
  await user.tap("1", ")", "×", "5", "+", "5");
  await expect(user.result).toContainText("This makes 25, not 24");
  await page.getByRole("textbox").fill("5×5－1");
  await expect(user.result).toContainText("Makes 24, but one of the three 5s is left");
  await page.getByRole("textbox").fill("（5－1÷5）×5＝24");
  await user.expectStatus("correct");
});

test("fast typing on a slow phone loses no keystroke", async ({ user, page, context }) => {
  const text = "25 50 75 100 3 6 = 952 whole subset";
  await user.open();
  await user.tap("Type");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 12 });
  await page.keyboard.type(text);
  await expect(user.result).toContainText("any of six tiles with + − × ÷, in whole numbers");
  await expect(page.getByRole("textbox")).toHaveValue(text);
});

test("text is left alone while an input method composes it", async ({ user, page, context }) => {
  await user.open();
  await user.tap("Type");
  const session = await context.newCDPSession(page);
  await page.keyboard.type("3 3 8 ");
  await session.send("Input.imeSetComposition", { text: "ba", selectionStart: 2, selectionEnd: 2 });
  await page.evaluate(() => dispatchEvent(new Event("storage")));
  await expect(page.getByRole("textbox")).toHaveValue("3 3 8 ba");
  await expect(user.result).not.toContainText("ba");
  await session.send("Input.insertText", { text: "８" });
  await user.expectSolutions("8/(3-8/3)");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the app speaks Chinese until told otherwise", async ({ user, page }) => {
    await user.solve("cards", "1 2 3 z");
    await expect(user.result).toContainText("“z”不是数");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await user.tap("English");
    await page.reload();
    await expect(user.result).toContainText('"z" is not a number');
  });
});

test("Krypto's cards to 25 are tapped on the smallest phone, with the answer in view", async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.open("#/cards");
  await user.tap("Game: 24", /^Krypto/, "20+", "25", "11", "7", "1", "18", "13");
  await user.expectStatus("solved");
  expect(decodeURIComponent(page.url())).toContain("25 11 7 1 18 = 13 whole");
  await expect(page.locator("[data-solution]").first()).toBeInViewport();
});
