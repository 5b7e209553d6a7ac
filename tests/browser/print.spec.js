import { spawnSync } from "node:child_process";
import { expect, test, User } from "./fixtures.js";

test("the worksheet is one tap from the printer, and its link reproduces it", async ({ user, page, browser }) => {
  await page.addInitScript(() => (window.print = () => (window.wasPrinted = true)));
  await user.open("#/print");
  await expect(page.locator(".questions li")).toHaveCount(30);
  await user.tap("Print");
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true);

  const other = new User(await browser.newPage(), page.url());
  await other.open();
  await expect(other.result).toHaveText(await user.result.textContent());
  await other.page.close();
});

test("settings that allow too few hands say so", async ({ user, page }) => {
  await user.open("#/print");
  await page.getByLabel("Card range").selectOption("1–6");
  await page.getByLabel("Operations").selectOption("+ −");
  await expect(user.result).toContainText("These settings allow only 1 different hand, not 30.");
  await expect(page.locator(".answers li")).toHaveText(["1 6 6 6 6 6 + 6 + 6 + 6 = 24"]);
});

for (const [locale, key] of [["en-US", "Answer key"], ["zh-CN", "参考答案"]]) {
  test.describe(locale, () => {
    test.use({ locale, colorScheme: "dark" });

    test("the default sheet is two pages on A4 and Letter, with the key alone on the second", async ({ user, page }) => {
      test.skip(spawnSync("pdftotext", ["-v"]).error !== undefined, "pdftotext is not installed");
      await user.open("#/print");
      await expect(page.locator(".answers li")).toHaveCount(30);
      for (const format of ["A4", "Letter"]) {
        const input = await page.pdf({ format, path: test.info().outputPath(`${format}.pdf`) });
        const pages = spawnSync("pdftotext", ["-", "-"], { input }).stdout.toString().split("\f").slice(0, -1);
        expect(pages.map((text) => [text.includes(key), text.match(/= ?24/g).length])).toEqual([[false, 30], [true, 30]]);
      }
    });
  });
}
