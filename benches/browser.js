// Times the built site in Chromium: `node benches/browser.js TASKS.json`, run by scripts/bench.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { launchChromium } from "../tests/browser/tools/chromium.js";
import { host } from "../tests/browser/tools/host.js";

/** @typedef {{name: string, requests: number[][], puzzles: string[]}} TaskSet */
/** @typedef {import("../tests/browser/tools/chromium.js").Page} Page */

/** @type {{native: string, goOn: number[], sets: TaskSet[]}} */
const { native, goOn, sets } = JSON.parse(readFileSync(process.argv[2], "utf8"));
const TURNS = 3;

/** The heaviest puzzles that the limits allow, as far as is known. */
const HEAVY = readFileSync("benches/heavy.tsv", "utf8").trim().split("\n").map((line) => line.split("\t"));

const site = await host();
const browser = await launchChromium();

/** @returns {Promise<Page>} */
async function open() {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
  await page.goto(`${site.url}#/cards?q=1111`);
  await page.waitForSelector("[data-status=impossible]");
  // Chromium starts a spare process after each new page, which would compete for the cores.
  await page.waitForTimeout(1500);
  return page;
}

/** @param {number[]} times */
function spread(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.99, 1].map((share) => `${sorted[Math.floor(share * (sorted.length - 1))].toFixed(1)} ms`).join(" | ");
}

/**
 * The quickest of 30 runs through the worker's entry point, in milliseconds.
 * @param {Page} page
 * @param {number[][]} requests
 */
function timeWorker(page, requests) {
  return page.workers()[0].evaluate(
    ({ requests, goOn }) => {
      const [next, ...firsts] = [goOn, ...requests].map((bytes) => Uint8Array.from(bytes));
      const times = Array.from({ length: 30 }, () => {
        const began = performance.now();
        for (let request of firsts) {
          while (wasm_bindgen.handle(request)?.[0] === 0) request = next;
        }
        return performance.now() - began;
      });
      return Math.min(...times);
    },
    { requests, goOn },
  );
}

/** @param {Page} page */
async function compareWithNative(page) {
  console.log("\n| Worker's requests | Native | Wasm | Ratio |\n|---|--:|--:|--:|");
  for (const { name, requests } of sets) {
    let [inNative, inWasm] = [Infinity, Infinity];
    // In turns, so that a slow spell of the machine does not fall on one side alone.
    for (let turn = 0; turn < TURNS; turn += 1) {
      inNative = Math.min(inNative, 1000 * Number(execFileSync(native, ["--run", "worker", "--only", name])));
      inWasm = Math.min(inWasm, await timeWorker(page, requests));
    }
    console.log(`| ${name} | ${inNative.toFixed(1)} ms | ${inWasm.toFixed(1)} ms | ${(inWasm / inNative).toFixed(2)}x |`);
  }
}

/**
 * For each puzzle, the time from its last tap until the frame that holds its whole answer has
 * been painted. A level is opened by its link, which does the same work as tapping its match.
 * @param {Page} page
 * @param {string} route
 * @param {string[]} puzzles
 */
function tapsToPaint(page, route, puzzles) {
  return page.evaluate(
    async ({ route, puzzles }) => {
      const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const isAnswered = () => /solved|impossible/.test(document.querySelector(".result")?.getAttribute("data-status") ?? "");
      /** @param {string} label */
      const tap = (label) => [...document.querySelectorAll("button")].find((key) => key.matches(".key") && key.textContent === label)?.click();
      const RANKS = " A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
      const times = [];
      for (const [at, puzzle] of puzzles.entries()) {
        const [hand, aim] = puzzle.split(" = ");
        const keys = route === "calculator" ? [] : aim === "24" ? hand.split(" ").map((n) => RANKS[Number(n)]) : [...hand.split(" "), ...aim.slice(0, 3)];
        for (const key of keys.slice(0, -1)) await tap(key);
        await painted();
        // A tap can fall anywhere within a frame.
        await new Promise((done) => setTimeout(done, at % 17));
        const began = performance.now();
        const changed = new Promise((done) => {
          new MutationObserver((_, observer) => isAnswered() && done(observer.disconnect())).observe(document.body, { attributes: true, childList: true, subtree: true });
        });
        if (keys.length > 0) await tap(keys[keys.length - 1]);
        else {
          history.replaceState(null, "", `#/calculator?q=${encodeURIComponent(puzzle)}`);
          if (!location.hash.endsWith(encodeURIComponent(puzzle))) throw new Error("the browser dropped a link");
          await dispatchEvent(new Event("hashchange"));
        }
        await changed;
        await painted();
        times.push(performance.now() - began);
        if (keys.length === 0) await new Promise((done) => setTimeout(done, 70));
      }
      return times;
    },
    { route, puzzles },
  );
}

/** @param {Page} page */
async function measureLatency(page) {
  console.log("\n| Last tap to painted answer | Median | 99% | Worst |\n|---|--:|--:|--:|");
  /** @param {string} name */
  const puzzles = (name) => sets.find((set) => set.name === name)?.puzzles ?? [];
  console.log(`| The 1820 hands | ${spread(await tapsToPaint(page, "cards", puzzles("deck")))} |`);
  await page.getByRole("button", { name: "Game: 24" }).click();
  await page.getByRole("button", { name: "Countdown" }).click();
  console.log(`| 200 Countdown games | ${spread(await tapsToPaint(page, "cards", puzzles("countdown-all")))} |`);
  console.log(`| The 429 levels | ${spread(await tapsToPaint(page, "calculator", puzzles("goals")))} |`);
}

/** Turns 60 pages of a hand with thousands of solutions, to show that a late one costs no more. */
async function measurePaging() {
  const page = await open();
  await page.evaluate(() => (location.hash = "#/cards?q=1,2,3,4,5,6,7"));
  await page.waitForSelector("[data-status=solved]");
  await page.getByRole("button", { name: /other ways/i }).click();
  const times = await page.getByRole("button", { name: "Next page" }).evaluate(async (next) => {
    const lastShown = () => [...document.querySelectorAll("[data-solution]")].at(-1)?.getAttribute("data-solution");
    const times = [];
    while (times.length < 60) {
      const [before, began] = [lastShown(), performance.now()];
      /** @type {HTMLElement} */ (next).click();
      while (lastShown() === before) await new Promise(requestAnimationFrame);
      await new Promise((done) => setTimeout(done));
      times.push(performance.now() - began);
    }
    return times;
  });
  console.log(`| Next page of 1 to 7, pages 2 to 11 | ${spread(times.slice(0, 10))} |`);
  console.log(`| The same, pages 52 to 61 | ${spread(times.slice(-10))} |`);
  await page.close();
}

/**
 * The time from pressing the key whose text begins so, or opening a link, until `selector` has been painted.
 * @param {Page} page
 * @param {string} keyOrLink
 * @param {string} selector
 */
function untilPainted(page, keyOrLink, selector) {
  return page.evaluate(
    async ({ keyOrLink, selector }) => {
      const began = performance.now();
      if (keyOrLink.startsWith("#")) {
        history.replaceState(null, "", keyOrLink);
        await dispatchEvent(new Event("hashchange"));
      } else await [...document.querySelectorAll("button")].find((key) => key.textContent?.startsWith(keyOrLink))?.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      await new Promise((done) => setTimeout(done));
      return performance.now() - began;
    },
    { keyOrLink, selector },
  );
}

async function measurePlay() {
  console.log("\n| In Play | First of a visit | Median | 99% | Worst |\n|---|--:|--:|--:|--:|");
  /** @type {(name: string, times: number[]) => void} */
  const row = (name, [first, ...later]) => console.log(`| ${name} | ${first.toFixed(1)} ms | ${spread(later)} |`);
  for (const game of ["24", "Krypto", "Countdown"]) {
    const page = await open();
    await page.getByRole("button", { name: "Game: 24" }).click();
    await page.getByRole("dialog").getByRole("button", { name: new RegExp(`^${game}`) }).click();
    await untilPainted(page, "#/practice", ".menu");
    const [deals, hints] = /** @type {number[][]} */ ([[], []]);
    while (deals.length <= 100) {
      deals.push(await untilPainted(page, deals.length === 0 ? "Free play" : "Next hand", ".board .card:enabled"));
      hints.push(await untilPainted(page, "Hint", ".hints li"));
      await untilPainted(page, "Answer", "[data-solution]");
    }
    row(`A deal of ${game}`, deals);
    row("Its hint", hints);
    await page.close();
  }
  for (const series of ["easy", "medium", "hard", "run"]) {
    const page = await open();
    const times = [];
    while (times.length < 300) {
      times.push(await untilPainted(page, `#/calculator?play=${series}-${times.length + 1}`, ".pad.live .key"));
      // A browser drops changes of address that come too quickly.
      await page.waitForTimeout(120);
    }
    row(series === "run" ? "A level of the run" : `A new ${series} level`, times);
    await page.close();
  }
}

/**
 * The main thread's longest task while `work` is done, by the clock and by CPU time, as two cells.
 * @param {Page} page
 * @param {() => Promise<unknown>} work
 */
async function traceTasks(page, work) {
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "__metadata"] });
  await work();
  /** @type {{name: string, tid: number, dur?: number, tdur?: number, args: {name?: string}}[]} */
  const events = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const mainThreads = events.filter((event) => event.args?.name === "CrRendererMain").map((event) => event.tid);
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.includes(event.tid));
  /** @param {"dur" | "tdur"} clock */
  const longest = (clock) => (tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000).toFixed(0);
  return `${longest("dur")} ms | ${longest("tdur")} ms`;
}

/**
 * The time from a paste, or a press of the named key, until the worker's reply is painted.
 * @param {Page} page
 * @param {{paste?: string, key?: string}} input
 * @returns {Promise<number>}
 */
function untilMarked(page, input) {
  return page.evaluate(async ({ paste, key }) => {
    const began = performance.now();
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", paste ?? "");
    if (paste) await document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    else await [...document.querySelectorAll("button")].find((it) => it.matches(".pad.six .key") && it.textContent === key)?.click();
    do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    while (document.querySelector("[data-status=searching], .progress"));
    return performance.now() - began;
  }, input);
}

async function measureMarking() {
  const hands = sets.find((set) => set.name === "deck")?.puzzles.filter((_, at) => at % 15 === 7).slice(0, 119) ?? [];
  /** @param {string} hand */
  const inSteps = (hand) => {
    const [a, b, c, d] = hand.split(" ", 4).map(Number);
    return `${a} ${b} ${c} ${d}: ${a}+${b}=${a + b}\n${a + b}×${c}=${(a + b) * c}\n${(a + b) * c}-${d}=24`;
  };
  const pages = {
    "120 answers in three steps, most of them wrong": ["1 2 3 4", ...hands].map(inSteps).join("\n"),
    "60 lines of `1 2 3 4 5 6 7 8 = 99991: 1+2`": "1 2 3 4 5 6 7 8 = 99991: 1+2\n".repeat(60),
  };
  console.log("\n| Pasted page | Until every mark and right way | Longest task | By CPU time | A key, at the median | 99% | Worst |\n|---|--:|--:|--:|--:|--:|--:|");
  for (const [name, paste] of Object.entries(pages)) {
    const page = await open();
    let time = 0;
    const tasks = await traceTasks(page, async () => (time = await untilMarked(page, { paste })));
    await page.locator(".question-row").first().click();
    await page.getByRole("button", { name: "Change it" }).click();
    const times = [];
    for (const key of "+1×2".repeat(25)) times.push(await untilMarked(page, { key }));
    console.log(`| ${name} | ${time.toFixed(0)} ms | ${tasks} | ${spread(times)} |`);
    await page.close();
  }
}

async function measureHeavy() {
  console.log("\n| Heavy puzzle | Ends | Time | Worker's memory | Longest task | By CPU time |\n|---|---|--:|--:|--:|--:|");
  for (const [route, text] of HEAVY) {
    const page = await open();
    let [ending, seconds] = ["", 0];
    const tasks = await traceTasks(page, async () => {
      const began = performance.now();
      await page.evaluate((hash) => (location.hash = hash), `#/${route}?q=${encodeURIComponent(text)}`);
      await page.waitForFunction(() => document.querySelector("[data-status=searching]"));
      const ended = await page.waitForFunction(() => document.querySelector("[data-status]:not([data-status=searching])")?.getAttribute("data-status"), null, { timeout: 120_000, polling: 50 });
      seconds = (performance.now() - began) / 1000;
      ending = (await ended.jsonValue()) ?? "";
    });
    const bytes = await page.workers()[0].evaluate(async () => (await wasm_bindgen()).memory.buffer.byteLength);
    console.log(`| \`${text}\` | ${ending} | ${seconds.toFixed(1)} s | ${(bytes / 2 ** 20).toFixed(0)} MB | ${tasks} |`);
    await page.close();
  }
}

const parts = process.argv[3] ?? "worker latency paging play marking heavy";
const page = await open();
if (parts.includes("worker")) await compareWithNative(page);
if (parts.includes("latency")) await measureLatency(page);
if (parts.includes("paging")) await measurePaging();
if (parts.includes("play")) await measurePlay();
if (parts.includes("marking")) await measureMarking();
if (parts.includes("heavy")) await measureHeavy();
await browser.close();
site.close();
