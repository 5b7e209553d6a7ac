import { readFileSync } from "node:fs";
import { expect, test, User } from "./fixtures.js";

const notice = (page) => page.locator(".notice");
const stored = (page, key) => page.evaluate((key) => localStorage.getItem(key), key);

async function seed(user, items) {
  await user.page.goto(`${user.url}manifest.json`);
  await user.page.evaluate((items) => Object.assign(localStorage, items), items);
}

async function expectItSolves(user) {
  await user.tap("3", "3", "8", "8");
  await user.expectSolutions("8/(3-8/3)");
}

for (const [release, text] of [[1, "26 张牌"], [2, "自由练"], [3, "学习记录"]]) {
  test(`what release ${release} stored opens`, async ({ user, page }) => {
    const parts = Object.entries(JSON.parse(readFileSync(`tests/data/stored-v${release}.json`, "utf8")));
    await seed(user, Object.fromEntries(parts.map(([key, value]) => [key, JSON.stringify(value)])));
    await user.open();
    await expect(page.getByRole("main")).toContainText(text);
    await expect(notice(page)).toHaveCount(0);
  });
}

test("the browser is asked once to keep the storage, when there is work in it", async ({ user, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    StorageManager.prototype.persist = () => Promise.reject((window.asked += 1));
  });
  await user.open();
  await expectItSolves(user);
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await user.goTo("Play");
  await user.tap(/^Free play/, "Answer", "Next hand", "Answer");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("blocked storage", async ({ user, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
  await user.open();
  await expect(notice(page)).toContainText("blocks storage");
  await expectItSolves(user);
  await page.reload();
  await user.expectSolutions("8/(3-8/3)");
});

test("full storage", async ({ user, page }) => {
  await seed(user, {});
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(String((key += 1)), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await user.open();
  await expectItSolves(user);
  await expect(notice(page)).toContainText("Storage is full");
});

test("corrupt storage is set aside, and a newer version's is left alone", async ({ user, page }) => {
  const newer = '{"version":99,"data":"later"}';
  await seed(user, { "reckon.cards": "{oops", "reckon.records": newer });
  await user.open();
  await expect(notice(page)).toContainText("newer version");
  await expectItSolves(user);
  await user.goTo("Play");
  await user.tap(/^Free play/, "Answer");
  expect([await stored(page, "reckon.cards.unreadable.1"), await stored(page, "reckon.records")]).toEqual(["{oops", newer]);
});

test("where no file can be saved, records move as text", async ({ user, page, browser, site }) => {
  await user.open("#/practice?hands=3388");
  await user.tap("Answer", "All modes", "Progress", "Backup");
  await user.tap("Copy my records");
  const text = await page.getByRole("textbox", { name: "The records on this device" }).inputValue();

  const other = new User(await browser.newPage(), site.url);
  await other.open("#/practice");
  await other.tap("Progress", "Backup");
  await other.page.getByRole("textbox", { name: "Paste records here" }).fill(text);
  await other.tap("Add them to mine", "All modes");
  await expect(other.button(/^Review/)).toContainText("1");
  await other.page.close();
});

test("two tabs keep each other's records", async ({ user, context, site }) => {
  const other = new User(await context.newPage(), site.url);
  await user.open("#/practice?hands=3388");
  await other.open("#/practice?hands=A555");
  await user.tap("Answer");
  await other.tap("Answer");
  await user.tap("All modes");
  await expect(user.button(/^Review/)).toContainText("2 hands to review");
});

test("a worker that fails to load is reported, and can be tried again", async ({ user, page, context }) => {
  for (const file of ["**/worker.js", "**/worker_bg.wasm"]) {
    await context.route(file, (route) => route.abort());
    await page.goto("about:blank");
    await user.solve("cards", "1 1 1 1 factorial");
    await expect(user.result).toContainText("The solver could not run");
    await user.expectStatus("gave_up");
    await context.unroute(file);
    await user.tap("Try again");
    await user.expectSolutions("(1+1+1+1)!");
  }
});

test("a worker that dies without a word is replaced", async ({ user, page }) => {
  await page.clock.install();
  await user.solve("cards", "1111");
  await user.expectStatus("impossible");
  await page.workers()[0].evaluate(() => (self.onmessage = null));
  await user.tap("A", "A", "A", "2");
  await user.expectStatus("searching");
  await page.clock.runFor(11_000);
  await user.expectStatus("impossible");
});

test("a mangled link opens the app all the same", async ({ user, page }) => {
  for (const fragment of ["#section", "#/nowhere?x=1", "#/cards?q=%E0%A4%A", "#/print?hands=3388,9", `#/calculator?q=${"9".repeat(50_000)}`]) {
    await page.goto("about:blank");
    await user.open(fragment);
  }
  await expect(user.result).toContainText("at most 2000 characters");
  await user.open("?from=timeline&q=3388");
  await user.expectSolutions("8/(3-8/3)");
  await expect(page).toHaveURL(/folder\/#\/cards\?q=3/);
});

test("a link is opened even if other news reaches the page before its hashchange", async ({ user, page }) => {
  await user.solve("cards", "1111");
  await user.expectStatus("impossible");
  await page.evaluate(() => {
    location.hash = "#/cards?q=3388";
    dispatchEvent(new Event("storage"));
  });
  await user.expectSolutions("8/(3-8/3)");
  await page.goBack();
  await user.expectStatus("impossible");
});

/** Every drawing seems to overrun its frame, and timers wait behind the user's input. */
function slowPhone() {
  const [now, after] = [Date.now, setTimeout];
  let lost = 0;
  Date.now = () => now() + (lost += 50);
  window.setTimeout = (task, delay = 0) => after(task, delay + 1000);
}

test("on a slow phone, keys typed straight after opening a field all reach it", async ({ user, page }) => {
  await page.addInitScript(slowPhone);
  await user.open();
  await user.tap("Type");
  await page.keyboard.type("3 3 8 8");
  await expect(page.getByRole("textbox")).toHaveValue("3 3 8 8");
});

test("on a slow phone, each quick tap builds on the one before", async ({ user, page }) => {
  await page.addInitScript(slowPhone);
  await user.open();
  await user.tap("Mark", "Without cards");
  await expect(page.getByRole("textbox")).toBeVisible();
  await user.tap("1", "2", "3", "4", "⌫", "⌫");
  await expect(page.getByRole("textbox")).toHaveValue("12");
});

test("after hundreds of rapid taps, the answer and the link are the last hand's", async ({ user, page }) => {
  await user.open();
  await page.evaluate(async () => {
    const keys = document.querySelectorAll(".pad .key");
    const places = Array.from({ length: 600 }, (_, at) => (at * 7) % 13);
    for (const place of [...places, 2, 2, 7, 7]) await keys[place].click();
  });
  await user.expectSolutions("8/(3-8/3)");
  await expect(page).toHaveURL(/q=3%203%208%208/);
});

test("with no service worker, share sheet or clipboard, a link can still be copied", async ({ user, page }) => {
  await page.addInitScript(() => ["serviceWorker", "share", "clipboard"].forEach((name) => delete Navigator.prototype[name]));
  await user.open();
  await expectItSolves(user);
  await user.tap("Share");
  await page.getByRole("switch", { name: "Open with the answer hidden" }).tap();
  await user.tap("Copy link");
  await expect(page.getByRole("dialog")).toContainText("Copied");
  await page.evaluate(() => (document.execCommand = () => false));
  await user.tap("Copy link");
  await expect(page.getByRole("dialog")).toContainText("Press and hold the link");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(`${user.url}#/cards?q=3%203%208%208%20%3D%2024&hide=1`);
});

test("plain HTML paints first, and explains a wasm that fails or is missing", async ({ page, site }) => {
  const { promise: isPainted, resolve } = withResolvers();
  await page.route("**/app_bg.wasm", (route) => isPainted.then(() => route.abort()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Reckon" })).toBeVisible();
  resolve();
  await expect(page.getByRole("alert")).toContainText("could not load");
  await page.addInitScript(() => delete window.WebAssembly);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("WebAssembly turned off");
});

function withResolvers() {
  let resolve;
  return { promise: new Promise((its) => (resolve = its)), resolve };
}

/** Makes every drawing of one solution fail as a fault of Yew's does: by an insertion that is refused. */
function refuseToDraw(solution) {
  const { setAttribute } = Element.prototype;
  const { insertBefore } = Node.prototype;
  let isDue = false;
  Element.prototype.setAttribute = function (name, value) {
    isDue ||= value === solution;
    return setAttribute.call(this, name, value);
  };
  Node.prototype.insertBefore = function (...nodes) {
    if (isDue) throw new DOMException("", "NotFoundError");
    return insertBefore.apply(this, nodes);
  };
}

// These use no `user`, which holds the page to no error.
test("a crash is said in the user's language, and its reload loses nothing and opens safely", async ({ page, site }) => {
  const user = new User(page, site.url);
  await page.addInitScript(refuseToDraw, "8/(3-8/3)");
  await user.open();
  await user.tap("中文", "3", "3", "8", "8");
  await expect(page.getByRole("alertdialog")).toContainText("算一算出错了");
  expect(await user.axeViolations()).toEqual([]);
  await page.keyboard.type("1234");
  await user.tap("重新打开");
  await expect(page.locator(".undo-offer")).toContainText("已先收起");
  await expect(page).toHaveURL(`${site.url}#/cards`);

  // With the fault mended, the hand is there to come back.
  const later = new User(await page.context().newPage(), site.url);
  await later.open();
  await later.tap("撤销");
  await later.expectSolutions("8/(3-8/3)");
});

test("a link that crashes the first drawing does not do so after the browser's own reload", async ({ page, site }) => {
  const user = new User(page, site.url);
  await page.addInitScript(refuseToDraw, "8/(3-8/3)");
  await page.goto(`${site.url}#/cards?q=3388`);
  await expect(page.getByRole("alertdialog")).toContainText("Reckon has stopped");
  await page.reload();
  await user.tap("A", "5", "5", "5");
  await user.expectSolutions("5*(5-1/5)");
});
