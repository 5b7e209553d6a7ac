import { readFile } from "node:fs/promises";
import { expect, test, User } from "./fixtures.js";

test("a hand is played, with a hint from the player's own position", async ({ user }) => {
  await user.open("#/practice?hands=3388,A555");
  await user.tap("Card 1: 3", "+", "Card 2: 3", "Hint");
  await expect(user.result).toContainText("This cannot reach 24; undo one step");
  await user.tap("Undo", "Card 3: 8", "÷", "Card 1: 3", "Hint");
  await expect(user.result).toContainText("You need a fraction");
  await user.tap("Card 2: 3", "−", "Card 1: 8/3", "Card 4: 8", "÷", "Card 1: 1/3");
  await expect(user.result).toContainText("8 ÷ (3 − 8 ÷ 3)");
  await user.tap("Next hand");
  await user.make24();
  await user.tap("Next hand");
  await expect(user.result).toContainText("1 / 2");
  await user.tap("Review");
  await expect(user.page.getByText("1 hand to review")).toBeVisible();
});

test("a sprint runs two minutes on a controlled clock, and survives a reload", async ({ user, page }) => {
  await page.clock.install();
  await user.open("#/practice");
  await user.tap("Sprint");
  await page.clock.pauseAt(Date.now() + 60_000);
  await user.tap("Start");
  await user.make24();
  await user.make24();
  await page.clock.runFor(90_000);
  await expect(page.getByRole("timer")).toHaveText("0:30");
  await page.reload();
  await expect(page.getByRole("timer")).toHaveText("0:30");
  await page.clock.runFor(30_000);
  await expect(user.result).toContainText(/Time is up2 solved.*best at this difficulty: 2/);
});

test("a duel is played to its end, across a reload", async ({ user, page }) => {
  test.slow();
  await user.open("#/practice");
  await user.tap("Duel", "Two players, one phone");
  const [near, far] = ["Near player", "Far player"].map((name) => page.getByRole("region", { name }));
  const press = (half, name) => half.getByRole("button", { name }).tap();
  await press(near, "Pass");
  await press(far, "Pass");
  await expect(near).toContainText(/You both missed this|cannot make 24/);
  for (let cards = 26, round = 0; cards > 0; round += 1) {
    await expect(near).toContainText(`${cards} cards`);
    await press(near, "Next hand");
    if (round === 3) await page.reload();
    const slapper = round % 4 === 0 ? near : far;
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
  await user.tap("Duel", "Two players, one phone");
  const boxes = await Promise.all((await user.button("Pass").all()).map((key) => key.boundingBox()));
  const touchPoints = boxes.map(({ x, y }, id) => ({ x: x + 20, y: y + 20, id }));
  await (await context.newCDPSession(page)).send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(user.button("Next hand")).toHaveCount(2);
});

test("the app plays the far side", async ({ user, page }) => {
  await page.clock.install();
  await user.open("#/practice");
  await user.tap("Duel", "Quick");
  await page.clock.runFor(13_000);
  await expect(page.getByRole("main")).toContainText(/made 24. You take the cards|passed/);
});

test("records are exported on one device and imported on another", async ({ user, page, browser, site }) => {
  await user.open("#/practice");
  await user.tap("Skip", "Records");
  const [download] = await Promise.all([page.waitForEvent("download"), user.tap("Export")]);
  const buffer = await readFile(await download.path());

  const other = new User(await browser.newPage(), site.url);
  await other.open("#/practice");
  await other.tap("Records");
  const choose = (buffer) => other.page.getByLabel("Import").setInputFiles({ name: "records.json", mimeType: "application/json", buffer });
  await choose(Buffer.from("not records"));
  await expect(other.page.getByRole("status")).toContainText("not a file of Reckon records");
  await choose(buffer);
  await expect(other.result).toContainText("Hands to review1");
  await other.page.close();
});
