// Lighthouse is fetched on demand: it is large, and its scores are timings, which no test may be.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CHROMIUM } from "./chromium.js";
import { host } from "./host.js";

const CATEGORIES = ["performance", "accessibility", "best-practices", "seo"];
const RUNS = 5;
const flags = ["--headless", ...CHROMIUM.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

/**
 * @param {string} url
 * @returns {Promise<Record<string, {score: number}>>}
 */
async function audit(url) {
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--only-categories=${CATEGORIES}`, `--chrome-flags=${flags.join(" ")}`];
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12.2.3", url, ...options], {
    env: { ...process.env, CHROME_PATH: CHROMIUM.executablePath },
    maxBuffer: 2 ** 26,
  });
  return JSON.parse(stdout).categories;
}

/**
 * The median, and the range if there is one.
 * @param {number[]} scores
 */
function summary(scores) {
  const sorted = scores.map((score) => Math.round(100 * score)).sort((a, b) => a - b);
  const [lowest, median, highest] = [0, RUNS >> 1, RUNS - 1].map((at) => sorted[at]);
  return lowest === highest ? median : `${median} (${lowest} to ${highest})`;
}

const site = await host();
console.log(`| Address | ${CATEGORIES.join(" | ")} |\n|---|--:|--:|--:|--:|`);
for (const fragment of ["", "zh/", "level/1-180/", "#/cards?q=3388", "#/calculator?q=level%20180", "#/practice", "#/print"]) {
  /** @type {Awaited<ReturnType<typeof audit>>[]} */
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(site.url + fragment));
  console.log(`| \`./${fragment}\` | ${CATEGORIES.map((name) => summary(runs.map((run) => run[name].score))).join(" | ")} |`);
}
site.close();
