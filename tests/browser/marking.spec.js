import { spawnSync } from "node:child_process";
import jsQR from "jsqr";
import { expect, test, User } from "./fixtures.js";

const score = (page) => page.locator(".score-key, .sheet-head h3");
const marksIn = (page) => page.locator(".question-row .mark");

/** What the QR code in the top three inches of a PDF's page says, as printed at 300 dots an inch. */
function codeOn(pdf, number) {
  const picture = spawnSync("pdftoppm", ["-r", "300", "-H", "900", "-gray", "-f", number, "-l", number], { input: pdf, maxBuffer: 1e8 }).stdout;
  const [width, height] = picture.toString("latin1", 0, 30).split(/\s/).slice(1, 3).map(Number);
  const grey = picture.subarray(-width * height);
  return jsQR(new Uint8ClampedArray(4 * grey.length).map((_, at) => grey[at >> 2]), width, height)?.data;
}

test.describe("from paper", () => {
  test.skip(spawnSync("pdftoppm", ["-v"]).error !== undefined, "pdftoppm is not installed");

  test("a printed sheet is scanned, marked across a restart, and its misses are played", async ({ user, page, browser }) => {
    test.slow();
    await user.open("#/print?hands=2359,4.4.10.10,6666,3388,A234,2448,2266,AA38,3446,5566");
    await expect(user.button("Print")).toBeEnabled();
    const pdf = await page.pdf({ format: "A4" });
    expect(codeOn(pdf, "1")).toBeUndefined();

    const context = await browser.newContext({ viewport: page.viewportSize(), hasTouch: true, isMobile: true, serviceWorkers: "block" });
    let phone = new User(await context.newPage(), codeOn(pdf, "2"));
    const write = async (text, ...keys) => {
      await phone.page.getByRole("textbox").fill(text);
      await phone.tap(...keys);
    };
    await phone.open();
    await expect(phone.page.getByRole("heading", { name: "Question 1 of 10" })).toBeVisible();
    await phone.tap("Card 9", "−", "Card 5", "=", "4", "Result 4", "×", "Card 3", "=", "1", "2", "Result 12", "+", "Card 2", "=", "2", "4", "Finished");
    await expect(phone.result).toContainText("Step 3: 12 + 2 is 14, not 24");
    await expect(phone.page.locator(".right-way .working li")).toHaveText(["9 − 5 = 4", "4 × 3 = 12", "12 × 2 = 24"]);
    await phone.tap("Next question", "No solution");
    await expect(phone.page.locator(".right-way")).toHaveAttribute("data-solution", "(10*10-4)/4");
    await phone.tap("Next question");
    await write("6+6+6+6", "Next question", "Left blank", "Next question");
    await write("1×2×3+4", "Finished", "Next question");
    await write("(8-4)×(");

    await phone.page.close();
    phone = new User(await context.newPage(), user.url);
    await phone.open();
    await expect(score(phone.page)).toHaveText("1 of 5 right");
    await phone.tap("Card 2", "+", "4", ")", "Next question");
    for (const answer of ["2×6+2×6", "1×1×3×8", "4×6×(4-3)"]) await write(answer, "Next question");
    await write("5×5-6÷6", "See the marks", /^5 1 2 3 4/);
    await write("1×2×3×4", "See the marks");
    await expect(marksIn(phone.page)).toHaveText([..."✕✕✓–✓✓✓✓✓✓"]);
    await expect(score(phone.page)).toHaveText("7 of 10 right");

    await phone.tap("Play the 3 missed");
    for (const next of ["Next hand", "Next hand", "See the score"]) {
      await phone.make24();
      await phone.tap(next);
    }
    await expect(phone.result).toContainText("3 of 3 solved");
    await phone.tap("Back to marking");
    await expect(score(phone.page)).toHaveText("7 of 10 right");
    await context.close();
  });

  for (const [game, count] of [["24", "30"], ["24", "90"], ["Countdown", "30"]]) {
    test(`the code on a key of ${count} hands of ${game} opens what Mark this sheet opens`, async ({ user, page }) => {
      await user.open("#/print");
      await user.tap(/^Game:/, new RegExp(`^${game}`));
      await page.getByRole("combobox", { name: "Hands" }).selectOption(count);
      await expect(page.locator(".answers li")).toHaveCount(Number(count));
      const address = codeOn(await page.pdf({ format: "Letter" }), String(await page.locator(".paper").count()));
      await user.tap("Mark this sheet", "Left blank", "Next question");
      await page.goto(address);
      await expect(page.getByRole("heading", { name: `Question 2 of ${count}` })).toBeVisible();
    });
  }
});

test("slow lines show progress, and leave the keys working", async ({ user, page }) => {
  await user.open();
  await user.tap("Mark");
  const lines = Array.from({ length: 60 }, (_, at) => `1 2 3 4 5 6 7 8 = ${99931 + at}: 1+2`);
  await page.getByRole("textbox").fill(lines.join("\n"));
  await expect(score(page)).toHaveText("0 of 60 right");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await user.tap("Add a question", "6", "6", "6", "6");
  await expect(user.result).toContainText("6 6 6 6 must make 24");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN", permissions: ["clipboard-read", "clipboard-write"] });

  test("three hands are marked, by pad and by paste", async ({ user, page }) => {
    test.slow();
    const marks = () => page.locator(".marked-lines .mark").allTextContents();
    await user.open();
    await user.tap("3", "5", "3", "A");
    user.taps = 0;
    await user.tap("批改", "牌 5", "+", "3", "=", "8", "得数 8", "×", "牌 3", "=", "2", "4");
    await expect(user.result).toContainText("没有用上 1");
    await user.tap("得数 24", "×", "牌 1", "=", "2", "4");
    expect(user.taps).toBeLessThanOrEqual(20);
    await user.expectStatus("correct");
    expect(await marks()).toEqual(["✓", "✓", "✓"]);
    await expect(score(page)).toHaveText("答对 1/1");

    await user.tap("下一题", "4", "5");
    await expect(page.getByRole("heading", { name: "第 2 题" })).toBeVisible();
    await user.tap("3", "Q");
    await user.tap("牌 12", "⌫");
    await expect(page.getByRole("textbox")).toHaveValue("");
    await user.tap("牌 4", "+", "牌 5", "=", "9", "再写一步", "得数 9", "×", "牌 3", "=", "2", "4", "提交批改");
    await user.expectStatus("wrong");
    await expect(user.result).toContainText("第 2 步：9 × 3 等于 27，不是 24");
    expect(await marks()).toEqual(["✓", "✕"]);

    await user.tap("下一题", "2", "3", "5", "9");
    await page.evaluate(() => navigator.clipboard.writeText("答：9－5＝4\n2×3＝6\n4×6＝24。"));
    await page.getByRole("textbox").press("ControlOrMeta+v");
    await user.expectStatus("correct");
    await page.reload();
    await user.tap("答对 2/3");
    await expect(user.result).toContainText("1 道错题已加入错题本");
  });

  test("a pasted page is marked at once", async ({ user, page }) => {
    await user.open();
    await user.tap("批改");
    const homework = ["3 5 3 1：3+5=8，8×3=24，24×1=24", "1 2 8 8：1+2=3，3×8=24", "7 3 2 4：(7-3)×(2+4)=4×6=24"];
    await page.evaluate((text) => navigator.clipboard.writeText(text), homework.join("\n"));
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.locator(".question-row")).toHaveText([/✓/, /两个 8 只用了一个/, /✓/]);
    await expect(user.result).toContainText("批了 3 题，答对 2 题");
  });
});

test("a keyboard's Enter takes the next step, finishes, and moves on", async ({ user, page }) => {
  await user.solve("cards", "2 3 5 9");
  await user.tap("Mark");
  await page.getByRole("textbox").focus();
  await page.keyboard.type("9-5=4\n2*3=6\n4*6=24\n");
  await expect(page.getByRole("textbox")).toHaveValue("9-5=4\n2*3=6\n4*6=24");
  await expect(user.button("Change it")).toBeVisible();
  await user.shieldsDown();
  await page.keyboard.press("Enter");
  await expect(user.button("Card 1: empty")).toBeVisible();
});

test("an impossible hand says so, and one key answers it", async ({ user, page }) => {
  await user.solve("cards", "1 1 1 1");
  await user.tap("Mark");
  await expect(user.result).toContainText("1 1 1 1 cannot make 24");
  await user.tap("No solution");
  await user.expectStatus("correct");
  await expect(score(page)).toHaveText("1 of 1 right");
});

test("a near miss in Countdown has points and no cross", async ({ user, page }) => {
  await user.solve("cards", "100 50 9 7 3 1 = 952 countdown");
  await user.tap("Mark");
  await page.getByRole("textbox").fill("100×9+50");
  await user.tap("Finished");
  await expect(score(page)).toHaveText("7 points");
  await expect(user.result).not.toContainText("✕");
});

test("with no cards, the verdict begins by saying so", async ({ user }) => {
  await user.open();
  await user.tap("Mark", "Without cards", "4", "×", "6");
  await expect(user.result).toHaveText(/^No cards were picked/);
});

test("an expression that misses has no tick, and several answers with no cards say what they lack", async ({ user, page }) => {
  await user.open();
  await user.tap("Mark");
  await page.getByRole("textbox").fill("3+5×3×1");
  await user.tap("Finished");
  await user.expectStatus("wrong");
  await expect(page.locator(".marked-lines .mark")).toBeHidden();
  await page.getByRole("textbox").fill("1. (3+5)×3×1=24\n2. 2×3=6, 4×6=24, 24×1=24\n3. 9-5=4, 4×3=12, 12×2=24");
  await expect(user.result).toContainText("begin each with its cards");
});

test("a page pasted into Type is marked, and a pasted link opens", async ({ user, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+V");
  };
  await user.open();
  await user.tap("Type");
  await paste("Name: Amy\n1．3 3 8 8：8÷(3-8÷3)=24\n2．2 3 5 9：9减5等于4\n所以4×5=24");
  await expect(page.locator(".question-row")).toHaveText([/✓/, /4 × 5 is 20/]);
  await expect(user.result).not.toContainText("Not counted");
  await paste(`${user.url}level/1-180/`);
  await expect(page.locator(".level-name")).toContainText("Level 180");
});
