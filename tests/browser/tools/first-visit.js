// Times a first visit over a slow network, for each site folder that is named.

import { launchChromium } from "./chromium.js";
import { host } from "./host.js";
import { slowLink } from "./slow-link.js";

const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const RUNS = Number(process.env.RUNS ?? 7);

/**
 * A visit's first stage is its answer or, if it has `taps`, keys that work.
 * @typedef {{name: string, path: string, taps?: string[], encoding: import("./host.js").Encoding}} Visit
 * @type {Visit[]}
 */
const VISITS = [
  { name: "The front page", path: "", taps: ["3", "3", "8", "8"], encoding: "gzip" },
  { name: "Four cards", path: "#/cards?q=3388", encoding: "gzip" },
  { name: "A level", path: "#/calculator?q=level%20180", encoding: "gzip" },
  { name: "A level's page", path: "level/1-180/", encoding: "gzip" },
  { name: "Five cards, which have no page", path: "#/cards?q=1%202%203%204%205", encoding: "gzip" },
  { name: "Five cards, which have no page", path: "#/cards?q=1%202%203%204%205", encoding: "br" },
];

/** @typedef {{useful: number, lastTap: number, app: number}} Times */

/**
 * Runs in the page. Gives the milliseconds from the start of the visit until each stage was painted,
 * and from the last tap until its answer was.
 * @param {string[]} taps
 * @returns {Promise<Times>}
 */
async function watchStages(taps) {
  const ANSWER = "[data-status=solved] [data-solution]";
  /** @param {string} selector */
  async function painted(selector) {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector)?.checkVisibility());
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }
  const app = painted("#app > .frame");
  const useful = await painted(taps.length > 0 ? ":is([data-served], #app > .frame) .pad" : ANSWER);
  let tappedAt = NaN;
  for (const name of taps) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    tappedAt = performance.now();
    [...document.querySelectorAll("button")].find((key) => key.matches(".pad *") && key.textContent === name)?.click();
  }
  return { useful, lastTap: (await painted(ANSWER)) - tappedAt, app: await app };
}

/**
 * A browser of its own, so that nothing is cached.
 * @param {string} url
 * @param {Visit} visit
 */
async function time(url, { path, taps = [] }) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  // Chromium goes on starting processes for a while, which would compete for the cores.
  await page.waitForTimeout(1500);
  const link = await slowLink(url, LINK);
  await page.goto(link.url + path, { waitUntil: "commit" });
  const times = await page.evaluate(watchStages, taps);
  await browser.close();
  link.close();
  return times;
}

/**
 * @param {Times[]} runs
 * @param {keyof Times} stage
 */
function medianSeconds(runs, stage) {
  return runs.map((times) => times[stage]).sort((a, b) => a - b)[runs.length >> 1] / 1000;
}

/**
 * The first round lets the hosts compress their files. The sites take turns, so that a slow spell
 * of the machine does not fall on one alone.
 * @param {string[]} urls
 * @param {Visit} visit
 */
async function visitInTurns(urls, visit) {
  /** @type {Times[][]} */
  const results = urls.map(() => []);
  for (let round = 0; round <= RUNS; round += 1) {
    for (const [at, url] of urls.entries()) {
      const times = await time(url, visit);
      if (round > 0) results[at].push(times);
    }
  }
  return results;
}

const sites = await Promise.all(process.argv.slice(2).map((folder) => host(folder)));
console.log("| Visit | Encoding | Site | Keys or answer | Last tap to answer | App | Ratio to the first site |\n|---|---|---|--:|--:|--:|--:|");
for (const visit of VISITS) {
  for (const site of sites) site.encoding = visit.encoding;
  const results = await visitInTurns(sites.map((site) => site.url), visit);
  for (const [at, runs] of results.entries()) {
    const seconds = /** @type {const} */ (["useful", "lastTap", "app"]).map((stage) => medianSeconds(runs, stage));
    const cells = seconds.map((value) => (value ? `${value.toFixed(2)} s` : "–"));
    const ratio = seconds[0] / medianSeconds(results[0], "useful");
    console.log(`| ${visit.name} | ${visit.encoding} | ${sites[at].folder} | ${cells.join(" | ")} | ${ratio.toFixed(2)} |`);
  }
}
for (const site of sites) site.close();
