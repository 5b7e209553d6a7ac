import { spawnSync } from "node:child_process";
import { expect, test, User } from "./fixtures.js";

test("four lettered versions with their keys are one tap from the printer, and a link reproduces them", async ({ user, page, browser }) => {
  await page.addInitScript(() => (window.print = () => (window.wasPrinted = dispatchEvent(new Event("beforeprint")))));
  await user.open("#/print");
  await expect(page.locator(".questions li")).toHaveCount(30);
  await user.tap("4");
  await expect(page.locator(".letter")).toHaveText([..."ABCDABCD"]);
  await user.tap("Print");
  expect([user.taps, await page.evaluate(() => window.wasPrinted)]).toEqual([2, true]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  const other = new User(await browser.newPage(), page.url());
  await other.open();
  await expect(other.page.locator(".paper")).toHaveText(await page.locator(".paper").allTextContents());
  await other.page.close();
});

test("where Print does nothing, the page says why and offers the link", async ({ user, page }) => {
  await page.addInitScript(() => (window.print = () => {}));
  await user.open("#/print");
  await user.tap("Print");
  await expect(page.getByRole("alert")).toContainText("Open this page in your browser");
  await user.tap("Get the link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/#\/print\?hands=/);
});

test("settings that allow too few hands say so, and which to change", async ({ user, page }) => {
  await user.open("#/print");
  await user.tap("Options", "6", "+ −", "Done");
  await expect(user.result).toContainText("These settings allow only 1 hand. Try more signs or higher cards.");
  await expect(page.locator(".answers li")).toHaveText(["1. 6 6 6 6 6 + 6 + 6 + 6 = 24"]);
});

test("a title stays text, own hands come first, and Shuffle can be undone", async ({ user, page }) => {
  await user.open("#/print");
  await user.tap("Options");
  await page.getByRole("textbox", { name: "A title of your own" }).fill("<b>Class 3</b>");
  await page.getByRole("textbox", { name: "Your own hands" }).fill("3 3 8 8\n1 2 z");
  await expect(page.getByRole("dialog")).toContainText("Line 2 of your hands is left out");
  await page.goBack();
  await expect(page.locator(".questions h2")).toHaveText("<b>Class 3</b>");
  await expect(page.locator(".answers li").first()).toContainText("8 ÷ (3 − 8 ÷ 3)");

  const before = await page.locator(".questions").textContent();
  await user.tap("Shuffle");
  await expect(page.locator(".questions")).not.toHaveText(before);
  await user.tap("Undo that");
  await expect(page.locator(".questions")).toHaveText(before);
});

/** For each page: whether it is a key, and how many hands it has. */
async function printed(page, key, name, options) {
  const input = await page.pdf({ ...options, path: test.info().outputPath(`${name}-${options.format}.pdf`) });
  const pages = spawnSync("pdftotext", ["-", "-"], { input }).stdout.toString().split("\f").slice(0, -1);
  return pages.map((text) => [text.includes(key), text.match(/= ?(24|10)/g).length]);
}

for (const [locale, key, game, firstSums] of [
  ["en-US", "Answer key", /^Game:/, /^First sums/],
  ["zh-CN", "参考答案", /^玩法：/, /^加减入门/],
]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme: "dark" });
    test.skip(spawnSync("pdftotext", ["-v"]).error !== undefined, "pdftotext is not installed");
    const [questions, answers] = [[false, 30], [true, 30]];

    test("each version and each key has a page to itself on A4 and Letter, with or without @page", async ({ user, page }) => {
      test.slow();
      await user.open("#/print");
      await user.tap("4");
      await expect(page.locator(".answers li")).toHaveCount(120);
      for (const format of ["A4", "Letter"]) {
        expect(await printed(page, key, "four", { format })).toEqual([...Array(4).fill(questions), ...Array(4).fill(answers)]);
      }

      await user.tap("1");
      await user.tap(game, firstSums);
      await expect(page.locator(".answers li").first()).toContainText("= 10");
      for (const format of ["A4", "Letter"]) {
        expect(await printed(page, key, "first-sums", { format })).toEqual([questions, answers]);
      }

      await user.tap(game, /^24/);
      await expect(page.locator(".answers li").first()).toContainText("= 24");
      await page.evaluate(() => {
        const [sheet] = document.styleSheets;
        sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule));
      });
      const margin = { top: "25mm", bottom: "25mm", left: "20mm", right: "20mm" };
      for (const format of ["A4", "Letter"]) {
        expect(await printed(page, key, "wide-margins", { format, margin })).toEqual([questions, answers]);
      }
    });
  });
}
