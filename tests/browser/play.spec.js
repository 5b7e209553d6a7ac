import { readFile } from "node:fs/promises";
import { expect, test, User } from "./fixtures.js";

/** Its daily round is 25 50 8 10 2 10 = 226. */
const NOON = new Date("2027-07-01T12:00").getTime();
const DAY_MS = 86_400_000;

/** Taps signs, and cards by their place. */
const merge = (user, ...keys) => user.tap(...keys.map((key) => (typeof key === "number" ? new RegExp(`^(Card|Tile) ${key}:`) : key)));

test("a hand is played, with a hint from the player's own position", async ({ user, page }) => {
  await user.open("#/practice?hands=3388,A555");
  await user.tap("Card 1: 3", "+", "Card 2: 3", "Hint");
  await expect(user.result).toContainText("This cannot reach 24; undo one step");
  await user.tap("Undo", "Card 3: 8", "÷", "Card 1: 3", "Hint");
  await expect(user.result).toContainText("End with 8 ÷ □ = 24");
  await user.tap("Card 2: 3", "−", "Card 1: 8/3", "Card 4: 8", "÷", "Card 1: 1/3");
  await expect(user.result).toContainText("8 ÷ (3 − 8 ÷ 3)");
  await user.tap("Next hand");
  await user.tap("Card 1: A", "+", "Card 2: 5", "Restart", "Answer", "See the score");
  await expect(user.result).toContainText(/With a hint.*Not solved.*1 of 2 solved, 1 with a hint/);
  await expect(user.result.locator("[data-solution]")).toHaveAttribute("data-solution", "5*(5-1/5)");
  await user.tap("All modes", "Review 2 hands to review");
  await expect(user.result).toContainText("They come back in an hour");
  await page.clock.setSystemTime(Date.now() + 3_700_000);
  await page.reload();
  await expect(user.button(/^Card \d/)).toHaveCount(4);
});

test("the chosen game is dealt, with its own signs, and Back leads to the modes", async ({ user, page }) => {
  await user.open("#/practice");
  await user.tap(/^Free play/, /^Game:/, /^First sums/);
  await expect(page.getByText("Make 10", { exact: true })).toBeVisible();
  await expect(user.button(/^Card \d/)).toHaveCount(3);
  await expect(user.button("×")).toHaveCount(0);
  await page.goBack();
  await expect(user.button(/^Daily ten/)).toBeVisible();

  await user.open("#/practice?hands=-2.3.-3.1&game=signed");
  await user.tap("Card 1: -2", /^Power/, "Card 2: 3", "×", "Card 3: -3", "×", "Card 4: 1");
  await expect(user.result).toContainText("That makes 24");
});

test("a key of the bar that is held as the first hand arrives is still pressed", async ({ user, page, context }) => {
  let letWorkerLoad = () => {};
  const held = new Promise((resolve) => (letWorkerLoad = () => resolve(null)));
  await context.route("**/worker_bg.wasm", (route) => held.then(() => route.continue()));
  await user.open("#/practice");
  // The 24 game is dealt with no worker.
  await user.tap(/^Free play/, "Hint", /^Game:/, /^Krypto/);
  await user.shieldsDown();
  // By mouse, since a touch that is held for long is no longer a tap.
  await user.button(/^Game:/).hover();
  await page.mouse.down();
  await expect(user.button(/^Card \d/)).toHaveCount(0);
  letWorkerLoad();
  await expect(user.button(/^Card \d/)).toHaveCount(5);
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a child's first lesson is a choice, a said result and a slip, and is passed", async ({ user, page }) => {
  await user.open("#/practice");
  await user.tap(/^Learn/, /^Adding and subtracting/);
  await expect(user.result).toContainText("Which two make 10?");
  await user.tap("Try five hands");
  expect(user.taps).toBe(3);
  for (const [hand, onward] of [...Array(4).fill("Next hand"), "See the score"].entries()) {
    await expect(page.getByText(`Hand ${hand + 1} of 5`)).toBeVisible();
    const cards = await user.button(/^Card \d/).evaluateAll((all) => all.map((card) => Number(card.ariaLabel.split(": ")[1])));
    const first = cards.findIndex((card, at) => cards.includes(10 - card, at + 1));
    await merge(user, first + 1);
    if (hand === 0) await expect(user.result).toContainText("Now +");
    await merge(user, "+", cards.indexOf(10 - cards[first], first + 1) + 1);
    await expect(user.result).toContainText(/\d \+ \d = \?/);
    if (hand === 0) {
      await user.tap("1", "2");
      await expect(user.result).toContainText("Not 12. Count again.");
    }
    await user.tap("1", "0");
    await expect(user.result).toContainText("That makes 10");
    await expect(user.result).not.toContainText("(");
    await user.tap(onward);
  }
  await expect(user.result).toContainText(/Lesson passed!.*5 of 5 solved/);
  await user.tap("Carry on");
  await expect(page.getByRole("heading", { name: "Take one away" })).toBeVisible();
  await user.goTo("Play");
  await expect(page.locator(".featured, .daily.next")).toHaveText("Learn Take one away");
});

test("a whole day is played, each puzzle leading to the next, to one shared text", async ({ user, page }) => {
  test.slow();
  await page.clock.setFixedTime(NOON);
  await user.open("#/practice");
  await expect(page.locator(".featured, .daily.next")).toContainText("Daily ten");
  await expect(page.locator(".daily .machine")).toBeVisible();
  await user.tap(/^Daily ten/, "Answer", "Next hand");
  for (const onward of [...Array(8).fill("Next hand"), "See the score"]) {
    await user.make24();
    await user.tap(onward);
  }
  await user.tap("Daily round");
  await expect(user.button("Declare")).toBeDisabled();
  await page.keyboard.type("25+2*8+10");
  await user.tap("Daily level", "Hint", "Give up and see the answer");
  await expect(page.getByRole("link", { name: "Play" })).toHaveAttribute("aria-current");
  await user.tap("See the day");
  await expect(user.result).toContainText(/All three played!.*New puzzles in 12 h 0 min/);
  await user.tap("Share");
  const text = ["Reckon · 1 Jul", `⬜${"🟩".repeat(9)} Daily ten · 9/10`, "🟩🟩🟩 Daily round · 10 points", "⬜ Daily level · Not solved", `${user.url}#/practice?day=21000`];
  await expect(page.getByRole("textbox")).toHaveValue(text.join("\n"));
  await user.tap("Close", "All modes");
  await expect(page.locator(".featured, .daily.next")).toContainText("See the day");
});

test("an earlier day is played from the calendar, and another try improves its stars", async ({ user, page }) => {
  await page.clock.setFixedTime(NOON + 31 * DAY_MS);
  await user.open("#/practice");
  await user.tap("Earlier days", "The month before", "1 Jul: 0 of 3 played", /^Daily round/);
  await expect(page.getByRole("timer")).toHaveCount(0);
  await merge(user, 1, "−", 5, 2, "−", 5, "×", 3, "+", 4);
  await expect(user.result).toContainText("You took 4 steps. It can be done in 3.");
  await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
  await expect(page.locator("[data-solution]")).toHaveCount(0);
  await user.tap("Another try");
  await merge(user, 1, "+", 5, "×", 3, "+", 6);
  await expect(user.result).toContainText("Nobody could do better.");
  await user.tap("Earlier days");
  await expect(user.button("Daily round 10 points")).toBeVisible();
  await expect(user.button("1 Jul: 1 of 3 played")).toBeVisible();
});

test("a show adds up its rounds, with a declaration, working off the clock and a corrected round", async ({ user, page }) => {
  await page.clock.install({ time: NOON });
  await user.open("#/practice");
  await user.tap(/^Countdown/, "Play along with TV", "Enter the tiles");
  await page.clock.pauseAt(NOON + 600_000);
  await user.tap("25", "50", "8", "10", "2", "10", "2", "0", "0", "Start");
  await merge(user, 1, "×", 3);
  await expect(user.result).toContainText("10 points");
  await expect(page.locator("[data-solution]")).toHaveCount(0);

  await user.tap("Next round");
  await page.keyboard.type("qw8020226");
  await expect(page.getByRole("main")).not.toContainText(/can be done|solution/);
  await user.tap("Start");
  await merge(user, 1, "×", 3, "+", 4, "+", 6);
  await user.tap("Declare", "Declare 220");
  await expect(user.result).toContainText(/5 points.*The best answer:.*= 226/);

  await user.tap("Next round");
  await page.keyboard.type("qw7020203");
  await user.tap("Start", "Correct it", "Tile 3: 7", "8", "Start");
  await page.clock.runFor(30_000);
  await user.tap("2", "0", "0", "Declare 200");
  await page.clock.runFor(60_000);
  await merge(user, 1, "×", 3);
  await expect(page.getByText("Total: 22 points from 3 rounds")).toBeVisible();
  await user.tap("Drop this round");
  await expect(page.getByRole("heading", { name: "Round 3" })).toBeVisible();
});

test("in Cards a round's target ends at its third digit, and New round is one tap", async ({ user }) => {
  await user.open();
  await user.tap("Game: 24", /^Countdown/, "25", "50", "75", "100", "3", "6", "9", "5", "2");
  await user.expectStatus("solved");
  await expect(user.button("OK")).toHaveCount(0);
  await user.tap("New round");
  await expect(user.button("Tile 1: empty")).toBeVisible();
});

test("a hand in Cards goes to the board in one tap, and Back returns to it", async ({ user, page }) => {
  await user.solve("cards", "6666", "&hide=1");
  await user.tap("Play this");
  await user.make24();
  await expect(user.result).toContainText("That makes 24");
  await page.goBack();
  await expect(user.button("Play this")).toBeVisible();
  await expect(page.locator("[data-solution]")).toHaveCount(0);
});

test("a daily round is timed on request, is scored, and shows the best answer when asked", async ({ user, page }) => {
  await page.clock.install({ time: NOON });
  await user.open("#/practice");
  await user.tap(/^Daily round/);
  await page.clock.pauseAt(NOON + 600_000);
  await user.tap("Time me", "Tile 1: 25", "÷", "Tile 3: 8");
  await expect(user.result).toContainText("No step may be a fraction");
  await user.tap("×", "Tile 3: 8", "Tile 5: 2", "×", "Tile 4: 10", "+", "Tile 3: 200", "+", "Tile 6: 10");
  await page.clock.runFor(29_000);
  await expect(page.getByRole("timer")).toHaveText("0:01");
  await page.clock.runFor(1000);
  await user.tap("Declare 230");
  await expect(user.result).toContainText(/230 is 4 away from 226.*7 points.*possible to get nearer/);
  await user.tap("Answer");
  await expect(user.result).toContainText(/The best answer:.*= 226/);
  await user.tap("Share");
  await expect(page.getByRole("textbox")).toHaveValue(/1 Jul\n🟩⬜⬜ Daily round · 7 points\n.*#\/practice\?round=21000$/);
});

test("a week of play shows in the chart, the streak and the weakest method", async ({ user, page }) => {
  test.slow();
  await page.clock.setFixedTime(NOON);
  await user.open("#/practice");
  for (let day = 0; day < 7; day += 1) {
    await page.clock.setFixedTime(NOON + day * DAY_MS);
    await page.reload();
    await user.tap(/^Daily ten/);
    await expect(page.getByText("Hand 1 of 10")).toBeVisible();
    await page.clock.setFixedTime(NOON + day * DAY_MS + (40 - day) * 1000);
    await user.make24();
    for (let hand = 2; hand <= 10; hand += 1) {
      await user.button("Next hand").dispatchEvent("click");
      await user.button("Answer").dispatchEvent("click");
    }
    await user.tap("See the score");
    await expect(user.result).toContainText("1 of 10 solved");
    await user.tap("All modes");
  }
  await user.tap("Progress");
  const days = page.getByRole("list", { name: "The last two weeks" }).getByRole("listitem");
  await expect(days.nth(7)).toContainText("1 Jul: 1 solved, 0 with a hint, 9 not solved, 40 seconds a hand");
  await expect(days.nth(13)).toContainText("7 Jul: 1 solved, 0 with a hint, 9 not solved, 34 seconds a hand");
  await expect(user.result).toContainText(/^This week: 7 of 70 solved.*Day streak7/);
  const method = await page.locator(".weakest b").innerText();
  await user.tap("Practise it");
  await expect(page.getByRole("heading", { name: method })).toBeVisible();
});

test("a page left open overnight keeps its hand and the calendar leads back to it", async ({ user, page }) => {
  await page.clock.install({ time: NOON });
  await user.open("#/practice");
  await user.tap(/^Daily ten/, "Answer", "Next hand");
  await page.clock.fastForward(DAY_MS);
  await expect(page.getByText("Hand 2 of 10")).toBeVisible();
  await user.goTo("Play");
  await user.tap(/^Daily ten/);
  await expect(page.getByRole("heading", { name: "Daily ten, 2 Jul" })).toBeVisible();
  await user.tap("All modes", "Earlier days", "1 Jul: 1 of 3 played", "Daily ten Hand 2 of 10");
  await expect(page.getByText("Hand 2 of 10")).toBeVisible();
});

test("a sprint survives a reload, and a tap as it ends does not start another", async ({ user, page }) => {
  await page.clock.install({ time: NOON });
  await user.open("#/practice");
  await user.tap(/^Sprint/);
  await expect(user.button("Start")).toBeEnabled();
  await page.clock.pauseAt(NOON + 600_000);
  await user.tap("Start");
  await user.make24();
  await user.make24();
  await page.clock.runFor(90_000);
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:30");

  const restart = await user.button("Restart").boundingBox();
  await user.holdShields(true);
  await page.clock.runFor(30_000);
  await page.touchscreen.tap(restart.x + restart.width / 2, restart.y + restart.height / 2);
  await user.holdShields(false);
  await expect(user.result).toContainText(/2 solved.*best at this difficulty: 2/);
  await user.tap("Hard");
  await expect(user.result).not.toContainText("solved");
  await user.tap("Start", "Stop");
  await expect(user.result).toContainText("0 solved");
});

test("a duel is played to its end, across a reload", async ({ user, page }) => {
  test.slow();
  await user.open("#/practice");
  await user.tap(/^Duel/, "Two players, one screen");
  const [near, far] = ["Near player", "Far player"].map((name) => page.getByRole("region", { name }));
  /** @type {(half: import("@playwright/test").Locator, name: string) => Promise<void>} */
  const press = (half, name) => half.getByRole("button", { name }).tap();
  await press(near, "Pass");
  await press(far, "Pass");
  for (let cards = 26, round = 0; cards > 0; round += 1) {
    await expect(near).toContainText(`${cards} cards`);
    await expect(near).toContainText(/Right\.|There was a way:|cannot make 24/);
    await press(near, "Next hand");
    if (round === 3) await page.reload();
    const slapper = round % 6 === 0 ? near : far;
    await press(slapper, "Slap!");
    const isSolved = slapper === near && (await user.make24(near));
    if (!isSolved) await press(slapper, "Give up");
    cards += slapper === near && !isSolved ? 2 : -2;
  }
  await expect(near).toContainText("You win!");
  await expect(far).toContainText("52 cards");
});

test("both halves of a duel take touches at the same moment", async ({ user, page, context }) => {
  await user.open("#/practice");
  await user.tap(/^Duel/, "Two players, one screen");
  await user.shieldsDown();
  const boxes = await user.button("Pass").evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
  const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  await (await context.newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(user.button("Next hand")).toHaveCount(2);
});

test("losing to the app by Pass leaves the result on show", async ({ user, page }) => {
  const near = [...Array(13).keys()].flatMap((rank) => Array(rank === 5 ? 0 : 4).fill(rank + 1));
  const phase = { looking: { passed: null, waited_ms: 0 } };
  const data = { app: "quick", piles: [near, []], table: "6666", phase, is_paused: false, dry_spell: 0 };
  await page.addInitScript((duel) => localStorage.setItem("reckon.duel", duel), JSON.stringify({ version: 1, data }));
  await user.open("#/practice");
  await user.tap(/^Duel/);
  await user.doubleTap("Pass");
  await expect(page.getByRole("main")).toContainText(/You lose.*6 \+ 6 \+ 6 \+ 6|You lose.*6 × 6/);
});

test("the app plays the far side", async ({ user, page }) => {
  await page.clock.install();
  await user.open("#/practice");
  await user.tap(/^Duel/, "Quick");
  await page.clock.runFor(13_000);
  await expect(page.getByRole("main")).toContainText(/made 24. You take the cards|passed/);
});

test("records are exported on one device and imported on another", async ({ user, page, browser, site }) => {
  await user.open("#/practice?hands=3388");
  await user.tap("Answer", "All modes", "Progress", "Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), user.tap("Export")]);
  const exported = await readFile(await download.path());

  const other = new User(await browser.newPage(), site.url);
  await other.open("#/practice");
  await other.tap("Progress");
  /** @param {Buffer} buffer */
  const choose = async (buffer) => {
    await other.tap("Backup");
    await other.page.getByLabel("Import").setInputFiles({ name: "records.json", mimeType: "application/json", buffer });
    await expect(other.page.getByRole("dialog")).toHaveCount(0);
  };
  await choose(Buffer.from("not records"));
  await expect(other.page.getByRole("status")).toContainText("not a Reckon backup");
  await choose(Buffer.alloc(17_000_000, " "));
  await expect(other.page.getByRole("status")).toContainText("too large");
  await choose(exported);
  await expect(other.result).toContainText("Hands to review1");
  await other.page.close();
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("each duellist's keys are named, and lie on their own side", async ({ user, page }) => {
    await user.open("#/practice");
    await user.button(/^Duel/).click();
    await user.button("Two players, one screen").click();
    const left = page.getByRole("region", { name: "Near player" });
    await expect(left.locator("kbd")).toHaveText(["S", "A"]);
    const caps = await page.locator("kbd").evaluateAll((all) => all.map((cap) => ({ x: cap.getBoundingClientRect().x, key: cap.textContent })));
    expect(caps.sort((a, b) => a.x - b.x).map(({ key }) => key)).toEqual(["A", "S", "K", "L"]);
    await page.keyboard.press("a");
    await expect(left).toContainText("Make 24");
  });

  test("for a class there is a timer, an answer as large as the cards, and another way", async ({ user, page }) => {
    await user.open("#/practice?hands=2448");
    await page.getByRole("combobox", { name: "Timer" }).selectOption("1:00");
    await expect(page.getByRole("timer")).toHaveText(/^0:5/);
    await user.button("Answer").click();
    const answer = page.locator(".solution .expression");
    const first = await answer.textContent();
    await user.button("Another way?").click();
    await expect(answer).not.toHaveText(first);
    await expect(page.locator(".solution")).toBeInViewport({ ratio: 1 });
    const rankSize = await page.locator(".board svg text").first().evaluate((it) => parseFloat(getComputedStyle(it).fontSize) * /** @type {SVGTextElement} */ (it).getScreenCTM().a);
    expect(await answer.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(0.95 * rankSize);
  });

  test("the full-screen key gives the whole screen to the game", async ({ user, page }) => {
    await user.open("#/practice?hands=3388");
    await user.button("Full screen").click();
    await expect(page.getByRole("navigation")).toBeHidden();
    await user.button("Leave full screen").click();
    await expect(page.getByRole("navigation")).toBeVisible();
  });

  test("a worksheet goes to the projector, and is gone through by keyboard alone", async ({ user, page }) => {
    await page.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        window.isAwake = true;
        return { release: () => (window.isAwake = false) };
      };
    });
    const press = async (key) => {
      await user.shieldsDown();
      await page.keyboard.press(key);
    };
    const tabTo = async (control) => {
      await expect(control).toBeVisible();
      while (!(await control.evaluate((it) => it === document.activeElement))) await page.keyboard.press("Tab");
    };
    await user.open("#/print?hands=2448,3388");
    await tabTo(user.button("Show on screen"));
    await press("Enter");
    await expect(page.getByRole("navigation")).toBeHidden();
    await expect(page.locator(".keyboard-help")).toBeHidden();
    expect((await user.button("Card 1: 2").boundingBox()).height).toBeGreaterThan(0.4 * 800);

    await tabTo(page.getByRole("combobox", { name: "Timer" }));
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("(8+4)*(4-2)");
    await expect(user.result).toContainText("That makes 24");
    await expect(page.getByRole("combobox", { name: "Timer" })).toHaveValue("0:30");
    await page.keyboard.press("a");
    await expect(user.result).toContainText("Way 2 of");
    await expect(user.button(/^Card \d/)).toHaveCount(4);
    expect(await page.evaluate(() => window.isAwake)).toBe(true);

    await press("n");
    await page.keyboard.press("h");
    expect(await page.locator(".hints li").evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(48);
    await page.keyboard.press("s");
    await press("n");
    await expect(user.result).toContainText("All done!");
    await tabTo(user.button("Back to Print"));
    await press("Enter");
    await expect(page.getByRole("navigation")).toBeVisible();
    expect(await page.evaluate(() => window.isAwake)).toBe(false);
  });
});

test("Progress counts rounds and every game's sprints, and an equalled best is not a new one", async ({ user, page }) => {
  await user.open("#/practice");
  await user.tap(/^Countdown/, "Start", /^Tile 1/, "+", /^Tile 2/, "Declare", /^Declare \d/, "All modes", "Progress");
  await expect(user.result).toContainText("This week: 1 round of Countdown.");
  await user.tap("All modes", /^Sprint/);
  for (const [start, praise] of [["Start", "Your best yet!"], ["Play again", "As good as your best!"]]) {
    await user.tap(start);
    await user.make24();
    await user.tap("Stop");
    await expect(user.result).toContainText(praise);
  }
  await user.tap("Dismiss", /^Game:/, /^First sums/, "All modes", "Progress");
  await expect(page.locator(".record-list")).toContainText("Best sprint: 24, Easy");
});

test("a hand is not timed while the app is closed", async ({ user, page }) => {
  await page.clock.install();
  await user.open("#/practice?hands=6666,3388");
  await page.clock.fastForward(9000);
  await page.goto("about:blank");
  await page.clock.fastForward(300_000);
  await user.open("#/practice?hands=6666,3388");
  await page.clock.fastForward(20_000);
  await user.make24();
  await user.tap("Next hand", "Answer", "See the score");
  await expect(user.result).toContainText(/(29|[34]\d) seconds/);
});
