// Four screens side by side, for the README.

import { launchChromium } from "./chromium.js";
import { host } from "./host.js";

/** @type {[fragment: string, locale: string, colorScheme: "light" | "dark"][]} */
const SCREENS = [
  ["#/cards?q=3388", "en-US", "light"],
  ["#/calculator?q=level%20180", "en-US", "light"],
  ["#/practice?hands=Q57A,3388", "zh-CN", "dark"],
  ["#/print", "zh-CN", "light"],
];

const site = await host();
const browser = await launchChromium();
const pictures = [];
for (const [fragment, locale, colorScheme] of SCREENS) {
  const page = await browser.newPage({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, locale, colorScheme });
  await page.goto(site.url + fragment);
  await page.waitForSelector("[data-status=solved], .board, .paper");
  const picture = await page.screenshot({ animations: "disabled" });
  pictures.push(`<img style="border-radius: 20px; box-shadow: 0 0 0 1px #8886" src="data:image/png;base64,${picture.toString("base64")}">`);
}
const sheet = await browser.newPage({ viewport: { width: 4 * 406, height: 716 } });
await sheet.setContent(`<body style="display: flex; gap: 16px">${pictures.join("")}`);
await sheet.screenshot({ path: "docs/images/screens.png", omitBackground: true });
await browser.close();
site.close();
