// Times a first visit by a puzzle's link over a slow network, for each site folder that is named.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";
import { slowLink } from "./slow-link.js";

const LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };
const RUNS = 7;

/**
 * The page solves four cards itself, but a level must wait for the worker too.
 * Where a site has the visit's `page`, that is opened in place of its fragment.
 * @type {{name: string, fragment: string, page?: string, encoding: import("./host.js").Encoding}[]}
 */
const VISITS = [
  { name: "Four cards", fragment: "#/cards?q=3388", encoding: "gzip" },
  { name: "Four cards", fragment: "#/cards?q=3388", encoding: "br" },
  { name: "A level", fragment: "#/calculator?q=level%20180", encoding: "gzip" },
  { name: "A level", fragment: "#/calculator?q=level%20180", encoding: "br" },
  { name: "A level's page", fragment: "#/calculator?q=level%20180", page: "level/1-180/", encoding: "gzip" },
];

/** @typedef {{splash: number, app: number, answer: number}} Times */

/**
 * Runs in the page. Gives the milliseconds from the start of the visit until each stage was painted.
 * @returns {Promise<Times>}
 */
async function watchStages() {
  /** @param {string} selector */
  async function painted(selector) {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  }
  const [app, answer] = await Promise.all(["#app > .frame", "[data-status=solved] [data-solution]"].map(painted));
  const splash = performance.getEntriesByName("first-contentful-paint")[0].startTime;
  // A page has its answer before its style sheet lets it be painted.
  return { splash, app, answer: Math.max(answer, splash) };
}

/**
 * A browser of its own, so that nothing is cached.
 * @param {string} url
 * @param {string} fragment
 */
async function visit(url, fragment) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  // Chromium goes on starting processes for a while, which would compete for the cores.
  await page.waitForTimeout(1500);
  const link = await slowLink(url, LINK);
  await page.goto(link.url + fragment, { waitUntil: "commit" });
  const times = await page.evaluate(watchStages);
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
 * @param {string[]} links one for each site
 */
async function visitInTurns(urls, links) {
  /** @type {Times[][]} */
  const results = urls.map(() => []);
  for (let round = 0; round <= RUNS; round += 1) {
    for (const [at, url] of urls.entries()) {
      const times = await visit(url, links[at]);
      if (round > 0) results[at].push(times);
    }
  }
  return results;
}

const sites = await Promise.all(process.argv.slice(2).map((folder) => host(folder)));
console.log("| Link | Encoding | Site | First paint | App | First answer | Ratio to the first site |\n|---|---|---|--:|--:|--:|--:|");
for (const { name, fragment, page, encoding } of VISITS) {
  for (const site of sites) site.encoding = encoding;
  const links = sites.map((site) => (page && existsSync(join(site.folder, page)) ? page : fragment));
  const results = await visitInTurns(sites.map((site) => site.url), links);
  for (const [at, runs] of results.entries()) {
    const stages = /** @type {const} */ (["splash", "app", "answer"]).map((stage) => `${medianSeconds(runs, stage).toFixed(2)} s`);
    const ratio = medianSeconds(runs, "answer") / medianSeconds(results[0], "answer");
    console.log(`| ${name} | ${encoding} | ${sites[at].folder} | ${stages.join(" | ")} | ${ratio.toFixed(2)} |`);
  }
}
for (const site of sites) site.close();
