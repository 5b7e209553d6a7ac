// Times every tap on the way to each screen, in a new page and with the processor slowed four times.
// scripts/bench runs it.

import { SCREENS } from "../tests/browser/screens.js";
import { launchChromium } from "../tests/browser/tools/chromium.js";
import { host } from "../tests/browser/tools/host.js";

const SLOWDOWN = 4;
const SLOWEST_SHOWN = 5;

/** @type {typeof SCREENS} The tabs, and the heavy screens that no other journey reaches by a tap. */
const JOURNEYS = [["#/cards", "3", "3", "8", "8", "Targets", "Calculator", "All levels", "Cards", "Play", "Print", "Options"], ...SCREENS];

/**
 * Runs in the page. Gives the time from a tap until its whole result has been painted.
 * @param {HTMLElement} control
 */
async function timeTap(control) {
  const began = performance.now();
  control.click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (document.querySelector("[data-status=searching], .progress"));
  return performance.now() - began;
}

const site = await host();
const browser = await launchChromium();
/** @type {{ name: string, time: number }[]} */
const taps = [];
for (const [fragment, ...names] of JOURNEYS.filter((journey) => journey.length > 1)) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, serviceWorkers: "block" });
  await page.goto(site.url + fragment);
  await page.waitForFunction(() => document.querySelector("#app > .frame") && !document.querySelector("[data-status=searching], .progress"));
  // Chromium starts a spare process after each new page, which would compete for the cores.
  await page.waitForTimeout(700);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  for (const name of names) {
    const control = page.getByRole("button", { name, exact: true }).or(page.getByRole("link", { name, exact: true }));
    await page.waitForTimeout(100);
    taps.push({ name: name instanceof RegExp ? name.source.replace("^", "") : name, time: await control.last().evaluate(timeTap) });
  }
  await page.close();
}
await browser.close();
site.close();

taps.sort((a, b) => b.time - a.time);
const [median, most] = [0.5, 0.05].map((share) => taps[Math.floor(share * taps.length)].time.toFixed(0));
const slowest = taps.slice(0, SLOWEST_SHOWN).map(({ name, time }) => `${name} ${time.toFixed(0)} ms`);
console.log(`\n| Taps, ${SLOWDOWN} times slower | Median | 95% | Over 100 ms | The slowest |\n|--:|--:|--:|--:|---|`);
console.log(`| ${taps.length} | ${median} ms | ${most} ms | ${taps.filter(({ time }) => time > 100).length} | ${slowest.join(", ")} |`);
