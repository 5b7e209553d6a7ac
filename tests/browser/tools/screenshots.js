// Draws the README's picture, and the one that chat apps show beside a link.

import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";

const HEIGHT = 800;
const GAP = 16;
const PHONE = 390;
/** An Android phone's fonts, in place of this machine's. */
const FONTS = 'Roboto, "Noto Sans CJK SC"';

const site = await host();
const browser = await launchChromium();

/**
 * An `img` of the app after some taps.
 * @param {{width?: number, fragment: string, taps: (string | RegExp)[], language?: "en" | "zh", colorScheme?: "light" | "dark"}} screen
 */
async function pictureOf({ width = PHONE, fragment, taps, language = "en", colorScheme = "light" }) {
  const page = await browser.newPage({ viewport: { width, height: HEIGHT }, hasTouch: true, isMobile: true, locale: language, colorScheme });
  // The app draws once, for its seed, so the same hands are dealt each time.
  await page.addInitScript(() => (Math.random = () => 0.24));
  await page.goto(site.url + fragment);
  await page.waitForSelector("#app > .frame");
  await page.evaluate((fonts) => (document.body.style.fontFamily = fonts), FONTS);
  for (const name of taps) await page.getByRole("button", { name, exact: true }).first().tap();
  await page.waitForSelector("[data-status=solved], .hints, .paper");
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
const play = await pictureOf({ fragment: "#/practice", taps: [/^自由练/, "提示", "提示", /^第 1 张/], language: "zh", colorScheme: "dark" });
const hand = await pictureOf({ fragment: "#/cards", taps: ["3", "3", "8", "8"] });

await save(
  "docs/images/screens.png",
  { width: 1200 + 2 * PHONE + 3 * GAP, height: HEIGHT + GAP },
  `<body style="display: flex; gap: ${GAP}px">${desktop}${level}${play}`,
);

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
