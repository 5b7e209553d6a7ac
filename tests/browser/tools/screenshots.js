// Draws the README's picture, those of docs/using.md, and the one that chat apps show beside a link.

import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";

const HEIGHT = 800;
const GAP = 16;
const PHONE = 390;
/** An Android phone's fonts, in place of this machine's. */
const FONTS = 'Roboto, "Noto Sans CJK SC"';
/** The date decides the daily puzzles. */
const NOW = new Date("2027-07-01T12:00:00");

/**
 * A screen of the app, and how to reach it.
 * @typedef {object} Screen
 * @property {string} fragment Where the app opens.
 * @property {(string | RegExp)[]} [taps] The names of the keys to tap, in order.
 * @property {string} [ready] A selector that matches once the screen has what the picture is to show.
 * @property {number} [width]
 * @property {number} [height]
 * @property {"en" | "zh"} [language]
 * @property {"light" | "dark"} [colorScheme]
 */

/** A shorter phone, so that a picture and its steps fit in one window. */
const GUIDE_HEIGHT = 720;
/** An answer to 2 3 5 9 whose third step is wrong. */
const WRONG_ANSWER = ["Card 9", "−", "Card 5", "=", "4", "Result 4", "×", "Card 3", "=", "1", "2", "Result 12", "+", "Card 2", "=", "2", "4", "Finished"];
const RIGHT_ANSWER = ["Card 6", "+", "Card 6", "+", "Card 6", "+", "Card 6"];

/**
 * The guide's pictures by file name, each with its screens from left to right.
 * @type {Record<string, Screen[]>}
 */
const GUIDE = {
  solve: [
    { fragment: "#/cards", ready: ".ways-in" },
    { fragment: "#/cards", taps: ["2", "3", "8", "Q"] },
    { fragment: "#/cards", taps: ["Hide answers", "2", "3", "8", "Q", "Hint"], ready: ".hints" },
  ],
  games: [
    { fragment: "#/cards", taps: ["Game: 24"], ready: "text=Krypto" },
    { fragment: "#/cards", taps: [/^Solve Countdown/, "25", "50", "75", "100", "3", "6", "9", "5", "2"] },
  ],
  mark: [
    { fragment: "#/cards", taps: ["Mark", "2", "3", "5", "9", ...WRONG_ANSWER.slice(0, 5)], ready: "text=Right so far" },
    { fragment: "#/cards", taps: ["Mark", "2", "3", "5", "9", ...WRONG_ANSWER], ready: ".right-way" },
    {
      fragment: "#/cards?mark=2359,6666,3388",
      taps: [...WRONG_ANSWER, "Next question", ...RIGHT_ANSWER, "Next question", "Left blank", "See the marks"],
      ready: "text=1 of 3 right",
    },
  ],
  calculator: [
    { fragment: "#/calculator", taps: ["4", "5"], ready: "role=button[name=/^Game 1, level 45/]" },
    { fragment: "#/calculator", taps: ["4", "5", /^Game 1, level 45/] },
  ],
  play: [
    { fragment: "#/practice", ready: ".menu" },
    { fragment: "#/practice", taps: [/^Daily ten/, /^Card 1/, "+"], ready: "text=Now another" },
    { fragment: "#/calculator?play=run-12", ready: "text=/^Make .* moves/" },
  ],
  print: [
    { fragment: "#/print", ready: ".paper" },
    { fragment: "#/print", taps: ["Options"], ready: ".print-options" },
  ],
};

const site = await host();
const browser = await launchChromium();

/**
 * An `img` of the app after some taps.
 * @param {Screen} screen
 */
async function pictureOf({ fragment, taps = [], ready = "[data-status=solved]", width = PHONE, height = HEIGHT, language = "en", colorScheme = "light" }) {
  const page = await browser.newPage({ viewport: { width, height }, hasTouch: true, isMobile: true, locale: language, colorScheme });
  // The app draws once, for its seed, so the same hands are dealt each time.
  await page.addInitScript(() => (Math.random = () => 0.24));
  await page.clock.setFixedTime(NOW);
  await page.goto(site.url + fragment);
  await page.waitForSelector("#app > .frame");
  await page.evaluate((fonts) => (document.body.style.fontFamily = fonts), FONTS);
  for (const name of taps) {
    const named = { name, exact: true };
    await page.getByRole("button", named).or(page.getByRole("switch", named)).first().tap();
  }
  await page.waitForSelector(ready);
  const picture = await page.screenshot({ animations: "disabled" });
  await page.close();
  return `<img style="border-radius: 20px; box-shadow: 0 0 0 1px #8886" src="data:image/png;base64,${picture.toString("base64")}">`;
}

/**
 * @param {string} path
 * @param {{width: number, height: number}} viewport
 * @param {string} html
 */
async function save(path, viewport, html) {
  const sheet = await browser.newPage({ viewport });
  await sheet.setContent(html);
  await sheet.screenshot({ path, omitBackground: true });
  await sheet.close();
}

const desktop = await pictureOf({ width: 1200, fragment: "#/cards", taps: ["2", "3", "8", "Q"] });
const level = await pictureOf({ fragment: "#/calculator", taps: ["1", "9", "2", /^Game 1, level 192/] });
const play = await pictureOf({ fragment: "#/practice", taps: [/^自由练/, "提示", "提示", /^第 1 张/], ready: ".hints", language: "zh", colorScheme: "dark" });
const hand = await pictureOf({ fragment: "#/cards", taps: ["3", "3", "8", "8"] });

await save(
  "docs/images/screens.png",
  { width: 1200 + 2 * PHONE + 3 * GAP, height: HEIGHT + GAP },
  `<body style="display: flex; gap: ${GAP}px">${desktop}${level}${play}`,
);

for (const [name, screens] of Object.entries(GUIDE)) {
  const pictures = [];
  for (const screen of screens) pictures.push(await pictureOf({ height: GUIDE_HEIGHT, ...screen }));
  await save(
    `docs/images/${name}.png`,
    { width: screens.length * (PHONE + GAP), height: GUIDE_HEIGHT + GAP },
    // An opaque picture makes a smaller file.
    `<body style="display: flex; gap: ${GAP}px; background: #fff">${pictures.join("")}`,
  );
}

// The name is in the middle, since some chat apps cut the picture to a square.
await save(
  "assets/preview.png",
  { width: 1200, height: 630 },
  `<style>
    body { display: flex; align-items: center; justify-content: space-evenly; height: 630px; margin: 0; background: #0c6857; color: #fff; font: 28px/1.4 ${FONTS}; text-align: center; }
    img { height: 570px; }
    svg { width: 150px; }
    h1 { margin: 0 0 20px; font-size: 72px; }
    p { margin: 14px 0; }
  </style>
  ${hand}
  <div>${readFileSync("assets/icon.svg", "utf8")}<h1>Reckon 算一算</h1><p>Exact answers for the 24 game<br>and Calculator: The Game</p><p>24 点与计算器游戏求解器</p></div>
  ${level}`,
);
await browser.close();
site.close();
