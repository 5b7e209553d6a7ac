import { expect, test } from "./fixtures.js";

test("1 1 1 1 leads to its factorial", async ({ user, page }) => {
  await user.open();
  await user.tap("A", "A", "A", "A");
  await user.expectStatus("impossible");
  await expect(page.getByText("Not with + − × ÷.")).toBeVisible();
  await user.tap("With a factorial?");
  await user.expectSolutions("(1+1+1+1)!");
});

test("Make 10 takes four taps for 6 0 7 2", async ({ user, page }) => {
  await user.open();
  await page.getByRole("button", { name: /^Game:/ }).tap();
  await page.getByRole("button", { name: /^Make 10/ }).tap();
  await user.tap("6", "0", "7", "2");
  await user.expectStatus("solved");
  await expect(page.locator(".first .working li").last()).toHaveText(/= 10$/);
  expect(user.taps).toBe(4);
});

test("a cell of four fours opens its answer, and Back returns from its puzzle", async ({ user, page }) => {
  await user.open();
  await user.tap("Targets", "Four fours");
  await expect(user.result).toContainText("95 of 100 can be made");
  await user.tap("10: can be made");
  const way = await page.locator("[data-solution]").getAttribute("data-solution");
  expect(["(44-4)/4", "4+4+4-sqrt(4)", "4*4-4-sqrt(4)"]).toContain(way);

  await user.tap("Open this puzzle");
  await expect(page.locator(".first")).toHaveAttribute("data-solution", way ?? "");
  await page.goBack();
  await user.tap("73: no solution");
  await expect(page.getByText("73 cannot be made with these rules.")).toBeVisible();
  await page.reload();
  await expect(user.button("73: no solution")).toHaveAttribute("aria-pressed", "true");
});

test("a link with a range can hide its answers", async ({ user, page }) => {
  await user.solve("cards", "1 2 = 1..5", "&hide=1");
  await expect(user.result).toContainText("3 of 5 can be made");
  await user.tap("3: can be made");
  await expect(page.getByText("3 can be made.")).toBeVisible();
  await user.expectSolutions();
  await user.tap("Answer");
  await user.expectSolutions("2+1");
  await user.tap("2: can be made");
  await user.expectSolutions();
});

test("the fields take numbers and a range, and name what is wrong", async ({ user, page }) => {
  await user.open();
  await user.tap("Targets");
  await page.getByRole("textbox", { name: "Numbers" }).fill("25 50 75 100 3 6 countdown");
  await page.getByRole("textbox", { name: "Range of targets" }).fill("999-801");
  await expect(user.result).toContainText("runs backwards");
  await page.getByRole("textbox", { name: "Range of targets" }).fill("801-999");
  await user.tap("Next page", "952: can be made");
  await expect(page.locator("[data-solution]")).toContainText("952 =");
});
