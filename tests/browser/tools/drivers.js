// Drives the system's WebKit and Firefox. Playwright works only with its own builds of them, which
// need a download. WebKit takes WebDriver's commands by HTTP, and Puppeteer drives Firefox.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/**
 * @typedef {object} Driver
 * @property {(url: string) => Promise<unknown>} open
 * @property {(xpath: string) => Promise<unknown>} click
 * @property {(script: string) => Promise<unknown>} run
 * @property {() => Promise<string>} screenshot A PNG, in base 64.
 */

const WAIT_FOR_ELEMENTS = { timeouts: { implicit: 20_000 } };

/**
 * Runs a program, and all that it starts, for as long as `work` lasts.
 * @param {string} program
 * @param {string[]} args
 * @param {() => Promise<void>} work
 */
async function whileRunning(program, args, work) {
  const { pid } = spawn(program, args, { detached: true, stdio: "ignore" });
  if (!pid) throw new Error(`${program} did not start`);
  try {
    await work();
  } finally {
    process.kill(-pid);
  }
}

/**
 * @param {number} port a free one
 * @param {(driver: Driver) => Promise<void>} use
 */
export function withWebKit(port, use) {
  /**
   * @param {string} path
   * @param {object} [body]
   */
  async function send(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }

  return whileRunning("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], async () => {
    await expect(() => send("/status")).toPass();
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: WAIT_FOR_ELEMENTS } });
    const session = `/session/${sessionId}`;
    await use({
      open: (url) => send(`${session}/url`, { url }),
      async click(value) {
        const [id] = Object.values(await send(`${session}/element`, { using: "xpath", value }));
        await send(`${session}/element/${id}/click`, {});
      },
      run: (script) => send(`${session}/execute/sync`, { script, args: [] }),
      screenshot: () => send(`${session}/screenshot`),
    });
  });
}

/**
 * @param {string} program
 * @param {(driver: Driver) => Promise<void>} use
 */
export async function withFirefox(program, use) {
  // With no name lookups, Firefox cannot call its maker's services.
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: program, extraPrefsFirefox: { "network.dns.disabled": true } });
  try {
    const page = await browser.newPage();
    await use({
      open: (url) => page.goto(url),
      click: (xpath) => page.locator(`xpath/${xpath}`).click(),
      run: (script) => page.evaluate(`(() => { ${script} })()`),
      screenshot: () => page.screenshot({ encoding: "base64" }),
    });
  } finally {
    await browser.close();
  }
}
