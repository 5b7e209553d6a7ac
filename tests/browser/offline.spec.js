// The service worker, on hosts that behave in all the ways that real ones do.

import { expect, User } from "./fixtures.js";
import { expectRelease, installed, test, visit } from "./releases.js";
import { buildIn, useFirstServiceWorker } from "./tools/releases.js";

test.use({ serviceWorkers: "allow" });

const storedBuilds = async (page) => (await page.evaluate(() => caches.keys())).map((name) => name.split(" ").at(-1));
const registrations = (page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** Has the browser look for a new release, and gives the state in which its install ends. */
function install(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    if (!registration.installing) await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

async function acceptUpdate(user, name) {
  await user.tap("Update");
  await expectRelease(user.page, name);
  await installed(user.page);
}

test("after one visit, everything works with the host gone", async ({ user, page, context, site, publish }) => {
  publish("A");
  await user.open();
  await installed(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  site.close();

  await visit(user);
  await user.open("index.html?from=home#/calculator?q=level%20180");
  await user.expectSolutions("1 1 -1");
  await page.goto(`${site.url}licences.txt`);
  await expect(page.locator("body")).toContainText("The Reckon authors");
});

for (const [from, to] of [["", "index.html"], ["index.html", ""]]) {
  test(`a host that redirects /${from} to /${to} can be visited again, and offline`, async ({ user, page, site, publish }) => {
    publish("A");
    site.quirk = (path) => (path === from ? { redirect: to } : undefined);
    await visit(user);
    await installed(page);
    await visit(user);
    site.close();
    await visit(user);
  });
}

test("a new release is offered, not forced", async ({ user, page, publish }) => {
  publish("A");
  await visit(user);
  await installed(page);
  await expect(user.button("Update")).toHaveCount(0);
  publish("B");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(user.button("Update")).toBeVisible();
  await page.reload();
  await expectRelease(page, "A");

  await acceptUpdate(user, "B");
  await user.expectSolutions("1 1 -1");
});

test("a release is not installed until its upload is complete", async ({ user, page, site, publish }) => {
  const first = publish("A");
  await visit(user);
  await installed(page);

  publish("B");
  const pageInPlaceOf = (file) => (path) => (path.endsWith(file) ? { file: "index.html" } : undefined);
  const wrongWasm = (path) => (path.endsWith("app_bg.wasm") ? { file: path.replace("app_", "worker_") } : undefined);
  const oldPage = (path) => (["", "index.html"].includes(path) ? { file: "../A/index.html" } : undefined);
  for (const quirk of [pageInPlaceOf("app_bg.wasm"), pageInPlaceOf("icon.svg"), wrongWasm, oldPage]) {
    site.quirk = quirk;
    expect(await install(page)).toBe("redundant");
    expect(await storedBuilds(page)).toEqual([buildIn(first)]);
  }

  site.quirk = () => undefined;
  expect(await install(page)).toBe("installed");
  await acceptUpdate(user, "B");
  site.close();
  await visit(user);
});

test("the build that last ran is kept for its windows, and one that was skipped is deleted", async ({ user, page, publish }) => {
  const first = publish("A");
  await visit(user);
  await installed(page);
  publish("B");
  await install(page);
  const third = publish("C");
  await install(page);
  await acceptUpdate(user, "C");
  expect(await storedBuilds(page)).toEqual([first, third].map(buildIn));

  const fourth = publish("D");
  await install(page);
  await acceptUpdate(user, "D");
  expect(await storedBuilds(page)).toEqual([third, fourth].map(buildIn));
});

const RETURNS = {
  "the network returns": (page) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "some time has passed": (page) => page.clock.runFor(60_000),
};
for (const [when, bringAbout] of Object.entries(RETURNS)) {
  test(`an install that was cut off is tried again when ${when}`, async ({ user, page, site, publish }) => {
    publish("A");
    site.quirk = (path) => (path === "licences.txt" ? "cut" : undefined);
    await page.clock.install();
    await visit(user);
    await expect.poll(() => site.requests).toContain("licences.txt");
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    await expect.poll(() => registrations(page)).toBe(0);

    site.quirk = () => undefined;
    await bringAbout(page);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  });
}

test("the site loads from the host if its stored files have been deleted", async ({ user, page, publish }) => {
  publish("A");
  await visit(user);
  await installed(page);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit(user);
});

test("a stored release that cannot start gives way to the host's next", async ({ user, page, publish }) => {
  const first = publish("A");
  await visit(user);
  await installed(page);
  await page.evaluate(async (wasm) => (await caches.open((await caches.keys())[0])).put(wasm, new Response("")), `${buildIn(first)}/app_bg.wasm`);
  publish("B");
  await visit(user);
  await expectRelease(page, "B");
});

test("the build that scripts/serve makes installs no service worker, and removes an earlier one", async ({ user, page, publish }) => {
  useFirstServiceWorker(publish("A"));
  await visit(user);
  await installed(page);

  publish("B", { RECKON_SERVING: "1" });
  await visit(user);
  await expect.poll(() => registrations(page)).toBe(0);
  expect(await storedBuilds(page)).toEqual([]);

  await page.addInitScript(() => navigator.serviceWorker && (navigator.serviceWorker.register = () => (window.hasRegistered = true)));
  await page.clock.install();
  await visit(user);
  await expectRelease(page, "B");
  await page.clock.runFor(60_000);
  expect(await page.evaluate(() => window.hasRegistered)).toBeUndefined();
});

test.describe("a visitor who holds the service worker of Reckon 1.0", () => {
  test("updates, and another window keeps the files of its own build", async ({ user, page, context, site, publish }) => {
    const first = useFirstServiceWorker(publish("A"));
    await visit(user);
    await installed(page);
    const other = new User(await context.newPage(), site.url);
    await visit(other);

    publish("B");
    await install(page);
    publish("C");
    await install(page);
    await acceptUpdate(user, "C");
    site.close();
    await visit(user);
    expect(await other.page.evaluate(async (wasm) => (await fetch(wasm)).ok, `${buildIn(first)}/worker_bg.wasm`)).toBe(true);
  });

  test("is let in again on a host whose redirect had locked them out", async ({ user, page, site, publish }) => {
    useFirstServiceWorker(publish("A"));
    site.quirk = (path) => (path === "" ? { redirect: "index.html" } : undefined);
    await visit(user);
    await installed(page);
    await expect(visit(user)).rejects.toThrow("ERR_FAILED");

    publish("B");
    // The browser looks for a new service worker a moment after each attempt.
    await expect(() => visit(user)).toPass({ intervals: [3000] });
    await expectRelease(page, "B");
  });
});
