// Drives the system's WebKit and Firefox. Playwright works only with its own builds of them, which
// need a download. Both take WebDriver's commands, WebKit by HTTP and Firefox by its Marionette port.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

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
 * Marionette sends each message as its length in bytes, a colon and its JSON.
 * @param {import("node:net").Socket} socket
 */
async function* messagesFrom(socket) {
  let bytes = Buffer.alloc(0);
  for await (const more of socket) {
    bytes = Buffer.concat([bytes, more]);
    const start = bytes.indexOf(":") + 1;
    const end = start + Number(bytes.toString("utf8", 0, start - 1));
    if (start === 0 || bytes.length < end) continue;
    yield JSON.parse(bytes.toString("utf8", start, end));
    bytes = bytes.subarray(end);
  }
}

/** @param {number} port */
async function connectToMarionette(port) {
  await expect(async () => {
    const probe = connect(port, "127.0.0.1");
    await once(probe, "data");
    probe.destroy();
  }).toPass();
  const socket = connect(port, "127.0.0.1").on("error", () => socket.destroy());
  const messages = messagesFrom(socket);
  // Firefox speaks first, with a greeting.
  await messages.next();

  return async (/** @type {string} */ command, /** @type {object} */ parameters) => {
    const text = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(JSON.stringify(error));
    return result.value;
  };
}

/**
 * @param {{program: string, profile: string, port: number}} setting a new folder and a free port
 * @param {(driver: Driver) => Promise<void>} use
 */
export function withFirefox({ program, profile, port }, use) {
  mkdirSync(profile, { recursive: true });
  // With no name lookups, Firefox cannot call its maker's services.
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});\nuser_pref("network.dns.disabled", true);\n`);

  return whileRunning(program, ["--headless", "--marionette", "--no-remote", "--profile", profile], async () => {
    const send = await connectToMarionette(port);
    await send("NewSession", WAIT_FOR_ELEMENTS);
    await use({
      open: (url) => send("Navigate", { url }),
      async click(value) {
        const [id] = Object.values(await send("FindElement", { using: "xpath", value }));
        await send("ElementClick", { id });
      },
      run: (script) => send("ExecuteScript", { script, args: [] }),
      screenshot: () => send("TakeScreenshot", { full: false }),
    });
  });
}
