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
  await expect(page.locator(".questions h2").first()).toHaveText("<b>Class 3</b>");
  await expect(page.locator(".answers li").first()).toContainText("8 ÷ (3 − 8 ÷ 3)");

  const before = await page.locator(".questions").first().textContent();
  await user.tap("Shuffle");
  await expect(page.locator(".questions").first()).not.toHaveText(before);
  await user.tap("Undo that");
  await expect(page.locator(".questions").first()).toHaveText(before);
});

/**
 * Prints on A4 and Letter, and expects each page of the preview to be one whole page of paper.
 * @param {import("@playwright/test").Page} page
 */
async function expectPagesAsPreviewed(page, name, options = {}) {
  const withoutSpaces = (text) => text.replace(/\s/g, "");
  await expect(page.locator(".controls .primary")).toBeEnabled();
  const feet = await page.locator(".page-foot").allTextContents();
  for (const format of ["A4", "Letter"]) {
    const input = await page.pdf({ ...options, format, path: test.info().outputPath(`${name}-${format}.pdf`) });
    const pages = spawnSync("pdftotext", ["-layout", "-", "-"], { input }).stdout.toString().split("\f").slice(0, -1);
    expect(pages.map((text) => withoutSpaces(text.trim().split("\n").at(-1))), `${name} on ${format}`).toEqual(feet.map(withoutSpaces));
  }
}

/** The least room that a page gets. Safari prints at 90 px an inch, and before 18.2 ignores @page. */
async function asInSafari(page) {
  await page.evaluate(() => {
    const [sheet] = document.styleSheets;
    sheet.deleteRule([...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule));
  });
  return { scale: 96 / 90, margin: { top: "25mm", bottom: "25mm", left: "20mm", right: "20mm" } };
}

for (const [locale, levels, names, game, countdown, title] of [
  ["en-US", "3 levels", ["○ Easy", "△ Medium", "□ Hard"], /^Game:/, /^Countdown/, "Mathematics homework ".repeat(3)],
  ["zh-CN", "分层", ["○ 简单", "△ 中等", "□ 困难"], /^玩法：/, /^六数挑战/, "数".repeat(60)],
]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme: "dark" });
    test.skip(spawnSync("pdftotext", ["-v"]).error !== undefined, "pdftotext is not installed");

    test("each labelled page is one page of A4 or Letter, at Safari's scale too, and only the key names a level", async ({ user, page }) => {
      test.slow();
      await user.open("#/print");
      await user.tap(levels);
      await expect(page.locator(".answers .level")).toHaveText(names);
      expect(new Set(await page.locator(".questions .masthead").allTextContents()).size).toBe(1);
      await expectPagesAsPreviewed(page, "levels");

      const safari = await asInSafari(page);
      await user.tap("1", game, countdown);
      await expect(page.locator(".paper.long-hands")).toHaveCount(2);
      await expectPagesAsPreviewed(page, "countdown", safari);

      const longAnswers = Array.from({ length: 30 }, (_, at) => `100.75.50.25.6.3_${931 + at}`);
      await user.open(`#/print?game=countdown&hands=${longAnswers}&b=${longAnswers.slice(0, 6)}&key=every&title=${title}`);
      await expect(page.locator(".letter").first()).toBeVisible();
      await expectPagesAsPreviewed(page, "every-answer", safari);
    });
  });
}

test("the usual sheet keeps to its two pages with own hands, and on paper that is on its side", async ({ user, page }) => {
  test.skip(spawnSync("pdftotext", ["-v"]).error !== undefined, "pdftotext is not installed");
  await user.open("#/print");
  await user.tap("Options");
  await page.getByRole("textbox", { name: "Your own hands" }).fill("3 3 8 8");
  await user.tap("Done");
  await expect(page.locator(".paper")).toHaveCount(2);
  await expectPagesAsPreviewed(page, "landscape", { landscape: true });
  await expectPagesAsPreviewed(page, "own", await asInSafari(page));
});

test("a sheet of only the teacher's hands asks for them", async ({ user, page }) => {
  await user.open("#/print");
  await page.getByRole("combobox", { name: "Hands" }).selectOption("Only mine");
  await user.tap("Enter my hands");
  await page.getByRole("textbox", { name: "Your own hands" }).fill("3 3 8 8");
  await user.tap("Done");
  await expect(page.locator(".paper")).toHaveCount(2);
  await expect(user.button("Enter my hands")).toHaveCount(0);
  await expect(user.button("Shuffle")).toBeDisabled();
});
