// The machine's own Chromium, which scripts/lib finds and names in $CHROMIUM.

import { chromium } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

export const CHROMIUM = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
};

export function launchChromium() {
  return chromium.launch(CHROMIUM);
}
