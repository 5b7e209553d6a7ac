// A desktop and two phones side by side, for the README.

import { launchChromium } from "./chromium.js";
import { host } from "./host.js";

const HEIGHT = 800;
const GAP = 16;

/** @type {{width: number, fragment: string, taps: (string | RegExp)[], language: "en" | "zh", colorScheme: "light" | "dark"}[]} */
const SCREENS = [
  { width: 1200, fragment: "#/cards", taps: ["2", "3", "8", "Q"], language: "en", colorScheme: "light" },
  { width: 390, fragment: "#/calculator", taps: ["1", "9", "2", /^Game 1, level 192/], language: "en", colorScheme: "light" },
  { width: 390, fragment: "#/practice", taps: [/^自由练/, "提示", "提示", /^第 1 张/], language: "zh", colorScheme: "dark" },
];

const site = await host();
const browser = await launchChromium();
const pictures = [];
for (const { width, fragment, taps, language, colorScheme } of SCREENS) {
  const page = await browser.newPage({ viewport: { width, height: HEIGHT }, hasTouch: true, isMobile: true, locale: language, colorScheme });
  // The app draws once, for its seed, so the same hands are dealt each time.
  await page.addInitScript(() => (Math.random = () => 0.24));
  await page.goto(site.url + fragment);
  // An Android phone's fonts, in place of this machine's.
  await page.evaluate(() => (document.body.style.fontFamily = 'Roboto, "Noto Sans CJK SC"'));
  for (const name of taps) await page.getByRole("button", { name, exact: true }).first().tap();
  await page.waitForSelector("[data-status=solved], .hints, .paper");
  const picture = await page.screenshot({ animations: "disabled" });
  pictures.push(`<img style="border-radius: 20px; box-shadow: 0 0 0 1px #8886" src="data:image/png;base64,${picture.toString("base64")}">`);
}
const width = SCREENS.reduce((sum, screen) => sum + screen.width + GAP, 0);
const sheet = await browser.newPage({ viewport: { width, height: HEIGHT + GAP } });
await sheet.setContent(`<body style="display: flex; gap: ${GAP}px">${pictures.join("")}`);
await sheet.screenshot({ path: "docs/images/screens.png", omitBackground: true });
await browser.close();
site.close();
