import { expect, test } from "./fixtures.js";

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
    await user.tap("得数 24", "×", "牌 1", "=", "2", "4", "提交批改");
    expect(user.taps).toBeLessThanOrEqual(21);
    await user.expectStatus("correct");
    expect(await marks()).toEqual(["✓", "✓", "✓"]);
    await expect(user.result).toContainText("共 1 题，答对 1 题");

    await user.tap("下一题", "4", "5", "3", "Q");
    await user.tap("牌 12", "⌫");
    await expect(page.getByRole("textbox")).toHaveValue("");
    await user.tap("牌 4", "+", "牌 5", "=", "9", "下一步", "得数 9", "×", "牌 3", "=", "2", "4", "提交批改");
    await user.expectStatus("wrong");
    await expect(user.result).toContainText("第 2 步：9 × 3 等于 27，不是 24");
    expect(await marks()).toEqual(["✓", "✕"]);

    await user.tap("下一题", "2", "3", "5", "9");
    await page.evaluate(() => navigator.clipboard.writeText("答：9－5＝4\n2×3＝6\n4×6＝24。"));
    await page.getByRole("textbox").press("ControlOrMeta+v");
    await user.expectStatus("correct");
    await page.reload();
    await expect(user.result).toContainText("共 3 题，答对 2 题");

    await user.tap("把 1 道错题加入错题本");
    await expect(user.result).toContainText("已加入错题本");
  });

  test("a pasted page is marked at once", async ({ user, page }) => {
    await user.open();
    await user.tap("批改");
    const homework = ["3 5 3 1：3+5=8，8×3=24，24×1=24", "1 2 8 8：1+2=3，3×8=24", "7 3 2 4：(7-3)×(2+4)=4×6=24"];
    await page.evaluate((text) => navigator.clipboard.writeText(text), homework.join("\n"));
    await page.keyboard.press("ControlOrMeta+v");
    await expect(page.locator(".homework .headline")).toHaveText([/对了/, /两个 8 只用了一个/, /对了/]);
    await expect(user.result).toContainText("共 3 题，答对 2 题");
  });
});

test("a keyboard's Enter takes the next step, finishes, and moves on", async ({ user, page }) => {
  await user.solve("cards", "2 3 5 9");
  await user.tap("Mark");
  await page.getByRole("textbox").focus();
  await page.keyboard.type("9-5=4\n2*3=6\n4*6=24\n");
  await expect(page.getByRole("textbox")).toHaveValue("9-5=4\n2*3=6\n4*6=24");
  await expect(user.result).toContainText("1 of 1 right");
  await user.shieldsDown();
  await page.keyboard.press("Enter");
  await expect(user.button("Card 1: empty")).toBeVisible();
});

test("an impossible hand says so, and one key answers it", async ({ user }) => {
  await user.solve("cards", "1 1 1 1");
  await user.tap("Mark");
  await expect(user.result).toContainText("1 1 1 1 cannot make 24");
  await user.tap("No solution");
  await user.expectStatus("correct");
  await expect(user.result).toContainText("1 of 1 right");
});

test("a near miss in Countdown has points and no cross", async ({ user, page }) => {
  await user.solve("cards", "100 50 9 7 3 1 = 952 countdown");
  await user.tap("Mark");
  await page.getByRole("textbox").fill("100×9+50");
  await user.tap("Finished");
  await expect(user.result).toContainText("7 points in 1 round");
  await expect(user.result).not.toContainText("✕");
});

test("with no cards, the verdict begins by saying so", async ({ user }) => {
  await user.open();
  await user.tap("Mark", "4", "×", "6", "Finished");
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
  await expect(page.locator(".homework .headline")).toHaveText([/Right/, /4 × 5 is 20/]);
  await expect(user.result).not.toContainText("Not counted");
  await paste(`${user.url}level/1-180/`);
  await expect(page.locator(".level-name")).toContainText("Level 180");
});
