import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { host } from "./tools/host.js";

export { expect };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A person at the app, who taps keys by their names and counts the taps. */
export class User {
  taps = 0;

  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.result = page.locator(".result");
  }

  async open(fragment = "") {
    await this.page.goto(this.url + fragment);
    await this.appArrives();
  }

  /** Opens a written page, and does not wait for the app. */
  async arrive(path = "") {
    await this.page.goto(this.url + path);
    await this.page.locator(".static .frame").waitFor();
  }

  async appArrives() {
    await this.page.locator("#app > .frame").waitFor({ state: "attached", timeout: 30_000 });
  }

  solve(route, text, more = "") {
    return this.open(`#/${route}?q=${encodeURIComponent(text)}${more}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(...names) {
    for (const name of names) {
      await this.button(name).tap();
      this.taps += 1;
    }
  }

  /** Two touches on one spot, as quick as a finger's. Unlike `tap`, the second waits for nothing. */
  async doubleTap(key) {
    const target = key.tap ? key : this.button(key);
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    // However slow this machine is, the second touch comes within a third of a second of the first.
    await this.holdShields(true);
    for (let touch = 0; touch < 2; touch += 1) await this.page.touchscreen.tap(x + width / 2, y + height / 2);
    await this.holdShields(false);
  }

  /** Pauses only the shields. Stopping the page's whole timeline can leave an animation that never ends. */
  holdShields(isHeld) {
    return this.page.evaluate((isHeld) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(".shield { animation-play-state: paused }");
      document.adoptedStyleSheets = isHeld ? [sheet] : [];
    }, isHeld);
  }

  /** Waits until a key that has changed the screen can be pressed again. */
  shieldsDown() {
    return this.page.waitForFunction(() => !document.querySelector(".shield"));
  }

  goTo(tab) {
    return this.page.getByRole("link", { name: tab }).tap();
  }

  expectStatus(status, options) {
    return expect(this.result).toHaveAttribute("data-status", status, options);
  }

  async expectSolutions(...texts) {
    await this.expectStatus("solved");
    const shown = () => this.page.locator("[data-solution]").evaluateAll((all) => all.map((it) => it.dataset.solution));
    await expect.poll(shown).toEqual(texts);
  }

  /** What axe finds wrong with the page as it stands. */
  async axeViolations() {
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    return this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    });
  }

  /** Plays the four cards within `area` to 24, found by brute force. False if they cannot make it. */
  make24(area = this.page) {
    return this.make(24, 4, area);
  }

  /** The same for any target and count of cards, with the signs that have a key. */
  async make(target, count, area = this.page) {
    const cards = area.getByRole("button", { name: /^(Card|Tile) \d/ });
    await expect(cards).toHaveCount(count);
    const signs = (await area.getByRole("button", { name: "×", exact: true }).count()) ? "+−×÷" : "+−";
    const names = await cards.evaluateAll((all) => all.map((card) => card.ariaLabel.split(": ")[1]));
    const merges = mergesFor(names.map((name) => ({ A: 1, J: 11, Q: 12, K: 13 })[name] ?? Number(name)), target, signs);
    let selected;
    for (const [from, sign, to] of merges ?? []) {
      if (from !== selected) await area.getByRole("button", { name: new RegExp(`^(Card|Tile) ${from + 1}:`) }).tap();
      await area.getByRole("button", { name: sign, exact: true }).tap();
      await area.getByRole("button", { name: new RegExp(`^(Card|Tile) ${to + 1}:`) }).tap();
      selected = to;
    }
    return merges !== undefined;
  }
}

function mergesFor(values, target, signs) {
  const places = [...values.keys()].filter((place) => values[place] !== null);
  if (places.length === 1) return Math.abs(values[places[0]] - target) < 1e-9 ? [] : undefined;
  for (const [from, to] of places.flatMap((a) => places.filter((b) => b !== a).map((b) => [a, b]))) {
    const [a, b] = [values[from], values[to]];
    for (const [sign, value] of Object.entries({ "+": a + b, "−": a - b, "×": a * b, "÷": a / b })) {
      const isAllowed = signs.includes(sign) && Number.isFinite(value) && (value >= 0 || signs.includes("×"));
      const rest = isAllowed && mergesFor(values.with(from, null).with(to, value), target, signs);
      if (rest) return [[from, sign, to], ...rest];
    }
  }
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await host();
    await use(site);
    site.close();
  },

  // Every test also holds the page to no error, no breach of its policy and no outside request.
  user: async ({ page, context, site }, use) => {
    const faults = [];
    // The app draws once, for its seed.
    await page.addInitScript(() => (Math.random = () => 0.24));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (line) => /Content Security Policy|panicked/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => /^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
    await use(new User(page, site.url));
    expect(faults).toEqual([]);
  },
});
