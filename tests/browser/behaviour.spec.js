// The rules that hold on every screen: Back, links, what a tap brings, typing, and two windows.

import { expect, test, User } from "./fixtures.js";

const hideSwitch = (page) => page.getByRole("switch", { name: "Hide answers" });
const cardsOf = (page) => page.getByRole("button", { name: /^Card \d/ }).evaluateAll((all) => all.map((card) => card.ariaLabel.split(": ")[1]).join(" "));

test("Back closes whatever is open, and Forward opens it again", async ({ user, page }) => {
  await user.solve("cards", "3388");
  const opened = { Share: "dialog", "Game: 24": "dialog", Help: "dialog", Mark: "textbox", Type: "textbox" };
  for (const [key, role] of Object.entries(opened)) {
    await user.tap(key);
    await expect(page.getByRole(role)).toBeVisible();
    await page.goBack();
    await expect(page.getByRole(role)).toHaveCount(0);
    await page.goForward();
    await expect(page.getByRole(role)).toBeVisible();
    await page.goBack();
    await user.expectSolutions("8/(3-8/3)");
  }
});

test("what is closed by its own key is not opened again by Back", async ({ user, page }) => {
  await user.open("#/print");
  await user.goTo("Cards");
  await user.tap("Help", "Close", "Game: 24", /^Krypto/, "Type", "Cancel");
  await expect.poll(() => page.evaluate(() => JSON.parse(history.state).place)).toMatchObject({ screen: { cards: { panel: "keys" } } });
  await page.goBack();
  await expect(page.getByRole("link", { name: "Print" })).toHaveAttribute("aria-current", "page");
});

test("the address keeps up when there is nowhere to go Back to", async ({ user, page, context }) => {
  await user.open();
  await user.tap("Help");
  await (await context.newCDPSession(page)).send("Page.resetNavigationHistory");
  await user.tap("Close", "3", "3", "8", "8");
  await expect(page).toHaveURL(/q=3\D+(20)?3/);
});

test("Back changes no hand, game or switch, even across a reload", async ({ user, page }) => {
  await user.open();
  await user.tap("3", "3", "8", "9");
  await user.goTo("Play");
  await user.goTo("Cards");
  await user.tap("Card 4: 9", "8", "Game: 24", /^Custom/, "Done", "A", "5", "5", "5");
  await hideSwitch(page).tap();
  await page.reload();
  await user.button("Hint").waitFor();
  await page.goBack();
  await page.goBack();
  await expect.poll(() => cardsOf(page)).toBe("A 5 5 5");
  await expect(hideSwitch(page)).toBeChecked();
  await page.reload();
  await user.tap("Game: Custom", /^24/);
  await expect.poll(() => cardsOf(page)).toBe("3 3 8 8");
});

test("a link says that it is one, and leaves the visitor's game and switch", async ({ user, page }) => {
  await user.open();
  await user.tap("A", "5");
  await user.solve("cards", "2 3 10 10 10 = 36", "&hide=1");
  await expect(user.result).toContainText(/From a link.*Make 36 from five cards/);
  await expect(hideSwitch(page)).toBeChecked();
  await page.goto("about:blank");
  await user.open();
  await user.tap("3", "3", "8", "8");
  await user.expectSolutions("8/(3-8/3)");

  await user.solve("cards", "2 3 10 10 10 = 36");
  await user.tap("My hand");
  await user.expectSolutions("8/(3-8/3)");
  await user.solve("cards", "2 3 10 10 10 = 36");
  await user.tap("Keep its rules", "2");
  await expect(user.result).toContainText("Make 36 from five cards");
  await expect(user.button("Game: Custom")).toBeVisible();
});

test("on the smallest phone each new hint is in view, and so is its key", async ({ user, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await user.solve("cards", "25 50 75 100 3 6 = 952 countdown", "&hide=1");
  const place = await user.button("Hint").boundingBox();
  for (let hints = 1; hints <= 6; hints += 1) {
    await user.tap("Hint");
    await expect(user.result.getByRole("listitem").nth(hints - 1)).toBeInViewport({ ratio: 0.98 });
    expect(await user.button("Hint").boundingBox()).toMatchObject({ y: expect.closeTo(place.y, -1) });
  }
});

test("the browser's bars take the chosen theme", async ({ user, page }) => {
  const colour = () => page.evaluate(() => [...document.querySelectorAll("meta[name=theme-color]")].find((meta) => matchMedia(meta.media).matches).content);
  await user.open();
  expect(await colour()).toBe("#faf6ee");
  await user.tap("Dark theme");
  expect(await colour()).toBe("#191714");
});

test("a window that has slept takes up another's settings, and keeps its own hand", async ({ user, page, context, site }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await user.open();
  await user.tap("A", "5", "5");
  const other = new User(await context.newPage(), site.url);
  await other.open();
  await other.tap("5", "3", "3", "8", "8", "中文");
  await user.tap("5");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await user.expectSolutions("5*(5-1/5)");
  await other.page.reload();
  await other.expectSolutions("8/(3-8/3)");
});

test("Back takes what a field shows, or says that it could not", async ({ user, page }) => {
  await user.open();
  await user.tap("A", "3", "4", "6", "Type");
  await page.getByRole("textbox").fill("3 3 8 8");
  await page.goBack();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await user.expectSolutions("8/(3-8/3)");

  await user.tap("Game: 24");
  await page.getByRole("textbox").fill("");
  await page.goBack();
  await expect(page.getByRole("region", { name: "Last change" })).toContainText("could not be read");
  await expect(user.button("Target: 24")).toBeVisible();
  await user.tap("Undo that");
  await page.getByRole("textbox").fill("22");
  await user.tap("Done");
  await expect(user.button("Target: 22")).toBeVisible();
  await user.tap("Undo");
  await user.expectSolutions("8/(3-8/3)");
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false });

  test("after a click, Space and Enter belong to the puzzle", async ({ user, page }) => {
    await user.open();
    await hideSwitch(page).click();
    await page.keyboard.type("11 12 13 1\n");
    await expect(hideSwitch(page)).toBeChecked();
    expect(await cardsOf(page)).toBe("J Q K A");
    await user.button("Dark theme").click();
    await user.button("Game: 24").click();
    await user.button(/^Custom/).click();
    await user.button("Done").click();
    await page.keyboard.type("7k 3 8\n");
    expect(await cardsOf(page)).toBe("7 K 3 8");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("once a character has gone to the puzzle, Space and Enter do too", async ({ user, page }) => {
    await user.open();
    await user.button("Game: 24").press("Enter");
    await user.shieldsDown();
    await user.button(/^Countdown/).press("Enter");
    await expect(user.button("Game: Countdown")).toBeFocused();
    await page.keyboard.type("25 50\n");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page.getByRole("button", { name: /^\w+ 1: 25$/ })).toBeVisible();
    await expect(page.getByRole("button", { name: /^\w+ 2: 50$/ })).toBeVisible();
  });

  test("Safari's Enter that ends an input method's text presses nothing", async ({ user, page, context }) => {
    const session = await context.newCDPSession(page);
    const endComposition = () => session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: 229 });
    const field = page.getByRole("textbox");
    await user.open();
    await user.button("Type").click();
    await field.fill("3 3 8 8");
    await endComposition();
    await expect(field).toBeVisible();
    await field.press("Enter");

    await user.button("Mark").click();
    await field.fill("8/(3-8/3)");
    await endComposition();
    await field.blur();
    await endComposition();
    await expect(field).toHaveValue("8/(3-8/3)");
    await expect(user.button("Change it")).toHaveCount(0);
  });

  test("a control reached by Tab keeps them, and gets the focus back from its sheet", async ({ user, page }) => {
    await user.open();
    for (let stops = 0; stops < 3; stops += 1) await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await expect(page.getByRole("dialog", { name: "Help" })).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(user.button("Help")).toBeFocused();
  });
});
