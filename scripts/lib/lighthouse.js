// Lighthouse is fetched on demand: it is large, and its scores are timings, which no test may be.

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CHROMIUM, host } from "./host.js";

const CATEGORIES = ["performance", "accessibility", "best-practices"];
const flags = ["--headless", ...CHROMIUM.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

const site = await host();
console.log(`| Address | ${CATEGORIES.join(" | ")} |\n|---|--:|--:|--:|`);
for (const fragment of ["", "#/cards?q=3388", "#/calculator?q=level%20180", "#/practice", "#/print"]) {
  const options = ["--quiet", "--output=json", "--no-enable-error-reporting", `--only-categories=${CATEGORIES}`, `--chrome-flags=${flags.join(" ")}`];
  const { stdout } = await promisify(execFile)("npx", ["--yes", "lighthouse@12.2.3", site.url + fragment, ...options], {
    env: { ...process.env, CHROME_PATH: CHROMIUM.executablePath },
    maxBuffer: 2 ** 26,
  });
  const { categories } = JSON.parse(stdout);
  console.log(`| \`./${fragment}\` | ${CATEGORIES.map((name) => Math.round(100 * categories[name].score)).join(" | ")} |`);
}
site.close();
